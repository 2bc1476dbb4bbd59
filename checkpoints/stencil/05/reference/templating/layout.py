"""Putting the text that is kept on lines."""

import re
from typing import NamedTuple

from templating.marked import trusted
from templating.values import concat


class Run(NamedTuple):
    """Some text, never empty."""

    text: str
    is_value: bool = False


def lay_out(runs: list[Run]) -> str:
    parts = []
    line_start = ""  # the current line up to its first character that is not a blank
    for run in runs:
        text = _indented(run.text, re.sub("[^ \t]", "", line_start)) if run.is_value else run.text
        parts.append(text)
        line = (line_start + text).rpartition("\n")[2]
        line_start = line[: len(line) - len(line.lstrip(" \t")) + 1]
    return concat(parts)


def _indented(text: str, indentation: str) -> str:
    parts = []
    start = 0
    for match in re.finditer(r"\n(?!\r?\n|\Z)", text):
        parts += [text[start : match.end()], trusted(indentation)]
        start = match.end()
    return concat([*parts, text[start:]])
