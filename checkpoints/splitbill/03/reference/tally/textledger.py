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


def priced(word: str) -> Fields:
    match = re.fullmatch("(?P<amount>.*)(?P<currency>[A-Z]{3})", word)
    return match.groupdict() if match else {"amount": word}


def sharing(words: list[str]) -> Fields:
    """What follows the amount of an expense."""
    fields: Fields = {}
    if words[:1] == ["over"]:
        fields["over"], words = words[1:3], words[3:]
    if words:
        require(words[0] == "for", "expected sharers")
        fields["for"] = sharers(words[1:])
    return fields


def details(words: list[str]) -> Fields:
    match words:
        case ["join" | "leave", *names]:
            return {"names": names}
        case ["expense" | "correct", label, payer, amount, *rest]:
            return {"id": label, "payer": payer, **priced(amount), **sharing(rest)}
        case ["pay", payer, payee, amount]:
            return {"from": payer, "to": payee, **priced(amount)}
        case ["refund", label, amount]:
            return {"id": label, "amount": amount}
        case ["refund", label, amount, "for", *names]:
            return {"id": label, "amount": amount, "names": names}
        case ["confirm", person, amount]:
            return {"name": person, **priced(amount)}
        case ["rate", *rest]:
            return quote(rest)
    raise ValueError("unknown form of entry")


def quote(words: list[str]) -> Fields:
    match words:
        case [source, target, factor]:
            return {"from": source, "to": target, "rate": factor}
        case [source, target, factor, "through", last]:
            return {"from": source, "to": target, "rate": factor, "through": last}
    raise ValueError("unknown form of rate")


def item(words: list[str]) -> Fields:
    match words:
        case ["item", amount, "for", *others]:
            return {"amount": amount, "for": sharers(others)}
    raise ValueError("unknown form of item")


def blocks(lines: list[str]) -> list[tuple[int, list[str], list[list[str]]]]:
    """Each entry's line number and words, with the words of the item lines under it."""
    found: list[tuple[int, list[str], list[list[str]]]] = []
    above: list[str] = []
    for number, line in enumerate(lines, 1):
        words = words_of(line)
        if words[:1] == ["item"] and above[1:2] in (["expense"], ["correct"]):
            found[-1][2].append(words)
        elif words:
            found.append((number, words, []))
            above = words
    return found


def read(lines: list[str]) -> tuple[list[Line], Faults]:
    result = []
    faults: Faults = {}
    for number, words, items in blocks(lines):
        with noting(faults, number):
            date, kind, *_ = words
            fields = {"date": date, "kind": kind, "items": [item(row) for row in items]}
            result.append(build(number, fields | details(words[1:])))
    return result, faults
