"""Variables that follow an expression."""

from collections.abc import Callable
from typing import Any

from .errors import PebbleError, traced
from .inputs import RUNNING, Evaluation, Input, Source


class Formula(Source):
    def __init__(self, name: str, compute: Callable[[], Any]) -> None:
        super().__init__()
        self.name = name
        self.compute = compute
        self.value: Any = None
        self.inputs: list[Input] | None = None
        self.suspect = True
        self.is_busy = False

    def get(self) -> Any:
        return self.observe("value", self.refresh)

    def set(self, _: Any) -> None:
        raise PebbleError("type", f"{self.name} is a formula")

    def refresh(self) -> Any:
        if self.is_busy:
            raise PebbleError("state", f"{self.name} depends on itself")
        if self.suspect:
            self.is_busy = True
            try:
                self.update()
            finally:
                self.is_busy = False
        return self.value

    def update(self) -> None:
        if self.inputs is None or not all(found.is_unchanged() for found in self.inputs):
            self.inputs = None
            self.inputs = self.evaluate()
        if self.inputs is None:
            return
        self.suspect = any(found.source.suspect for found in self.inputs)
        for found in self.inputs:
            found.source.readers.add(self)

    def evaluate(self) -> list[Input] | None:
        """Compute the value, and give its inputs if it may be remembered."""
        evaluation = Evaluation(self.owner)
        RUNNING.append(evaluation)
        try:
            with traced(self.name):
                self.value = self.compute()
        finally:
            RUNNING.pop().is_over = True
        return None if evaluation.caught_error else list(evaluation.inputs.values())
