"""Tracks what the formulas being evaluated read."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any, NamedTuple

from .errors import PebbleError


def same(left: Any, right: Any) -> bool:
    return type(left) is type(right) and left == right


class Input(NamedTuple):
    """Something that was asked of a source, and the answer."""

    source: "Source"
    ask: Callable[[], Any]
    answer: Any

    def is_unchanged(self) -> bool:
        with suppress(PebbleError):
            return same(self.ask(), self.answer)
        return False


class Evaluation:
    """One evaluation of a formula. `parent` is the one that made the formula."""

    def __init__(self, parent: "Evaluation | None") -> None:
        self.parent = parent
        self.is_over = False
        self.caught_error = False
        self.inputs: dict[Hashable, Input] = {}

    def note(self, question: Hashable, found: Input) -> None:
        if self.is_over or found.source.owner is self or (found.source, question) in self.inputs:
            return
        self.inputs[found.source, question] = found
        if self.parent:
            self.parent.note(question, found)


RUNNING: list[Evaluation] = []


def current() -> Evaluation | None:
    return RUNNING[-1] if RUNNING else None


def require_own(owner: Evaluation | None) -> None:
    if RUNNING and owner is not current():
        raise PebbleError("state", "a formula must not have this effect")


def note_caught_error() -> None:
    evaluation = current()
    while evaluation and not evaluation.is_over:
        evaluation.caught_error = True
        evaluation = evaluation.parent


class Source:
    """What a formula can depend on. It is `suspect` while it may be out of date itself."""

    def __init__(self) -> None:
        self.owner = current()
        self.readers: set[Source] = set()
        self.suspect = False

    def observe(self, question: Hashable, ask: Callable[[], Any]) -> Any:
        answer = ask()
        if RUNNING:
            RUNNING[-1].note(question, Input(self, ask, answer))
        return answer

    def touch(self) -> None:
        """Cast doubt on all that depends on this. They subscribe again when next read."""
        readers, self.readers = self.readers, set()
        for reader in readers:
            reader.suspect = True
            reader.touch()
