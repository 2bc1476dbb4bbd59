"""Moving cues apart with the least disturbance.

A cue's level is its start less the room that the cues before it need. A result is allowed if levels never
fall and are not negative, so neighbours whose levels would fall are pooled at one level.
"""

from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from .model import Cue, Step
from .retime import shifted
from .splice import heal

Extremes = dict[int, tuple[Fraction, Fraction]]


class Pool(NamedTuple):
    """Cues that move to one level, and their lowest and highest level for each number of lines."""

    size: int
    level: Fraction
    extremes: Extremes


def balance(extremes: Extremes) -> Fraction:
    """The level at which the worst disturbances in both directions are equal."""
    return max(
        min((high * weight + low * other) / (weight + other) for other, (low, _) in extremes.items())
        for weight, (_, high) in extremes.items()
    )


def combine(first: Pool, second: Pool) -> Pool:
    extremes = dict(first.extremes)
    for weight, (low, high) in second.extremes.items():
        lowest, highest = extremes.get(weight, (low, high))
        extremes[weight] = min(low, lowest), max(high, highest)
    level = first.level if extremes == first.extremes else balance(extremes)
    return Pool(first.size + second.size, level, extremes)


def new_starts(lineup: list[Cue], gap: Fraction) -> list[Fraction]:
    rooms = list(accumulate((cue.end - cue.start + gap for cue in lineup), initial=Fraction(0)))
    pools: list[Pool] = []
    for cue, room in zip(lineup, rooms, strict=False):
        level = cue.start - room
        pool = Pool(1, level, {len(cue.lines): (level, level)})
        while pools and pools[-1].level > pool.level:
            pool = combine(pools.pop(), pool)
        pools.append(pool)
    levels = (max(pool.level, Fraction(0)) for pool in pools for _ in range(pool.size))
    return [room + level for room, level in zip(rooms, levels, strict=False)]


def spread(gap: Fraction) -> Step:
    if gap < 0:
        raise ValueError("the gap is negative")

    def step(cues: list[Cue]) -> list[Cue]:
        order = sorted(range(len(cues)), key=lambda index: cues[index].start)
        starts = dict(zip(order, new_starts([cues[index] for index in order], gap), strict=True))
        return heal(shifted(cue, starts[index] - cue.start) for index, cue in enumerate(cues))

    return step
