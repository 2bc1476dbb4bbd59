"""Chooses where lines are broken."""

from collections.abc import Iterator
from typing import NamedTuple

from .display import display_width
from .units import Unit

STACK_COST = 20

Front = dict[int, tuple[int, int]]
"""For numbers of lines from some unit to the end of the text: the least cost, and the units that the
stretch has left after the first of those lines. More lines are listed only if they cost less."""


class Stretch(NamedTuple):
    units: list[Unit]
    first_room: int
    room: int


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


def worthwhile(front: Front, limited: bool) -> Front:
    """The entries that cost less than all with fewer lines; if lines are not limited, just the cheapest."""
    kept: list[int] = []
    for lines in sorted(front):
        if not kept or front[lines][0] < front[kept[-1]][0]:
            kept.append(lines)
    return {lines: front[lines] for lines in (kept if limited else kept[-1:])}


def fronts_of(stretch: Stretch, following: Front, limited: bool) -> dict[int, Front]:
    units = stretch.units
    widths = [display_width(unit.text) for unit in units]
    fronts = {len(units): following}
    for start in reversed(range(len(units))):
        room = stretch.room if start else stretch.first_room
        front: Front = {}
        for end, used in possible_lines(units, widths, start, room):
            cost, left = line_cost(units, start, end, used, room), len(units) - end
            for lines, (rest, _) in fronts[end].items():
                if lines + 1 not in front or cost + rest <= front[lines + 1][0]:
                    front[lines + 1] = cost + rest, left
        fronts[start] = worthwhile(front, limited)
    return fronts


def break_lines(stretches: list[Stretch], most_lines: int | None) -> Iterator[list[str]]:
    """The lines of each stretch."""
    front: Front = {0: (0, 0)}
    tables = []
    for stretch in reversed(stretches):
        tables.append(fronts_of(stretch, front, most_lines is not None))
        front = tables[-1][0]
    lines = max((lines for lines in front if lines <= (most_lines or 0)), default=min(front))
    for (units, _, _), fronts in zip(stretches, reversed(tables), strict=True):
        texts, start = [], 0
        while start < len(units):
            end = len(units) - fronts[start][lines][1]
            texts.append("".join(unit.gap + unit.coloured for unit in units[start:end]).lstrip(" "))
            start, lines = end, lines - 1
        yield texts
