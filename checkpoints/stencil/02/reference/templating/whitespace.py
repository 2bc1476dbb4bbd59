"""The whitespace rules that can be settled from the source alone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from templating.grammar import BLOCKS, NEXT
from templating.lexer import Piece
from templating.tags import Tag

DIVIDERS = {kind for kinds in NEXT.values() for kind in kinds}
BLANK = re.compile(r"[ \t]*(\r?\n)?")


class Line:
    def __init__(self, pieces: list[Piece]) -> None:
        self.pieces = pieces
        self.tags = [piece for piece in pieces if isinstance(piece, Tag)]
        self.lead = pieces[0] if isinstance(pieces[0], str) else ""
        self.tail = pieces[-1] if isinstance(pieces[-1], str) else ""
        self.width = len(self.lead) - len(self.lead.lstrip(" \t"))
        self.bare = all(BLANK.fullmatch(piece) for piece in pieces if isinstance(piece, str))

    def is_statement(self) -> bool:
        return self.bare and bool(self.tags) and all(tag.kind != "=" for tag in self.tags)

    def tidied(self, margin: int) -> list[Piece]:
        if self.is_statement():
            return list(self.tags)
        lead = self.lead[min(margin, self.width) :]
        rest = self.pieces[1:] if self.lead else self.pieces
        if self._holds_one_part():
            self.tags[0].alone = lead, self.tail
            return rest[:-1] if self.tail else rest
        return [lead, *rest]

    def _holds_one_part(self) -> bool:
        """Whether it is one tag or one whole block between blanks."""
        if not (BLANK.fullmatch(self.lead) and BLANK.fullmatch(self.tail)):
            return False
        depths = list(accumulate((tag.kind in BLOCKS) - (tag.kind == "end") for tag in self.tags))
        return depths[-1:] == [0] and all(depth > 0 for depth in depths[:-1])


@dataclass
class Section:
    opened_on: Line
    margin: int | None = 0  # None while it waits for its first line


def tidy(pieces: list[Piece]) -> Iterator[Piece]:
    sections: list[Section] = []
    for line in _lines(pieces):
        if sections:
            _measure(sections[-1], line)
        yield from line.tidied(sum(section.margin or 0 for section in sections))
        for tag in line.tags:
            _follow(sections, tag, line)
        if sections and sections[-1].opened_on is line and line.is_statement():
            sections[-1].margin = None


def _follow(sections: list[Section], tag: Tag, line: Line) -> None:
    if tag.kind == "end" or tag.kind in DIVIDERS:
        del sections[-1:]
    if tag.kind in BLOCKS or tag.kind in DIVIDERS:
        sections.append(Section(line))


def _measure(section: Section, line: Line) -> None:
    if section.margin is None and (line.tags or not line.bare):
        section.margin = max(0, line.width - section.opened_on.width)


def _lines(pieces: list[Piece]) -> Iterator[Line]:
    line: list[Piece] = []
    for piece in pieces:
        line.append(piece)
        if isinstance(piece, str) and piece.endswith("\n"):
            yield Line(line)
            line = []
    if line:
        yield Line(line)
