"""Steps that take the timeline apart and put it together differently."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from .model import Cue, Stage, Step


class Section(NamedTuple):
    """A part of the timeline and how far it moves. None is an open end."""

    start: Fraction | None
    end: Fraction | None
    offset: Fraction = Fraction(0)


def cut(start: Fraction, end: Fraction) -> Step:
    return splice([Section(None, start), Section(end, None, start - end)])


def pause(start: Fraction, end: Fraction) -> Step:
    return splice([Section(None, start), Section(start, None, end - start)])


def move(start: Fraction, end: Fraction, target: Fraction) -> Step:
    if start < target < end:
        raise ValueError("the target is inside the range")
    first, middle, last = sorted([start, end, target])
    swapped = [Section(first, middle, last - middle), Section(middle, last, first - middle)]
    return splice([Section(None, first), *swapped, Section(last, None)])


def splice(sections: list[Section]) -> Step:
    def split(cue: Cue) -> list[Cue]:
        parts = (list(carry(cue.stages, section)) for section in sections)
        return [replace(cue, stages=stages) for stages in parts if stages]

    return lambda cues: heal(piece for cue in cues for piece in split(cue))


def carry(stages: list[Stage], section: Section) -> Iterator[Stage]:
    for stage in stages:
        start = stage.start if section.start is None else max(stage.start, section.start)
        end = stage.end if section.end is None else min(stage.end, section.end)
        if start < end:
            yield Stage(start + section.offset, end + section.offset, stage.shown)


def heal(cues: Iterable[Cue]) -> list[Cue]:
    """Joins the pieces of each cue where they meet."""
    healed: list[Cue] = []
    for _, group in groupby(cues, key=lambda cue: cue.origin):
        first, *others = sorted(group, key=lambda piece: piece.start)
        healed.append(first)
        for piece in others:
            if healed[-1].end == piece.start:
                healed[-1].stages += piece.stages
            else:
                healed.append(piece)
    return healed
