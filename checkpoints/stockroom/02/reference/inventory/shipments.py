"""Stock on its way between locations."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from inventory.entries import Entry
from inventory.holding import Refused
from inventory.ledger import TRANSIT, Ledger
from inventory.lots import Lot, worth
from inventory.money import spread


def ship(ledger: Ledger, entry: Entry) -> int:
    pieces = sorted(ledger.holding_of(entry).draw(entry["qty"]), key=lambda piece: piece.serial)
    shares = spread(entry.fields.get("freight", 0), [piece.qty for piece in pieces])
    for piece, share in zip(pieces, shares, strict=True):
        piece.value += share
    ledger.add(entry["item"], TRANSIT + entry.id, pieces)
    if "days" in entry.fields:
        ledger.agenda.plan(entry.date, entry["days"], partial(_arrive_unaided, ledger, entry))
    return worth(pieces)


def arrive(ledger: Ledger, entry: Entry) -> int:
    shipment = ledger.earlier(entry["of"])
    pieces = _unload(ledger, entry)
    ledger.add(shipment["item"], shipment["to"], pieces)
    return worth(pieces)


def _arrive_unaided(ledger: Ledger, shipment: Entry) -> None:
    with suppress(Refused):
        arrive(ledger, replace(shipment, fields={"of": shipment.id}))


def lose(ledger: Ledger, entry: Entry) -> int:
    return worth(_unload(ledger, entry))


def _unload(ledger: Ledger, entry: Entry) -> list[Lot]:
    shipment = ledger.earlier(entry["of"])
    load = ledger.holding(shipment["item"], TRANSIT + shipment.id)
    if not load.qty:
        raise Refused
    return load.draw(entry.fields.get("qty", load.qty))
