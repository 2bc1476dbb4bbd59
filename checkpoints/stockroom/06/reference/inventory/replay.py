"""Carrying out a journal's entries."""

from datetime import date

from inventory.batches import batches
from inventory.corrections import Corrected
from inventory.journal import Journal
from inventory.ledger import Ledger
from inventory.schedule import Schedule


def replay(journal: Journal, corrected: Corrected, at_least_to: date | None) -> Ledger:
    ledger = Ledger(journal)
    settled = corrected.values
    ledger.values = {entry.id: settled[entry.id] for entry in corrected.entries if entry.id in settled}
    movements = [entry for entry in corrected.entries if entry.id not in settled]
    report_day = max([at_least_to or date.min, *(entry.date for entry in corrected.entries)])
    Schedule(ledger).run(batches(movements), report_day)
    return ledger
