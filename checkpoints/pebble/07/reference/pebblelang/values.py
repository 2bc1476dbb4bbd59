"""The types of values, and equality."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from . import tree
from .containers import Key, List, Map
from .errors import PebbleError
from .scope import Scope

Value = Any

PRIMITIVES = {type(None): "nil", bool: "bool", int: "number", Fraction: "number", str: "string"}
KEY_ORDER = ("nil", "bool", "number", "string")


class Closure:
    kind = "function"

    def __init__(self, node: tree.Function, scope: Scope) -> None:
        self.name = node.name
        self.node = node
        self.scope = scope


class Builtin:
    kind = "function"

    def __init__(self, name: str, function: Callable[..., Value]) -> None:
        self.name = name
        self.function = function
        most = function.__code__.co_argcount
        self.counts = range(most - len(function.__defaults__ or ()), most + 1)


class Module:
    kind = "module"

    def __init__(self, program: tree.Program) -> None:
        self.program = program
        self.scope = Scope(None)
        self.failed = False

    def get(self, name: str) -> Value:
        return self.scope.find(name, self.program.exports.get(name)).get()


def type_name(value: Value) -> str:
    return PRIMITIVES.get(type(value)) or value.kind


def expect(value: Value, *kinds: str) -> Value:
    if type_name(value) not in kinds:
        raise PebbleError("type", f"expected {' or '.join(kinds)}, found {type_name(value)}")
    return value


def whole(value: Value) -> int:
    if type(value) is not int:
        raise PebbleError("type", "expected a whole number")
    return value


def key_of(value: Value) -> Key:
    """A map key that keeps types apart and sorts in walking order."""
    return KEY_ORDER.index(type_name(expect(value, *KEY_ORDER))), value


def inner_pairs(left: Value, right: Value) -> list[tuple[Value, Value]] | None:
    """The pairs that decide whether two values are equal, or None if they plainly differ."""
    if type(left) is not type(right):
        return None
    if isinstance(left, List):
        return (
            list(zip(left.items, right.items, strict=True)) if len(left.items) == len(right.items) else None
        )
    if isinstance(left, Map):
        if left.entries.keys() != right.entries.keys():
            return None
        return [(value, right.entries[key]) for key, value in left.entries.items()]
    return [] if left == right else None


def equal(left: Value, right: Value) -> bool:
    pending = [(left, right)]
    seen = set()
    while pending:
        left, right = pending.pop()
        if (id(left), id(right)) in seen:
            continue
        seen.add((id(left), id(right)))
        pairs = inner_pairs(left, right)
        if pairs is None:
            return False
        pending += pairs
    return True
