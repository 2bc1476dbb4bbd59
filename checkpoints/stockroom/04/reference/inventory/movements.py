"""Stock coming in and going out. Each function returns the entry's value."""

from datetime import date

from inventory.entries import Entry
from inventory.holding import Refused
from inventory.ledger import Ledger
from inventory.lots import worth
from inventory.money import portion
from inventory.reservations import cancel_uncovered, draw_for


def receive(ledger: Ledger, entry: Entry) -> int:
    expires = entry.fields.get("expires", date.max)
    if entry.date > expires:
        raise Refused
    ledger.trail.put(ledger.last_receipts, entry["item"], entry)
    return ledger.create_lot(entry, entry["qty"], entry["cost"], expires)


def issue(ledger: Ledger, entry: Entry) -> int:
    ledger.issued[entry.id] = draw_for(ledger, entry)
    return worth(ledger.issued[entry.id])


def count(ledger: Ledger, entry: Entry) -> int:
    holding = ledger.holding_of(entry)
    surplus = entry["qty"] - holding.qty
    if surplus <= 0:
        pieces = holding.draw(-surplus, {})
        cancel_uncovered(holding)
        return -worth(pieces)
    receipt = ledger.last_receipts.get(entry["item"])
    return ledger.create_lot(
        entry, surplus, portion(receipt["cost"], surplus, receipt["qty"]) if receipt else 0
    )
