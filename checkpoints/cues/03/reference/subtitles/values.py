"""Times and factors as they are typed."""

import re
from fractions import Fraction

from .errors import UsageError

UNITS = {"s": Fraction(1), "ms": Fraction(1, 1000)}
FRAMES = r"[+-]?[0-9]+f"
NUMBER = r"[0-9]+(?:\.[0-9]+)?"


def clock_seconds(clock: str) -> Fraction:
    seconds = Fraction(0)
    for part in clock.replace(",", ".").split(":"):
        seconds = seconds * 60 + Fraction(part)
    return seconds


def require_rate(fps: Fraction | None) -> Fraction:
    if fps is None:
        raise UsageError("a frame rate is needed: give --fps")
    return fps


def parse_time(text: str, fps: Fraction | None) -> Fraction:
    if re.fullmatch(FRAMES, text):
        return int(text[:-1]) / require_rate(fps)
    sign = -1 if text.startswith("-") else 1
    if match := re.fullmatch(rf"[+-]?({NUMBER})(s|ms)", text):
        return sign * Fraction(match[1]) * UNITS[match[2]]
    if match := re.fullmatch(r"[+-]?([0-9]+(?::[0-5][0-9]){1,2}(?:\.[0-9]+)?)", text):
        return sign * clock_seconds(match[1])
    raise ValueError(f"{text!r} is not a time")


def parse_factor(text: str) -> Fraction:
    if not re.fullmatch(rf"{NUMBER}|[0-9]+/0*[1-9][0-9]*", text) or not Fraction(text):
        raise ValueError(f"{text!r} is not a positive number")
    return Fraction(text)


def parse_count(text: str) -> int:
    if not re.fullmatch(r"0*[1-9][0-9]*", text):
        raise ValueError(f"{text!r} is not a positive whole number")
    return int(text)
