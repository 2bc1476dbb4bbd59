"""Chooses where lines are broken."""

from collections.abc import Iterator
from typing import NamedTuple

from .display import display_width
from .units import Unit

STACK_COST = 20


class Layout(NamedTuple):
    """A way to set the units from some point on. Better ones sort first."""

    cost: int
    lines: int
    units_after_first_line: int


def possible_lines(units: list[Unit], widths: list[int], start: int, room: int) -> Iterator[tuple[int, int]]:
    """The end and the width of each line that can begin at a unit."""
    used = widths[start]
    yield start + 1, used
    for index in range(start + 1, len(units)):
        used += len(units[index].gap) + widths[index]
        if used > room:
            return
        yield index + 1, used


def line_cost(units: list[Unit], start: int, end: int, used: int, room: int) -> int:
    if end == len(units):
        return max(room // 3 - used, 0) ** 2
    stacked = STACK_COST if units[start].text == units[end].text else 0
    return max(room - used, 0) ** 2 + stacked


def break_lines(units: list[Unit], first_room: int, room: int) -> list[str]:
    count = len(units)
    widths = [display_width(unit.text) for unit in units]
    best = {count: Layout(0, 0, 0)}
    for start in reversed(range(count)):
        space = room if start else first_room
        best[start] = min(
            Layout(
                line_cost(units, start, end, used, space) + best[end].cost, best[end].lines + 1, count - end
            )
            for end, used in possible_lines(units, widths, start, space)
        )
    lines = []
    start = 0
    while start < count:
        end = count - best[start].units_after_first_line
        lines.append("".join(unit.gap + unit.coloured for unit in units[start:end]).lstrip(" "))
        start = end
    return lines
