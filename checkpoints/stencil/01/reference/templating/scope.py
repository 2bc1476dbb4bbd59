"""Names and their values."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from templating.errors import Fault
from templating.values import Value

Names = dict[str, Value]


@dataclass
class Scope:
    data: Names
    layers: list[Names]  # innermost first
    waiting: list[Callable[[], None]]  # the `later` sections reached so far

    def inner(self, names: Names) -> "Scope":
        return replace(self, layers=[names, *self.layers])

    def get(self, name: str) -> Value:
        return _holder(name, [*self.layers, self.data])[name]

    def make(self, name: str, value: Value) -> None:
        self.layers[0][name] = value

    def change(self, name: str, value: Value) -> None:
        _holder(name, self.layers)[name] = value


def _holder(name: str, layers: list[Names]) -> Names:
    for names in layers:
        if name in names:
            return names
    raise Fault("missing")
