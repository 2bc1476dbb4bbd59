"""Deciding when each batch is carried out."""

import heapq
from collections import defaultdict
from dataclasses import replace
from datetime import date

from inventory.actions import ACTIONS
from inventory.batches import Batch
from inventory.holding import Refused
from inventory.ledger import Ledger


class Schedule:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self._open: dict[int, Batch] = {}  # not carried out, by their place in the order
        self._blocked: defaultdict[str, set[int]] = defaultdict(set)  # by the items that they depend on
        self._worth_trying: list[int] = []  # a heap

    def run(self, batches: list[Batch], report_day: date) -> None:
        for number, batch in enumerate(batches):
            self._advance(batch.entries[0].date)
            self._open[number] = batch
            self._attempt(number)
            self._retry()
        self._advance(report_day)
        for batch in self._open.values():
            for entry in batch.entries:
                self.ledger.values[entry.id] = "waiting" if batch.may_wait(report_day) else "refused"

    def _advance(self, day: date) -> None:
        self.ledger.today = day

    def _attempt(self, number: int) -> None:
        ledger = self.ledger
        ledger.trail.clear()
        ledger.touched.clear()
        try:
            for written in self._open[number].entries:
                entry = replace(written, date=ledger.today)
                ledger.values[entry.id] = ACTIONS[entry.verb](ledger, entry)
        except Refused:
            ledger.trail.undo()
            for item in ledger.touched:
                self._blocked[item].add(number)
        else:
            del self._open[number]
            self._unblock()

    def _unblock(self) -> None:
        for item in self.ledger.touched:
            for number in self._blocked.pop(item, ()):
                heapq.heappush(self._worth_trying, number)

    def _retry(self) -> None:
        while self._worth_trying:
            number = heapq.heappop(self._worth_trying)
            if number in self._open and self._open[number].may_wait(self.ledger.today):
                self._attempt(number)
