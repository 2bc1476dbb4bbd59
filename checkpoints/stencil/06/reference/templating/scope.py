"""Names and their values."""

from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from templating.errors import Fault
from templating.values import Value

if TYPE_CHECKING:
    from templating.engine import File

Names = dict[str, Value]


@dataclass
class Scope:
    data: Names
    layers: list[Names]  # innermost first
    file: "File"

    def inner(self, names: Names) -> "Scope":
        return replace(self, layers=[names, *self.layers])

    def get(self, name: str) -> Value:
        return _holder(name, [*self.layers, self.data])[name]

    def make(self, name: str, value: Value) -> None:
        self.layers[0][name] = value

    def change(self, name: str, value: Value) -> None:
        names = _holder(name, self.layers)
        self.file.engine.changes.append(partial(names.update, {name: names[name]}))
        names[name] = value


def _holder(name: str, layers: list[Names]) -> Names:
    for names in layers:
        if name in names:
            return names
    raise Fault("missing")
