"""Arithmetic, indexing and comparison."""

import operator
from collections.abc import Callable
from fractions import Fraction

from .containers import List, Map
from .errors import PebbleError
from .numerals import simplify
from .values import Module, Value, equal, expect, key_of, type_name, whole

ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def remainder(left: Value, right: Value) -> Value:
    return left % abs(right)


def quotient(left: Value, right: Value) -> Value:
    return (left - remainder(left, right)) // right


def power(base: Value, exponent: Value) -> Value:
    if exponent.denominator != 1:
        raise PebbleError("math", "the exponent is not whole")
    return Fraction(base) ** exponent


ARITHMETIC: dict[str, Callable[[Value, Value], Value]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "//": quotient,
    "%": remainder,
    "^": power,
}


def calculate(symbol: str, left: Value, right: Value) -> Value:
    if symbol == "+" and isinstance(left, str):
        return left + expect(right, "string")
    if symbol == "+" and isinstance(left, List):
        return List(left.items + expect(right, "list").items)
    try:
        return simplify(ARITHMETIC[symbol](expect(left, "number"), expect(right, "number")))
    except ZeroDivisionError:
        raise PebbleError("math", "division by zero") from None


def compare(symbol: str, left: Value, right: Value) -> bool:
    if symbol in ORDERINGS:
        return ORDERINGS[symbol](expect(left, "number", "string"), expect(right, type_name(left)))
    return equal(left, right) == (symbol == "==")


def index_within(length: int, key: Value) -> int:
    if not -length <= whole(key) < length:
        raise PebbleError("index", "index out of range")
    return key


def look_up(container: Value, key: Value) -> Value:
    if isinstance(container, Map):
        return container.get(key_of(key))
    items = container.content if isinstance(container, List) else expect(container, "string")
    return items[index_within(len(items), key)]


def get_item(container: Value, key: Value) -> Value:
    if isinstance(container, List | Map):
        return container.observe(("item", key_of(key)), lambda: look_up(container, key))
    if isinstance(container, Module):
        return container.get(expect(key, "string"))
    return look_up(container, key)


def set_item(container: Value, key: Value, value: Value) -> None:
    if isinstance(container, List):
        container.put(index_within(len(container.content), key), value)
    else:
        expect(container, "map").put(key_of(key), value)
