"""Blocks that run when the value of an expression changes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

from .formulas import Formula
from .inputs import Source, same

NUMBERS = count()


class Watcher(Source):
    def __init__(self, compute: Callable[[], Any], react: Callable[[], None]) -> None:
        super().__init__()
        self.number = next(NUMBERS)
        self.formula = Formula("<watch>", compute)
        self.react = react
        self.is_stopped = False
        self.seen = self.read()

    def read(self) -> Any:
        value = self.formula.get()
        self.formula.readers.add(self)
        AGENDA.due.pop(self.number, None)
        return value

    def touch(self) -> None:
        if not self.is_stopped:
            AGENDA.due[self.number] = self

    def stop(self) -> None:
        self.is_stopped = True
        AGENDA.due.pop(self.number, None)

    def run_if_changed(self) -> bool:
        before, self.seen = self.seen, self.read()
        if same(before, self.seen):
            return False
        self.react()
        return True


class Agenda:
    """The watchers whose value may have changed, by age."""

    def __init__(self) -> None:
        self.due: dict[int, Watcher] = {}
        self.is_settling = False

    def settle(self) -> None:
        if self.is_settling:
            return
        self.is_settling = True
        try:
            while any(self.due[number].run_if_changed() for number in sorted(self.due)):
                pass
        finally:
            self.is_settling = False


AGENDA = Agenda()


@contextmanager
def changing(source: Source) -> Iterator[None]:
    """Wraps every change that a program makes."""
    yield
    source.touch()
    AGENDA.settle()
