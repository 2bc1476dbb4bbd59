"""Tracks what the formulas being evaluated read."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple


def same(left: Any, right: Any) -> bool:
    return type(left) is type(right) and left == right


class Input(NamedTuple):
    """Something that was asked of a source, and the answer."""

    source: "Source"
    ask: Callable[[], Any]
    answer: Any

    def is_unchanged(self) -> bool:
        return same(self.ask(), self.answer)


class Evaluation:
    def __init__(self) -> None:
        self.inputs: dict[Hashable, Input] = {}

    def note(self, question: Hashable, found: Input) -> None:
        self.inputs.setdefault((found.source, question), found)


RUNNING: list[Evaluation] = []


class Source:
    """What a formula can depend on. It is `suspect` while it may be out of date itself."""

    def __init__(self) -> None:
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
