"""Divides lines into blocks and formats each."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from .colours import Code, codes_of, paint_kept, plain
from .drafts import Draft, prefixed, verbatim
from .markup import FENCE, ITEM, KEPT, QUOTE, starts_block
from .paragraphs import format_paragraph, indent_of
from .spacing import tidy


class Piece(NamedTuple):
    """The number of input lines in a block, and what they become."""

    size: int
    lines: list[Draft]


class Reader:
    def __init__(self, lines: list[str], codes: list[list[Code]], width: int, lead: str = "") -> None:
        """The lead is the marker of the item whose content the lines are."""
        self.lines = lines
        self.codes = codes
        self.width = width
        self.lead = lead
        self.start = 0
        self.numbering: dict[tuple[str, str], int] = {}

    def take(self, continues: Callable[[str], object]) -> list[str]:
        """The current line and those that continue it."""
        end = self.start + 1
        while end < len(self.lines) and continues(self.lines[end]):
            end += 1
        return self.lines[self.start : end]

    def next_codes(self, size: int) -> list[list[Code]]:
        return self.codes[self.start : self.start + size]

    def kept(self, size: int) -> Piece:
        lines = self.lines[self.start : self.start + size]
        return Piece(len(lines), verbatim(paint_kept(lines, self.next_codes(size))))

    def piece(self) -> Piece:
        line = self.lines[self.start]
        if not line:
            return self.kept(1)
        if not KEPT.match(line) and (item := ITEM.match(line)):
            return self.item(item)
        self.numbering = {}
        if quote := QUOTE.match(line):
            return self.quote(quote[1] + "> ")
        if FENCE.match(line):
            return self.kept(len(self.take(lambda line: not FENCE.match(line))) + 1)
        if KEPT.match(line):
            return self.kept(1)
        lines = self.take(lambda line: line and not starts_block(line))
        lead = "" if self.start else self.lead
        return Piece(len(lines), format_paragraph(lines, self.next_codes(len(lines)), self.width, lead))

    def quote(self, prefix: str) -> Piece:
        content = [QUOTE.sub("", line, count=1) for line in self.take(QUOTE.match)]
        return Piece(len(content), prefixed(self.nested(content, prefix), prefix, prefix))

    def marker(self, item: re.Match[str]) -> str:
        if not item["number"]:
            self.numbering = {}
            return item["marker"]
        style = item["indent"], item["delimiter"]
        number = self.numbering.get(style, int(item["number"]))
        self.numbering = {style: number + 1}
        return f"{number}{item['delimiter']}"

    def item(self, item: re.Match[str]) -> Piece:
        first, *rest = self.take(lambda line: not line or indent_of(line) > len(item["indent"]))
        while rest and not rest[-1]:
            rest.pop()
        column = max(item.end(), item.end("marker") + 1)
        content = [first[column:], *(line[min(column, indent_of(line)) :] for line in rest)]
        prefix = f"{item['indent']}{self.marker(item)} "
        lines = self.nested(content, prefix, item["marker"])
        return Piece(len(content), prefixed(lines, prefix, " " * len(prefix)))

    def nested(self, content: list[str], prefix: str, lead: str = "") -> list[Draft]:
        reader = Reader(content, self.next_codes(len(content)), self.width - len(prefix), lead)
        return [line for piece in reader.pieces() for line in piece.lines]

    def pieces(self) -> Iterator[Piece]:
        while self.start < len(self.lines):
            piece = self.piece()
            self.start += piece.size
            yield piece


def pieces(lines: list[str], width: int, margin: int = 0) -> Iterator[Piece]:
    """The pieces of the text that starts after the margin, a number of characters on each line."""
    texts = [tidy(plain(line)[margin:]) for line in lines]
    return Reader(texts, [codes_of(line) for line in lines], width).pieces()
