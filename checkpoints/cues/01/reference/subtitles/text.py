"""The text of a cue."""

import re
from collections.abc import Iterable
from fractions import Fraction

Line = str
Token = str | Fraction  # A character, or the moment of a mark.


def tidy(text: str) -> str:
    return re.sub(r"[ \t]+", " ", text).strip(" ")


def inked(token: Token) -> bool:
    return isinstance(token, str) and token != " "


def clean(rows: Iterable[list[Token]]) -> list[Line]:
    lines = (tidy("".join(token for token in row if isinstance(token, str))) for row in rows)
    return [line for line in lines if line]
