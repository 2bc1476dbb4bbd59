"""The format in which each stamp ends the cue before it."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from . import inline
from .errors import LineError
from .marks import make_cue
from .model import Caption, Track
from .text import PLAIN, Glyph, Line, Token, clean
from .values import clock_seconds

TOGGLES = {"*": "b", "_": "i"}
CLOCK = r"[0-9]{2,}:[0-5][0-9]\.[0-9]{2}"
ROW = re.compile(rf"(?P<stamps>(?:\[{CLOCK}\])+)(?P<text>.*)")


class Entry(NamedTuple):
    time: Fraction
    rows: list[list[Token]]
    number: int


def read(rows: list[str]) -> Track:
    entries = [entry for number, row in enumerate(rows, 1) if row for entry in read_row(number, row)]
    entries.sort(key=lambda entry: entry.time)
    if entries and clean(entries[-1].rows):
        raise LineError(entries[-1].number, "the last entry never ends")
    return Track([make_cue(entry.time, following.time, entry.rows) for entry, following in pairwise(entries)])


def read_row(number: int, row: str) -> list[Entry]:
    match = ROW.fullmatch(row)
    if not match:
        raise LineError(number, "expected a stamp")
    times = [clock_seconds(clock) for clock in re.findall(CLOCK, match["stamps"])]
    return [Entry(time, decode(match["text"], time - times[0]), number) for time in times]


def decode(text: str, delay: Fraction) -> list[list[Token]]:
    styles = PLAIN
    lines = []
    for part in inline.split(text):
        line: list[Token] = []
        for mark, char in inline.tokens(part, CLOCK):
            if char in TOGGLES:
                styles ^= {TOGGLES[char]}
            else:
                line.append(clock_seconds(mark) + delay if mark else Glyph(char[-1], styles))
        lines.append(line)
    return lines


def encode(line: Line) -> str:
    parts = []
    before = PLAIN
    for char, styles in [*line, Glyph("", PLAIN)]:
        parts += [toggle for toggle, style in TOGGLES.items() if style in before ^ styles]
        parts.append(inline.escape(char, r"[\\|*_]"))
        before = styles
    return inline.escape("".join(parts), f"<{CLOCK}>")


def stamp(ticks: int) -> str:
    seconds, hundredths = divmod(ticks, 100)
    minutes, seconds = divmod(seconds, 60)
    return f"[{minutes:02}:{seconds:02}.{hundredths:02}]"


def write(captions: list[Caption], _rate: Fraction) -> Iterator[str]:
    starts = {caption.start for caption in captions}
    for caption in captions:
        yield f"{stamp(caption.start)} {inline.join(caption.lines)}"
        if caption.end not in starts:
            yield stamp(caption.end)
