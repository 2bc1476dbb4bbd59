"""Indentation and hard breaks."""

from .breaking import Stretch
from .colours import Code, paint
from .drafts import Draft, verbatim
from .spacing import ends_with_hard_break
from .units import split_units


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def stretches(lines: list[str]) -> list[list[str]]:
    """The parts of a paragraph between its hard breaks."""
    parts: list[list[str]] = [[]]
    for line in lines:
        parts[-1].append(line)
        if ends_with_hard_break(line):
            parts.append([])
    return [part for part in parts if part]


def format_paragraph(lines: list[str], codes: list[list[Code]], width: int, marker: str) -> list[Draft]:
    parts = [split_units(part, "" if index else marker) for index, part in enumerate(stretches(lines))]
    if not all(parts):
        return verbatim(paint(lines, lines, codes))
    coloured = iter(paint([unit.text for part in parts for unit in part], lines, codes))
    indent = indent_of(lines[0])
    hanging = indent_of(lines[1]) if len(lines) > 1 else indent
    result = []
    for part in parts:
        units = [unit._replace(coloured=next(coloured)) for unit in part]
        result.append(Draft(Stretch(units, width - indent, width - hanging), " " * indent, " " * hanging))
        indent = hanging
    return result
