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

    def get(self) -> Any:
        return self.observe("value", self.refresh)

    def set(self, _: Any) -> None:
        raise PebbleError("type", f"{self.name} is a formula")

    def refresh(self) -> Any:
        if self.suspect:
            self.update()
        return self.value

    def update(self) -> None:
        if self.inputs is None or not all(found.is_unchanged() for found in self.inputs):
            self.inputs = self.evaluate()
        self.suspect = False
        for found in self.inputs:
            found.source.readers.add(self)

    def evaluate(self) -> list[Input]:
        """Compute the value, and give its inputs."""
        RUNNING.append(Evaluation())
        self.value = self.compute()
        return list(RUNNING.pop().inputs.values())
