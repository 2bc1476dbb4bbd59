"""Promising stock, and drawing around the promises."""

from inventory.cover import Cover, Promise, Promises
from inventory.entries import Entry
from inventory.holding import Holding, Refused
from inventory.ledger import Ledger
from inventory.lots import Lot


def reserve(ledger: Ledger, entry: Entry) -> int:
    holding = ledger.holding_of(entry)
    promises = {**holding.promises, entry.id: Promise(entry["qty"], entry["due"])}
    if entry.date > entry["due"] or not Cover(holding.lots, promises).holds():
        raise Refused
    holding.promises = promises
    ledger.watch(entry["due"], entry["item"], entry.at)
    return 0


def release(ledger: Ledger, entry: Entry) -> int:
    holding = ledger.holding_of(ledger.earlier(entry["of"]))
    holding.promises = dict(holding.promises)  # the old ones may have to be restored
    if not holding.promises.pop(entry["of"], None):
        raise Refused
    return 0


def draw_for(ledger: Ledger, entry: Entry) -> list[Lot]:
    """Draw an entry's units, using the reservation it names, if any."""
    holding = ledger.holding_of(entry)
    promises = dict(holding.promises)
    if used := entry.fields.get("for"):
        if used not in promises:
            raise Refused
        promises[used] = promises[used]._replace(qty=promises[used].qty - entry["qty"])
    promises = {key: promise for key, promise in promises.items() if promise.qty > 0}
    pieces = holding.draw(entry["qty"], promises)
    holding.promises = promises
    return pieces


def cancel_uncovered(holding: Holding) -> None:
    kept: Promises = {}
    for key, promise in holding.promises.items():
        if Cover(holding.lots, {**kept, key: promise}).holds():
            kept[key] = promise
    holding.promises = kept
