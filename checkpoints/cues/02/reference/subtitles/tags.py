"""The markup of srt."""

import re

from .text import Line, Token
from .values import clock_seconds

STAMP = r"[0-9]+:[0-5][0-9]:[0-5][0-9][,.][0-9]{1,3}"


def decode(rows: list[str]) -> list[list[Token]]:
    return [
        [char or clock_seconds(mark) for mark, char in re.findall(f"<({STAMP})>|(.)", row)] for row in rows
    ]


def encode(line: Line) -> str:
    return line
