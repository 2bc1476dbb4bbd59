"""Issued units coming back."""

from inventory.entries import Entry
from inventory.holding import Refused
from inventory.ledger import Ledger
from inventory.lots import Lot, worth
from inventory.trail import Trail


def take_back(ledger: Ledger, entry: Entry) -> int:
    issue = ledger.earlier(entry["of"])
    item, at = issue["item"], entry.fields.get("at", issue.at)
    pieces = _last_drawn(ledger.issued[issue.id], entry["qty"], ledger.trail)
    for piece in pieces:
        if piece.expires < entry.date:
            ledger.write_off(item, at, piece)
    if usable := [piece for piece in pieces if piece.expires >= entry.date]:
        ledger.add(item, at, usable)
    return worth(pieces)


def _last_drawn(issued: list[Lot], qty: int, trail: Trail) -> list[Lot]:
    if qty > sum(piece.qty for piece in issued):
        raise Refused
    pieces = []
    for piece in reversed(issued):
        if taken := min(qty, piece.qty):
            trail.keep(piece)
            pieces.append(piece.split_off(taken))
            qty -= taken
    return pieces
