"""The styled text of a cue."""

import re
from collections.abc import Iterable
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

STYLES = "biu"
PLAIN: frozenset[str] = frozenset()


class Glyph(NamedTuple):
    char: str
    styles: frozenset[str]


Line = list[Glyph]
Token = Glyph | Fraction  # A character, or the moment of a mark.


def tidy(text: str) -> str:
    return re.sub(r"[ \t]+", " ", text).strip(" ")


def visible(line: Iterable[Glyph]) -> str:
    return "".join(glyph.char for glyph in line)


def words(line: Line) -> list[Line]:
    return [list(word) for space, word in groupby(line, key=lambda glyph: glyph.char == " ") if not space]


def join(parts: list[Line]) -> Line:
    line: Line = []
    for word in parts:
        if line:
            line.append(Glyph(" ", line[-1].styles & word[0].styles))
        line += word
    return line


def inked(token: Token) -> bool:
    return isinstance(token, Glyph) and token.char != " "


def clean(rows: Iterable[list[Token]]) -> list[Line]:
    lines = ([token for token in row if isinstance(token, Glyph)] for row in rows)
    return [join(parts) for parts in map(words, lines) if parts]
