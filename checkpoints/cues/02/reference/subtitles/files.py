"""The formats, and reading files in them."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from . import frm, lyr, srt, tags
from .errors import CuesError, LineError, UsageError
from .model import Caption, Track
from .text import Line, tidy


class Format(NamedTuple):
    read: Callable[[list[str]], Track]
    encode: Callable[[Line], str]
    write: Callable[[list[Caption], Fraction], Iterable[str]]
    ticks_per_second: Fraction | None


FORMATS = {
    "srt": Format(srt.read, tags.encode, srt.write, Fraction(1000)),
    "frm": Format(frm.read, frm.encode, frm.write, None),
    "lyr": Format(lyr.read, lyr.encode, lyr.write, Fraction(100)),
}


def format_of(name: str) -> Format:
    extension = Path(name).suffix.lower().removeprefix(".")
    if extension not in FORMATS:
        raise UsageError(f"{name}: unknown format")
    return FORMATS[extension]


def load(name: str) -> Track:
    read = format_of(name).read
    try:
        text = Path(name).read_bytes().decode("utf-8-sig")
        track = read([tidy(row) for row in text.replace("\r\n", "\n").split("\n")])
    except (OSError, UnicodeDecodeError) as error:
        raise CuesError(f"cannot read {name}: {error}") from error
    except LineError as error:
        raise CuesError(f"{name}:{error}") from error
    return Track([cue for cue in track.cues if cue.lines and cue.stages], track.fps)
