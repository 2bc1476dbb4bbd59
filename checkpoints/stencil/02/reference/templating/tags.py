"""A tag, read word by word."""

import re
from collections import deque
from collections.abc import Callable
from typing import TypeVar

from templating.errors import Place, TemplateError

T = TypeVar("T")
STRING = r'"(?:[^"\\]|\\.)*"'
WORD = re.compile(rf"{STRING}|[0-9]+|\w+|[=!<>]=|\?\?|\S", re.ASCII)
RESERVED = {"true", "false", "null", "and", "or", "not", "in"}


class Tag:
    def __init__(self, source: str, place: Place) -> None:
        self.place = place
        self.alone: tuple[str, str] | None = (
            None  # the text around a value or block that has a line to itself
        )
        self.words = deque(WORD.findall(source[2:-1]))
        self.kind = self.name() if source[1] == ":" else source[1]

    def error(self) -> TemplateError:
        return TemplateError("syntax", self.place)

    def peek(self) -> str:
        return self.words[0] if self.words else ""

    def take(self) -> str:
        if not self.words:
            raise self.error()
        return str(self.words.popleft())

    def accept(self, *words: str) -> str | None:
        return self.take() if self.peek() in words else None

    def expect(self, word: str) -> None:
        if not self.accept(word):
            raise self.error()

    def name(self) -> str:
        word = self.take()
        if not (word.isascii() and word.isidentifier()) or word in RESERVED:
            raise self.error()
        return word

    def separated(self, read: Callable[["Tag"], T]) -> list[T]:
        """One or more items with commas between them."""
        items = [read(self)]
        while self.accept(","):
            items.append(read(self))
        return items

    def listed(self, read: Callable[["Tag"], T], closing: str) -> list[T]:
        """Any number of items, and the bracket that ends them."""
        items = [] if self.peek() == closing else self.separated(read)
        self.expect(closing)
        return items

    def finish(self) -> None:
        if self.words:
            raise self.error()
