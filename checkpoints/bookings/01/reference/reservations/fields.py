"""Checking what clients send. A parser raises ValueError or TypeError for a bad value."""

import json
import math
import re
from collections.abc import Callable, Container, Iterable, Mapping
from datetime import datetime
from typing import Any

from .messages import Json, Request, invalid

Parser = Callable[[Any], Any]


def require(condition: object) -> None:
    if not condition:
        raise ValueError


def integer(least: int, most: float = math.inf) -> Parser:
    def parse(value: Any) -> Any:
        require(type(value) is int and least <= value <= most)
        return value

    return parse


def text(value: Any) -> Any:
    require(isinstance(value, str))
    return value


def boolean(value: Any) -> Any:
    require(isinstance(value, bool))
    return value


def one_of(known: Container[str]) -> Parser:
    def parse(value: Any) -> Any:
        require(value in known)
        return value

    return parse


def time(value: Any) -> datetime:
    require(re.fullmatch(r"2\d{3}-\d\d-\d\dT\d\d:\d\d", value))
    return datetime.fromisoformat(value)


def parse_fields(values: Json, parsers: Mapping[str, Parser], required: Iterable[str] = ()) -> Json:
    parsed = {}
    for name in dict.fromkeys([*values, *required]):
        try:
            parsed[name] = parsers[name](values[name])
        except (KeyError, ValueError, TypeError) as error:
            raise invalid(name) from error
    return parsed


def read_body(request: Request, parsers: Mapping[str, Parser], required: Iterable[str] = ()) -> Json:
    try:
        values = json.loads(request.body)
        require(isinstance(values, dict))
    except ValueError as error:
        raise invalid("body") from error
    return parse_fields(values, parsers, required)


def read_query(request: Request, parsers: Mapping[str, Parser], required: Iterable[str] = ()) -> Json:
    known = {name: value for name, value in request.query.items() if name in parsers}
    return parse_fields(known, parsers, required)


def check_period(start: datetime, end: datetime, name: str = "end") -> None:
    if end <= start:
        raise invalid(name)


def read_period(request: Request, required: Iterable[str] = ()) -> tuple[datetime, datetime]:
    query = read_query(request, {"from": time, "to": time}, required)
    start, end = query.get("from", datetime.min), query.get("to", datetime.max)
    check_period(start, end, "to")
    return start, end


def numeral(least: int, most: float = math.inf) -> Parser:
    """An integer in a query."""

    def parse(value: str) -> Any:
        require(value.isascii() and value.isdecimal())
        return integer(least, most)(int(value))

    return parse
