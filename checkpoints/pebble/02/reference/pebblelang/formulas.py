"""Variables that follow an expression."""

from collections.abc import Callable
from typing import Any

from .errors import PebbleError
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
        self.suspect = any(found.source.suspect for found in self.inputs)
        for found in self.inputs:
            found.source.readers.add(self)

    def evaluate(self) -> list[Input]:
        """Compute the value, and give its inputs."""
        evaluation = Evaluation(self.owner)
        RUNNING.append(evaluation)
        try:
            self.value = self.compute()
        finally:
            RUNNING.pop().is_over = True
        return list(evaluation.inputs.values())
