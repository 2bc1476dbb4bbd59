"""Judging steps while the working rate is unknown."""

import re
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise

from .values import FRAMES, parse_time


def crossings(step: str) -> set[Fraction]:
    """The rates at which a time in frames and another time of this step are the same moment."""
    frames: set[Fraction] = set()
    seconds: set[Fraction] = set()
    for word in re.split(r"[=,@]|\.\.", step):
        with suppress(ValueError):
            (frames if re.fullmatch(FRAMES, word) else seconds).add(parse_time(word, Fraction(1)))
    return {count / time for count in frames for time in seconds if count * time > 0}


def telling_rates(steps: list[str]) -> list[Fraction]:
    """A rate for each order in which the times of the steps can stand."""
    exact = sorted({rate for step in steps for rate in crossings(step)})
    bounds = [Fraction(0), *exact, max(exact, default=Fraction(0)) + 1]
    return exact + [(low + high) / 2 for low, high in pairwise(bounds)]
