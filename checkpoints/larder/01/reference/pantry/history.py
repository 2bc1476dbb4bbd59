"""The committed records, arranged for lookup."""

from copy import copy

from .errors import CorruptError
from .model import Changes, Record


class History:
    def __init__(self) -> None:
        self.rev = 0
        self.latest: Changes = {}

    def copy(self) -> "History":
        twin = copy(self)
        twin.latest = self.latest.copy()
        return twin

    def add(self, record: Record) -> None:
        if record.rev != self.rev + 1:
            raise CorruptError("revisions out of sequence")
        self.rev = record.rev
        self.latest.update(record.changes)
