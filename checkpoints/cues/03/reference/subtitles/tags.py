"""The markup of srt."""

import re
from itertools import groupby

from .text import PLAIN, STYLES, Glyph, Line, Token, visible
from .values import clock_seconds

ENTITIES = {"&lt;": "<", "&amp;": "&"}
ESCAPES = {char: entity for entity, char in ENTITIES.items()}
STAMP = r"[0-9]+:[0-5][0-9]:[0-5][0-9][,.][0-9]{1,3}"
TAG = r"</?[biuBIU]>"
MARKUP = f"{TAG}|<{STAMP}>|&lt;|&amp;"


def decode(rows: list[str]) -> list[list[Token]]:
    styles = PLAIN
    lines = []
    for row in rows:
        line: list[Token] = []
        for tag, mark, char in re.findall(f"({TAG})|<({STAMP})>|(&lt;|&amp;|.)", row):
            if tag:
                style = {tag.strip("</>").lower()}
                styles = styles - style if "/" in tag else styles | style
            else:
                line.append(clock_seconds(mark) if mark else Glyph(ENTITIES.get(char, char), styles))
        lines.append(line)
    return lines


def encode(line: Line, styles: str = STYLES) -> str:
    if not styles:
        return re.sub(f"(?={MARKUP}).", lambda match: ESCAPES[match[0]], visible(line))
    style = styles[0]
    parts = []
    for styled, stretch in groupby(line, key=lambda glyph: style in glyph.styles):
        inner = encode(list(stretch), styles[1:])
        parts.append(f"<{style}>{inner}</{style}>" if styled else inner)
    return "".join(parts)
