"""The lines of a cue on one line of a file."""

import re


def split(text: str) -> list[str]:
    """The parts between bars, still escaped."""
    return re.findall(r"(?:\\.|[^|])+", text)


def tokens(part: str, mark: str) -> list[tuple[str, str]]:
    """Pairs with one half filled: the inside of a mark, or a character with its backslash if it has one."""
    return re.findall(rf"<({mark})>|(\\?.)", part)


def escape(text: str, special: str) -> str:
    """Puts a backslash wherever the pattern matches."""
    return re.sub(f"(?={special})", r"\\", text)


def join(lines: tuple[str, ...]) -> str:
    """A backslash at the very end needs no other."""
    return "|".join(lines).removesuffix("\\")
