"""How wide text is on a terminal."""

import unicodedata

WIDE = 2


def character_width(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return WIDE if unicodedata.east_asian_width(character) in ("W", "F") else 1


def display_width(text: str) -> int:
    return sum(map(character_width, text))


def last_character(text: str) -> str:
    """The last one that has a width."""
    return next(filter(character_width, reversed(text)), " ")


def both_wide(before: str, after: str) -> bool:
    return character_width(after[0]) == WIDE and character_width(last_character(before)) == WIDE
