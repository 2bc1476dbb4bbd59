"""Evaluates expressions."""

from collections.abc import Callable
from typing import Any

from . import calls, library, tree
from .formulas import Formula
from .operators import calculate, compare
from .scope import Scope
from .text import show
from .values import Closure, Value, expect


def evaluate(node: tree.Node, scope: Scope) -> Value:
    return EVALUATORS[type(node)](node, scope)


def holds(condition: tree.Operand, scope: Scope) -> bool:
    return expect(evaluate(condition, scope), "bool")


def name(node: tree.Name, scope: Scope) -> Value:
    if node.declaration is None and node.name in library.BUILTINS:
        return library.BUILTINS[node.name]
    return scope.find(node.name, node.declaration).get()


def unary(node: tree.Unary, scope: Scope) -> Value:
    value = evaluate(node.operand, scope)
    return -expect(value, "number") if node.operator == "-" else not expect(value, "bool")


def binary(node: tree.Binary, scope: Scope) -> Value:
    return calculate(node.operator, evaluate(node.left, scope), evaluate(node.right, scope))


def logic(node: tree.Logic, scope: Scope) -> Value:
    left = expect(evaluate(node.left, scope), "bool")
    if left == (node.operator == "or"):
        return left
    return expect(evaluate(node.right, scope), "bool")


def comparison(node: tree.Comparison, scope: Scope) -> bool:
    left = evaluate(node.first, scope)
    for link in node.links:
        right = evaluate(link.operand, scope)
        if not compare(link.operator, left, right):
            return False
        left = right
    return True


def call_parts(node: tree.Call, scope: Scope) -> tuple[Value, list[Value], dict[str, Value]]:
    callee = evaluate(node.callee, scope)
    positional = [evaluate(item.value, scope) for item in node.arguments if not item.name]
    return (
        callee,
        positional,
        {item.name: evaluate(item.value, scope) for item in node.arguments if item.name},
    )


EVALUATORS: dict[type, Callable[[Any, Scope], Value]] = {
    tree.Literal: lambda node, _: node.value,
    tree.Operand: lambda node, scope: evaluate(node.value, scope),
    tree.Template: lambda node, scope: "".join([show(evaluate(part, scope)) for part in node.parts]),
    tree.Name: name,
    tree.Formula: lambda node, scope: Formula(node.name, lambda: evaluate(node.value, scope)),
    tree.Unary: unary,
    tree.Binary: binary,
    tree.Logic: logic,
    tree.Comparison: comparison,
    tree.Function: Closure,
    tree.Call: lambda node, scope: calls.call(*call_parts(node, scope)),
}
