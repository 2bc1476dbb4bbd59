"""The types of value, and what they have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from templating.errors import Fault

if TYPE_CHECKING:
    from templating.output import Output

Value = Any


class Unfinished(ABC):
    """A string whose characters are worked out when they are needed."""

    @abstractmethod
    def text(self) -> str: ...

    @abstractmethod
    def outputs(self) -> Iterator["Output"]: ...

    def __bool__(self) -> bool:
        return bool(self.text())


def settled(value: Value) -> Value:
    return value.text() if isinstance(value, Unfinished) else value


def type_of(value: Value) -> type:
    return type(value)


def require(types: tuple[type, ...], *values: Value) -> None:
    """All values must have the same one of these types."""
    if not any(all(type_of(value) is wanted for value in values) for wanted in types):
        raise Fault("type")


def concat(parts: list[str]) -> str:
    return "".join(parts)


def written(value: Value) -> str:
    if value is None:
        return ""
    require((str, int, bool), value)
    return value if isinstance(value, str) else str(value).lower()


def equal(left: Value, right: Value) -> bool:
    left, right = settled(left), settled(right)
    if type_of(left) is not type_of(right):
        return False
    if isinstance(left, list):
        return len(left) == len(right) and all(map(equal, left, right))
    if isinstance(left, dict):
        return left.keys() == right.keys() and all(equal(left[key], right[key]) for key in left)
    return bool(left == right)


def look_up(holder: Value, key: Value) -> Value:
    if holder is None:
        raise Fault("missing")
    require((dict, list, str), holder)
    require((str,) if isinstance(holder, dict) else (int,), key)
    try:
        return holder[key]
    except LookupError:
        raise Fault("missing") from None
