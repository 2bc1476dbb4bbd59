"""Splits a script line into words and reads them as arguments."""

import json
import re
from collections import deque
from collections.abc import Callable, Mapping
from copy import copy
from typing import Any, NamedTuple

from .errors import CommandError
from .model import Scalar, Slot

WORD = re.compile(r'(?:("(?:[^"\\]|\\.)*")|([^" \t][^ \t]*))(?:[ \t]+|\Z)')
INTEGER = re.compile(r"0|-?[1-9][0-9]*")
SPACE = re.compile(r"[a-z][a-z0-9_]*")


class Word(NamedTuple):
    text: str
    bare: bool


def split(line: str) -> deque[Word]:
    words: deque[Word] = deque()
    position = 0
    while position < len(line):
        match = WORD.match(line, position)
        if not match:
            raise CommandError("syntax")
        quoted, bare = match.groups()
        try:
            text = bare or json.loads(quoted)
            text.encode()  # Refuses stray bytes and halves of surrogate pairs.
        except ValueError:
            raise CommandError("syntax") from None
        words.append(Word(text, bare=not quoted))
        position = match.end()
    return words


def to_number(text: str) -> int:
    if not re.fullmatch("[0-9]+", text):
        raise CommandError("syntax")
    return int(text)


def in_range(number: int) -> int:
    if not -(2**63) <= number < 2**63:
        raise CommandError("range")
    return number


class Words:
    """The words of one command, consumed from left to right."""

    def __init__(self, line: str, space: str) -> None:
        self.rest = split(line)
        self.space = space

    def take(self) -> Word:
        if not self.rest:
            raise CommandError("syntax")
        return self.rest.popleft()

    def end(self) -> None:
        if self.rest:
            raise CommandError("syntax")

    def remainder(self) -> "Words":
        """Take all the words that are left, as a command of their own."""
        command = copy(self)
        self.rest = deque()
        return command

    def with_key(self, name: str) -> "Words":
        """A copy that starts with one more word, a quoted one."""
        command = copy(self)
        command.rest = deque([Word(name, bare=False), *self.rest])
        return command

    def text(self) -> str:
        return self.take().text

    def number(self) -> int:
        return to_number(self.text())

    def value(self) -> Scalar:
        word = self.take()
        return in_range(int(word.text)) if word.bare and INTEGER.fullmatch(word.text) else word.text

    def key(self) -> Slot:
        word = self.take()
        space, colon, name = word.text.partition(":")
        if not (word.bare and colon and SPACE.fullmatch(space)):
            space, name = self.space, word.text
        if not name:
            raise CommandError("syntax")
        return Slot(space, name)

    def space_name(self) -> str:
        name = self.text()
        if not SPACE.fullmatch(name):
            raise CommandError("syntax")
        return name

    def options(self, readers: Mapping[str, Callable[[], Any]]) -> dict[str, Any]:
        """Read the remaining words as named options, each given at most once."""
        found: dict[str, Any] = {}
        while self.rest:
            name = self.text()
            if name in found or name not in readers:
                raise CommandError("syntax")
            found[name] = readers[name]()
        return found


def flag() -> None:
    """The reader of an option that takes no argument."""
