"""Evaluates expressions."""

from collections.abc import Callable
from typing import Any

from . import tree
from .formulas import Formula
from .operators import calculate, compare
from .scope import Scope
from .text import show
from .values import Value, expect


def evaluate(node: tree.Node, scope: Scope) -> Value:
    return EVALUATORS[type(node)](node, scope)


def holds(condition: tree.Operand, scope: Scope) -> bool:
    return expect(evaluate(condition, scope), "bool")


def name(node: tree.Name, scope: Scope) -> Value:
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
}
