"""Indentation and hard breaks."""

from .breaking import break_lines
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


def format_paragraph(lines: list[str], width: int, marker: str) -> list[str]:
    parts = [split_units(part, "" if index else marker) for index, part in enumerate(stretches(lines))]
    if not all(parts):
        return lines
    indent = indent_of(lines[0])
    hanging = indent_of(lines[1]) if len(lines) > 1 else indent
    result = []
    for units in parts:
        for text in break_lines(units, width - indent, width - hanging):
            result.append(" " * indent + text)
            indent = hanging
    return result
