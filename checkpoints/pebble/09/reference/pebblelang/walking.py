"""What loops and built-in functions can walk."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from .cleanup import finish
from .containers import List, Map
from .errors import Position, Unwind, located
from .generators import Generator
from .values import Value, expect


def walk(source: Value) -> Iterator[Value]:
    if isinstance(source, List):
        return iter(list(source.items))
    if isinstance(source, Map):
        return iter([key for _, key in sorted(source.entries)])
    return iter(expect(source, "string", "generator"))


@contextmanager
def closing_if_left(source: Value, at: Position | None = None) -> Iterator[None]:
    """Wraps the handling of one item: closes a generator if that ends the walk."""

    def close(_: Unwind | None) -> None:
        with located(at) if at else nullcontext():
            source.close()

    try:
        yield
    except Unwind as reason:
        finish([close] if isinstance(source, Generator) else [], reason)
