"""The format that counts frames."""

import re
from collections.abc import Iterator
from fractions import Fraction

from . import inline
from .errors import LineError
from .marks import make_cue
from .model import Caption, Cue, Track
from .text import STYLES, Glyph, Line, Token, inked, visible
from .values import parse_factor

MARK = "[0-9]+"
GROUP = r"\{([biu]+)\}"


def read(rows: list[str]) -> Track:
    header, *body = [(number, row) for number, row in enumerate(rows, 1) if row] or [(1, "")]
    fps = read_rate(*header)
    return Track([read_cue(number, row, fps) for number, row in body], fps)


def read_rate(number: int, row: str) -> Fraction:
    keyword, _, rate = row.partition(" ")
    if keyword != "fps":
        raise LineError(number, "expected the frame rate")
    try:
        return parse_factor(rate)
    except ValueError as error:
        raise LineError(number, str(error)) from error


def read_cue(number: int, row: str, fps: Fraction) -> Cue:
    match = re.fullmatch(r"([0-9]+)-([0-9]+) (.+)", row)
    if not match or int(match[2]) < int(match[1]):
        raise LineError(number, "expected a range of frames and text")
    rows = [decode(part, fps) for part in inline.split(match[3])]
    return make_cue(int(match[1]) / fps, (int(match[2]) + 1) / fps, rows)


def decode(part: str, fps: Fraction) -> list[Token]:
    group, rest = re.findall(f"(?: ?{GROUP})?(.*)", part)[0]
    styles = frozenset(group)
    return [int(mark) / fps if mark else Glyph(char[-1], styles) for mark, char in inline.tokens(rest, MARK)]


def encode(line: Line) -> str:
    counted = [glyph.styles for glyph in line if inked(glyph)]
    group = "".join(style for style in STYLES if 2 * sum(style in each for each in counted) > len(counted))
    text = inline.escape(visible(line), rf"[\\|]|<{MARK}>")
    return f"{{{group}}}{text}" if group else inline.escape(text, f"^{GROUP}")


def write(captions: list[Caption], rate: Fraction) -> Iterator[str]:
    yield f"fps {rate}"
    for caption in captions:
        yield f"{caption.start}-{caption.end - 1} {inline.join(caption.lines)}"
