"""From exact cues to captions on the grid of the output."""

from collections.abc import Callable
from fractions import Fraction

from .marks import beginning
from .model import Caption, Cue
from .text import Line


def snap(cues: list[Cue], rate: Fraction, encode: Callable[[Line], str]) -> list[list[Caption]]:
    """For each cue that still has a duration, what it shows in turn."""

    def tick(time: Fraction) -> int:
        return max(0, (2 * time * rate + 1) // 2)

    def captions(cue: Cue) -> list[Caption]:
        stages = ((tick(start), tick(end), shown) for start, end, shown in cue.stages)
        return [
            Caption(start, end, tuple(map(encode, beginning(cue.lines, shown))))
            for start, end, shown in stages
            if start < end
        ]

    return [shown for shown in map(captions, cues) if shown]
