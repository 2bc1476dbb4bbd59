"""The JSON Lines form of a ledger."""

import json
from typing import Any

from .entries import Fields, Line, build
from .errors import Faults, noting, require


def members(pairs: list[tuple[str, Any]]) -> Fields:
    fields = dict(pairs)
    require(len(fields) == len(pairs), "a key is repeated")
    return fields


def refuse(constant: str) -> None:
    raise ValueError(f"{constant} is not JSON")


def parse(number: int, line: str) -> Line:
    fields = json.loads(
        line, parse_int=str, parse_float=str, parse_constant=refuse, object_pairs_hook=members
    )
    try:
        return build(number, fields)
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError(f"a member is missing or wrong: {error}") from error


def read(lines: list[str]) -> tuple[list[Line], Faults]:
    result = []
    faults: Faults = {}
    for number, line in enumerate(lines, 1):
        if line.strip(" \t"):
            with noting(faults, number):
                result.append(parse(number, line))
    return result, faults
