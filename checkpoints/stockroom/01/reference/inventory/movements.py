"""Stock coming in and going out. Each function returns the entry's value."""

from inventory.entries import Entry
from inventory.ledger import Ledger
from inventory.lots import worth
from inventory.money import portion


def receive(ledger: Ledger, entry: Entry) -> int:
    ledger.trail.put(ledger.last_receipts, entry["item"], entry)
    return ledger.create_lot(entry, entry["qty"], entry["cost"])


def issue(ledger: Ledger, entry: Entry) -> int:
    return worth(ledger.holding_of(entry).draw(entry["qty"]))


def count(ledger: Ledger, entry: Entry) -> int:
    holding = ledger.holding_of(entry)
    surplus = entry["qty"] - holding.qty
    if surplus <= 0:
        return -worth(holding.draw(-surplus))
    receipt = ledger.last_receipts.get(entry["item"])
    return ledger.create_lot(
        entry, surplus, portion(receipt["cost"], surplus, receipt["qty"]) if receipt else 0
    )
