"""Entries that stand or fall together."""

from dataclasses import dataclass
from datetime import date

from inventory.entries import Entry


@dataclass
class Batch:
    entries: list[Entry]

    def may_wait(self, day: date) -> bool:
        limits = [entry["until"] for entry in self.entries if "until" in entry.fields]
        return bool(limits) and day <= min(limits)


def batches(entries: list[Entry]) -> list[Batch]:
    """In the order of their first entries. An entry without a batch makes one of its own."""
    groups: dict[object, list[Entry]] = {}
    for entry in entries:
        key = (entry.date, entry["batch"]) if "batch" in entry.fields else entry.id
        groups.setdefault(key, []).append(entry)
    return [Batch(group) for group in groups.values()]
