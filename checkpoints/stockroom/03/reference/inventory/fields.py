"""The values that a journal holds. A malformed one raises ValueError."""

import re
from collections.abc import Callable
from datetime import date
from typing import Any


def _matching(pattern: str, text: str) -> str:
    if not re.fullmatch(pattern, text):
        raise ValueError(f"malformed value {text!r}")
    return text


def name(text: str) -> str:
    return _matching("[A-Za-z0-9_-]+", text)


def day(text: str) -> date:
    return date.fromisoformat(_matching("[0-9]{4}-[0-9]{2}-[0-9]{2}", text))


def quantity(text: str) -> int:
    return int(_matching("[0-9]+", text))


def positive(text: str) -> int:
    return int(_matching("0*[1-9][0-9]*", text))


def cents(text: str) -> int:
    whole, _, part = _matching(r"[0-9]+(\.[0-9][0-9]?)?", text).partition(".")
    return int(whole + part.ljust(2, "0"))


READERS: dict[str, Callable[[str], Any]] = {
    "batch": name,
    "until": day,
    "item": name,
    "qty": quantity,
    "cost": cents,
    "at": name,
    "to": name,
    "freight": cents,
    "days": positive,
    "of": name,
    "for": name,
    "expires": day,
    "due": day,
}
