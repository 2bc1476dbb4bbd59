"""Variables at run time."""

from collections.abc import Callable
from typing import Any

from . import tree
from .errors import PebbleError, Unwind
from .formulas import Formula
from .inputs import Source
from .watchers import changing

Cleanup = Callable[[Unwind | None], None]


class Cell(Source):
    def __init__(self, value: Any) -> None:
        super().__init__()
        self.value = value

    def get(self) -> Any:
        return self.observe("value", lambda: self.value)

    def set(self, value: Any) -> None:
        with changing(self):
            self.value = value


class Scope:
    """One run of a block."""

    def __init__(self, parent: "Scope | None") -> None:
        self.parent = parent
        self.cells: dict[tree.Bind, Cell | Formula] = {}
        self.caught: PebbleError | None = parent.caught if parent else None
        self.cleanups: list[Cleanup] = []
        self.file_label: str | None = None

    def declare(self, target: tree.Bind, value: Any) -> None:
        self.cells[target] = value if isinstance(value, Formula) else Cell(value)

    def find(self, name: str, declaration: tree.Bind | None) -> Cell | Formula:
        scope: Scope | None = self
        while scope and declaration:
            if declaration in scope.cells:
                return scope.cells[declaration]
            scope = scope.parent
        raise PebbleError("name", f"{name} is not defined")
