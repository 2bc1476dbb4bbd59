"""Divides lines into blocks and formats each."""

from itertools import groupby

from .paragraphs import format_paragraph
from .spacing import tidy


def format_lines(lines: list[str], width: int) -> list[str]:
    result = []
    for has_text, group in groupby(map(tidy, lines), bool):
        run = list(group)
        result += format_paragraph(run, width) if has_text else run
    return result
