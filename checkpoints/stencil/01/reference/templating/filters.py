"""The filters."""

import re
from collections.abc import Callable

from templating.errors import Fault
from templating.values import Value, concat, require, written

SPACE = " \t\r\n"


def length(value: Value) -> int:
    require((str, list, dict), value)
    return len(value)


def upper(text: str) -> str:
    require((str,), text)
    return text.encode().upper().decode()


def trim(text: str) -> str:
    require((str,), text)
    return text[len(text) - len(text.lstrip(SPACE)) : len(text.rstrip(SPACE))]


def split(text: str, separator: str) -> list[str]:
    require((str,), text, separator)
    if not separator:
        raise Fault("value")
    parts = []
    start = 0
    for match in re.finditer(re.escape(separator), text):
        parts.append(text[start : match.start()])
        start = match.end()
    return [*parts, text[start:]]


def join(items: list[Value], separator: str) -> str:
    require((list,), items)
    require((str,), separator)
    return concat([part for item in items for part in (separator, written(item))][1:])


def replace(text: str, old: str, new: str) -> str:
    require((str,), new)
    return join(split(text, old), new)


def sort(items: list[Value]) -> list[Value]:
    require((list,), items)
    require((int, str), *items)
    return sorted(items)


# Each filter with its number of arguments.
FILTERS: dict[tuple[str, int], Callable[..., Value]] = {
    ("length", 0): length,
    ("upper", 0): upper,
    ("trim", 0): trim,
    ("split", 1): split,
    ("join", 1): join,
    ("replace", 2): replace,
    ("sort", 0): sort,
}
