"""What loops and built-in functions can walk."""

from collections.abc import Iterator

from .containers import List, Map
from .values import Value, expect


def walk(source: Value) -> Iterator[Value]:
    if isinstance(source, List):
        return iter(list(source.items))
    if isinstance(source, Map):
        return iter([key for _, key in sorted(source.entries)])
    return iter(expect(source, "string"))
