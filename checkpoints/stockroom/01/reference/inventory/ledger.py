"""The state that entries work on."""

from datetime import date
from itertools import count

from inventory.entries import Entry
from inventory.holding import Holding
from inventory.journal import Journal
from inventory.lots import Lot, worth
from inventory.trail import Trail


class Ledger:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.today = date.min
        self.trail = Trail()
        self.touched: set[str] = set()  # the items that the current step has looked at
        self.holdings: dict[str, Holding] = {}
        self.last_receipts: dict[str, Entry] = {}
        self.values: dict[str, int | str] = {}
        self._serials = count()

    def holding(self, item: str) -> Holding:
        holding = self.holdings.setdefault(item, Holding(self.journal.methods.get(item, "fifo"), self.trail))
        self.touched.add(item)
        self.trail.keep(holding)
        return holding

    def holding_of(self, entry: Entry) -> Holding:
        return self.holding(entry["item"])

    def create_lot(self, entry: Entry, qty: int, value: int) -> int:
        self.holding_of(entry).add([Lot(entry.id, next(self._serials), qty, value)])
        return value

    def total(self) -> int:
        return sum(worth(holding.lots) for holding in self.holdings.values())
