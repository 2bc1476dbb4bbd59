"""Chooses where lines are broken."""

from .display import display_width
from .units import Unit


def break_lines(units: list[Unit], first_room: int, room: int) -> list[str]:
    lines = [units[0].coloured]
    left = first_room - display_width(units[0].text)
    for unit in units[1:]:
        left -= display_width(unit.gap + unit.text)
        if left >= 0:
            lines[-1] += unit.gap + unit.coloured
        else:
            lines.append(unit.coloured)
            left = room - display_width(unit.text)
    return lines
