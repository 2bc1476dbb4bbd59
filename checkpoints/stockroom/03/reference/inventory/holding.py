"""The stock of one item in one place."""

from bisect import bisect_left
from dataclasses import replace
from datetime import date

from inventory.cover import Cover, Promises
from inventory.lots import Lot, worth
from inventory.money import spread
from inventory.trail import Trail


class Refused(Exception):
    """The entry cannot be carried out."""


class Holding:
    def __init__(self, method: str, trail: Trail) -> None:
        self.method, self.trail = method, trail
        self.lots: list[Lot] = []  # oldest first
        self.qty = 0
        self.promises: Promises = {}  # earliest made first

    def free(self, promises: Promises) -> int:
        """How many units can be drawn while these covered promises are kept."""
        return self.qty - sum(promise.qty for promise in promises.values())

    def end_day(self, day: date) -> list[Lot]:
        """Drop what lasts no longer than this day, and return the expired lots."""
        expired = [lot for lot in self.lots if lot.expires <= day]
        self.lots = [lot for lot in self.lots if lot.expires > day]
        self.qty -= sum(lot.qty for lot in expired)
        self.promises = {key: promise for key, promise in self.promises.items() if promise.due > day}
        return expired

    def add(self, pieces: list[Lot]) -> None:
        for piece in pieces:
            self._merge(piece)
            self.qty += piece.qty
        if self.method == "average":
            shares = spread(worth(self.lots), [lot.qty for lot in self.lots])
            for lot, share in zip(self.lots, shares, strict=True):
                self.trail.keep(lot)
                lot.value = share

    def draw(self, qty: int, promises: Promises) -> list[Lot]:
        """The pieces taken, in the order of drawing, leaving the promises covered."""
        if qty > self.free(promises):
            raise Refused
        cover = Cover(self.lots, promises)
        self.qty -= qty
        pieces = []
        emptied = []
        for lot in reversed(self.lots) if self.method == "lifo" else self.lots:
            if not qty:
                break
            if taken := cover.claim(lot, qty):
                self.trail.keep(lot)
                pieces.append(lot.split_off(taken))
                qty -= taken
            if not lot.qty:
                emptied.append(lot)
        for lot in emptied:
            self.trail.remove(self.lots, self._index(lot))
        return pieces

    def _merge(self, piece: Lot) -> None:
        index = self._index(piece)
        if index < len(self.lots) and self.lots[index].serial == piece.serial:
            self.trail.keep(self.lots[index])
            self.lots[index].qty += piece.qty
            self.lots[index].value += piece.value
        else:
            self.trail.insert(self.lots, index, replace(piece))

    def _index(self, piece: Lot) -> int:
        return bisect_left(self.lots, piece.serial, key=lambda lot: lot.serial)
