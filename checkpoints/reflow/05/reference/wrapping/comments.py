"""Finds the prose in a source file."""

import re
from collections.abc import Iterator
from itertools import groupby

from .blocks import Piece, pieces, prefixed
from .colours import plain
from .spacing import TAB_STOP


def comment_prefix(line: str, marks: list[str]) -> str | None:
    match = re.match("[ \t]*([^ \t]+)(?= |$)", plain(line))
    return match[0] if match and match[1] in marks else None


def source_pieces(lines: list[str], width: int, marks: list[str]) -> Iterator[Piece]:
    for prefix, group in groupby(lines, lambda line: comment_prefix(line, marks)):
        if prefix is None:
            yield from (Piece(1, [line]) for line in group)
            continue
        lead = prefix + " "
        for size, new in pieces(list(group), width - len(lead.expandtabs(TAB_STOP)), len(lead)):
            yield Piece(size, prefixed(new, lead, lead))
