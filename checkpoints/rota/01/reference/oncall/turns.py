"""Whose turn each shift is."""

from collections import deque

from .model import Layer
from .shifts import Shifts


def rotated(members: list[str], position: int) -> list[str]:
    return members[position:] + members[:position]


def carry_over(order: list[str], members: list[str]) -> list[str]:
    return rotated(members, next((members.index(name) for name in order if name in members), 0))


def lineups(layer: Layer, shifts: Shifts) -> dict[int, list[str]]:
    """For each shift that uses a turn, the members from the one whose shift it is."""
    waiting = deque(layer.rosters)
    order = layer.members
    found = {}
    for shift in shifts.used():
        while waiting and waiting[0].start <= shift:
            order = carry_over(order, waiting.popleft().members)
        found[shift] = order
        order = rotated(order, 1)
    for swap in layer.swaps:
        first, second = map(shifts.at, swap)
        found[first], found[second] = found[second], found[first]
    return found
