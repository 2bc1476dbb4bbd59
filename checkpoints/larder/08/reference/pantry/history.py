"""The committed records, arranged for lookup."""

from bisect import bisect_right
from copy import copy

from .errors import CommandError, CorruptError
from .model import Changes, Item, Record, Slot, live


class History:
    def __init__(self) -> None:
        self.rev = 0
        self.at = 0
        self.latest: Changes = {}
        self.records: dict[int, Record] = {}
        self.writes: dict[Slot, list[int]] = {}

    def copy(self) -> "History":
        twin = copy(self)
        twin.latest = self.latest.copy()
        twin.records = self.records.copy()
        twin.writes = {slot: revs.copy() for slot, revs in self.writes.items()}
        return twin

    def add(self, record: Record) -> None:
        if record.base != self.rev or record.rev <= record.base:
            raise CorruptError("revisions out of sequence")
        self.rev = record.rev
        self.at = record.at
        self.latest.update(record.changes)
        self.records[record.rev] = record
        for slot in record.changes:
            self.writes.setdefault(slot, []).append(record.rev)

    def time_of(self, rev: int) -> int:
        """The clock of a revision, which must be readable."""
        if rev > self.rev:
            raise CommandError("range")
        if rev and rev not in self.records:
            raise CommandError("gone")
        return self.records[rev].at if rev else 0

    def item(self, slot: Slot, rev: int) -> Item | None:
        """What the file held in a slot at a revision, expired or not."""
        writes = self.writes.get(slot, [])
        count = bisect_right(writes, rev)
        return self.records[writes[count - 1]].changes[slot] if count else None

    def expired(self, now: int) -> Changes:
        """The removal of each key that is still in the file past its deadline."""
        return {slot: None for slot, item in self.latest.items() if item and not live(item, now)}
