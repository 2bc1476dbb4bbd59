"""Steps that map every moment to another."""

from bisect import bisect
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from .model import Cue, Stage, Step

Mapping = Callable[[Fraction], Fraction]


def mapped(cue: Cue, mapping: Mapping) -> Cue:
    stages = [Stage(mapping(start), mapping(end), shown) for start, end, shown in cue.stages]
    return replace(cue, stages=stages)


def shifted(cue: Cue, offset: Fraction) -> Cue:
    return mapped(cue, lambda time: time + offset)


def shift(offset: Fraction) -> Step:
    return lambda cues: [shifted(cue, offset) for cue in cues]


def scale(factor: Fraction) -> Step:
    return lambda cues: [mapped(cue, lambda time: time * factor) for cue in cues]


def sync(anchors: list[tuple[Fraction, Fraction]]) -> Step:
    segments = list(pairwise(sorted(anchors)))
    if not segments or any(a == b or new_a >= new_b for (a, new_a), (b, new_b) in segments):
        raise ValueError("expected two or more rising anchors")
    joints = [old for (old, _), _ in segments[1:]]

    def mapping(time: Fraction) -> Fraction:
        (a, new_a), (b, new_b) = segments[bisect(joints, time)]
        return new_a + (time - a) * (new_b - new_a) / (b - a)

    return lambda cues: [mapped(cue, mapping) for cue in cues]
