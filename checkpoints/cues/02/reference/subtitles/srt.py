"""The format of numbered blocks."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

from . import tags
from .errors import LineError
from .marks import make_cue
from .model import Caption, Cue, Track
from .values import clock_seconds

TIMING = re.compile(f"({tags.STAMP}) --> ({tags.STAMP})")


def read(rows: list[str]) -> Track:
    return Track([read_block(number, block) for number, block in blocks(rows)])


def blocks(rows: list[str]) -> Iterator[tuple[int, list[str]]]:
    number = 1
    for filled, group in groupby(rows, key=bool):
        block = list(group)
        if filled:
            yield number, block
        number += len(block)


def read_block(number: int, block: list[str]) -> Cue:
    if re.fullmatch("[0-9]+", block[0]):
        number, block = number + 1, block[1:]
    if len(block) < 2 or not (timing := TIMING.fullmatch(block[0])):
        raise LineError(number, "expected a timing line and text")
    start, end = map(clock_seconds, timing.groups())
    if end < start:
        raise LineError(number, "the cue ends before it starts")
    return make_cue(start, end, tags.decode(block[1:]))


def stamp(ticks: int) -> str:
    seconds, millis = divmod(ticks, 1000)
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours:02}:{minutes:02}:{seconds:02},{millis:03}"


def write(captions: list[Caption], _rate: Fraction) -> Iterator[str]:
    for number, caption in enumerate(captions, 1):
        yield from (str(number), f"{stamp(caption.start)} --> {stamp(caption.end)}", *caption.lines, "")
