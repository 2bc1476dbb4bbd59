"""Names and numbers as ballot files write them."""

import re
from fractions import Fraction

from election.errors import TallyError

NAME = re.compile("[A-Za-z0-9 _-]+")


def trim(text: str) -> str:
    return text.strip(" \t")


def name_key(text: str) -> str:
    """The form in which a well-formed name is compared."""
    if not NAME.fullmatch(name := trim(text)):
        raise TallyError(f"{name!r} is not a well-formed name")
    return name.lower()


def positive(text: str) -> int:
    if not re.fullmatch("0*[1-9][0-9]*", text):
        raise TallyError(f"{text!r} is not a positive whole number")
    return int(text)


def percentage(text: str) -> Fraction:
    match = re.fullmatch(r"([0-9]+(?:\.[0-9]+)?)[ \t]*%", text)
    if not match or (part := Fraction(match[1]) / 100) > 1:
        raise TallyError(f"{text!r} is not a percentage from 0% to 100%")
    return part
