"""The text form of a ledger."""

import re

from .entries import Fields, Line, build
from .errors import Faults, noting, require


def words_of(line: str) -> list[str]:
    return re.findall("[^ \t]+", line.partition("#")[0])


def sharers(words: list[str]) -> dict[str, str]:
    parts = (word.partition("*") for word in words)
    weights = {who: weight if star else "1" for who, star, weight in parts}
    require(len(weights) == len(words), "a sharer is listed twice")
    return weights


def sharing(words: list[str]) -> Fields:
    """What follows the amount of an expense."""
    fields: Fields = {}
    if words[:1] == ["over"]:
        fields["over"], words = words[1:3], words[3:]
    require(words[:1] == ["for"], "expected sharers")
    return fields | {"for": sharers(words[1:])}


def details(words: list[str]) -> Fields:
    match words:
        case ["join" | "leave", *names]:
            return {"names": names}
        case ["expense", label, payer, amount, *rest]:
            return {"id": label, "payer": payer, "amount": amount, **sharing(rest)}
        case ["pay", payer, payee, amount]:
            return {"from": payer, "to": payee, "amount": amount}
    raise ValueError("unknown form of entry")


def read(lines: list[str]) -> tuple[list[Line], Faults]:
    result = []
    faults: Faults = {}
    for number, line in enumerate(lines, 1):
        if words := words_of(line):
            with noting(faults, number):
                date, kind, *_ = words
                result.append(build(number, {"date": date, "kind": kind, **details(words[1:])}))
    return result, faults
