"""The built-in functions."""

import re
from collections.abc import Callable

from . import calls
from .containers import List, Map
from .errors import PebbleError
from .numerals import LITERAL, read_number
from .text import show
from .values import Builtin, Value, expect, key_of, type_name, whole
from .walking import walk


def length(value: Value) -> int:
    return value.size() if isinstance(value, List | Map) else len(expect(value, "string"))


def number(text: Value) -> Value:
    match = re.fullmatch(rf"(-?)({LITERAL})", expect(text, "string"))
    if not match:
        raise PebbleError("value", "not a number")
    size = read_number(match[2])
    return -size if match[1] else size


def map_items(source: Value, function: Value) -> List:
    expect(function, "function")
    results = []
    for item in walk(source):
        results.append(calls.call(function, [item], {}))
    return List(results)


def sort(source: Value, function: Value) -> List:
    expect(function, "function")
    items = list(walk(source))
    keys = [calls.call(function, [item], {}) for item in items]
    ranked = sorted((key_of(key), index) for index, key in enumerate(keys))
    return List([items[index] for _, index in ranked])


FUNCTIONS: dict[str, Callable[..., Value]] = {
    "len": length,
    "str": show,
    "type": type_name,
    "num": number,
    "push": lambda items, value: expect(items, "list").push(value),
    "pop": lambda items: expect(items, "list").pop(),
    "has": lambda table, key: expect(table, "map").has(key_of(key)),
    "remove": lambda table, key: expect(table, "map").remove(key_of(key)),
    "range": lambda start, stop: List(list(range(whole(start), whole(stop)))),
    "list": lambda source: List(list(walk(source))),
    "map": map_items,
    "sort": sort,
}
BUILTINS = {name: Builtin(name, function) for name, function in FUNCTIONS.items()}
