"""Binary operators that evaluate both sides."""

import operator
from collections.abc import Callable

from templating.drafts import Rendered, glued
from templating.errors import Fault
from templating.values import Value, equal, require

Operator = Callable[[Value, Value], Value]


def _typed(function: Operator, *types: type) -> Operator:
    def checked(left: Value, right: Value) -> Value:
        require(types, left, right)
        return function(left, right)

    return checked


def _add(left: Value, right: Value) -> Value:
    if isinstance(left, Rendered) and isinstance(right, Rendered):
        return glued([left, right])
    require((int, list), left, right)
    return left + right


def _divide(left: int, right: int) -> int:
    if right == 0:
        raise Fault("value")
    return left // right if (left < 0) == (right < 0) else -(-left // right)


def _within(item: Value, holder: Value) -> bool:
    if isinstance(holder, list):
        return any(equal(item, other) for other in holder)
    require((str,), item)
    require((str, dict), holder)
    return item in holder


COMPARISONS: dict[str, Operator] = {
    "==": equal,
    "!=": lambda left, right: not equal(left, right),
    "<": _typed(operator.lt, int, str),
    "<=": _typed(operator.le, int, str),
    ">": _typed(operator.gt, int, str),
    ">=": _typed(operator.ge, int, str),
    "in": _within,
}
SUMS = {"+": _add, "-": _typed(operator.sub, int)}
PRODUCTS = {
    "*": _typed(operator.mul, int),
    "/": _typed(_divide, int),
    "%": _typed(lambda left, right: left - _divide(left, right) * right, int),
}
