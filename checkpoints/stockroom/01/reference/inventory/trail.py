"""Taking changes back."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Trail:
    """How to undo each change since it was last cleared."""

    def __init__(self) -> None:
        self._steps: list[Callable[[], object]] = []

    def keep(self, thing: object) -> None:
        """Remember the attributes of something that is about to change."""
        self._steps.append(partial(vars(thing).update, vars(thing).copy()))

    def put(self, mapping: dict[K, V], key: K, value: V) -> None:
        restore = (
            partial(mapping.update, {key: mapping[key]}) if key in mapping else partial(mapping.pop, key)
        )
        self._steps.append(restore)
        mapping[key] = value

    def insert(self, items: list[V], index: int, item: V) -> None:
        items.insert(index, item)
        self._steps.append(partial(items.pop, index))

    def remove(self, items: list[V], index: int) -> None:
        self._steps.append(partial(items.insert, index, items.pop(index)))

    def clear(self) -> None:
        self._steps.clear()

    def undo(self) -> None:
        while self._steps:
            self._steps.pop()()
