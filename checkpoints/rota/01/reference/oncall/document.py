"""JSON values that know where they stand in the plan."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

T = TypeVar("T")
D = TypeVar("D")
REPEATED = object()


class PlanError(Exception):
    pass


def mark_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    counts = Counter(key for key, _ in pairs)
    return {key: value if counts[key] == 1 else REPEATED for key, value in pairs}


@dataclass
class Node:
    value: Any
    path: str = ""

    def fault(self, reason: str) -> PlanError:
        return PlanError(f"{self.path or 'plan'}: {reason}")

    def expect(self, kind: type[T]) -> T:
        if type(self.value) is not kind:
            raise self.fault("the key is repeated" if self.value is REPEATED else f"expected {kind.__name__}")
        return self.value

    def child(self, key: str) -> "Node":
        return Node(self.value.get(key), f"{self.path}.{key}".removeprefix("."))

    def entries(self) -> dict[str, "Node"]:
        return {key: self.child(key) for key in self.expect(dict)}

    def fields(self, required: str, optional: str = "") -> dict[str, "Node"]:
        """The entries of an object. Both arguments are keys separated by spaces."""
        entries = self.entries()
        for key in (entries.keys() - optional.split()) ^ set(required.split()):
            raise self.child(key).fault("missing or unknown key")
        return entries

    def items(self) -> list["Node"]:
        return [Node(item, f"{self.path}[{index}]") for index, item in enumerate(self.expect(list))]

    def some_items(self) -> list["Node"]:
        if not self.value:
            raise self.fault("expected a list that is not empty")
        return self.items()

    def parse(self, parser: Callable[[str], T]) -> T:
        try:
            return parser(self.expect(str))
        except ValueError as error:
            raise self.fault(str(error)) from error


def optional(fields: dict[str, Node], key: str, read: Callable[[Node], T], default: D) -> T | D:
    return read(fields[key]) if key in fields else default
