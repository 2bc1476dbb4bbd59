"""Carrying out a journal's entries."""

from datetime import date

from inventory.batches import batches
from inventory.journal import Journal
from inventory.ledger import Ledger
from inventory.schedule import Schedule


def replay(journal: Journal, as_of: date | None) -> Ledger:
    ledger = Ledger(journal)
    entries = [entry for entry in journal.entries.values() if entry.date <= (as_of or date.max)]
    Schedule(ledger).run(batches(entries), as_of or max((entry.date for entry in entries), default=date.min))
    return ledger
