"""What happens by itself at the start of a day."""

import heapq
from collections.abc import Callable, Iterator
from datetime import date
from itertools import count

from inventory.trail import Trail


class Agenda:
    def __init__(self, trail: Trail) -> None:
        self._trail = trail
        self._numbers = count()
        self._queue: list[tuple[int, int]] = []  # a heap, with days as ordinals: they may lie past any date
        self._actions: dict[int, Callable[[], None]] = {}

    def plan(self, since: date, days: int, action: Callable[[], None]) -> None:
        number = next(self._numbers)
        heapq.heappush(self._queue, (since.toordinal() + days, number))
        self._trail.put(self._actions, number, action)

    def busy_days(self, last: date) -> Iterator[date]:
        """Each must be started before the next is asked for."""
        while self._queue and self._queue[0][0] <= last.toordinal():
            yield date.fromordinal(self._queue[0][0])

    def start(self, day: date) -> None:
        while self._queue and self._queue[0][0] == day.toordinal():
            if action := self._actions.pop(heapq.heappop(self._queue)[-1], None):
                action()
