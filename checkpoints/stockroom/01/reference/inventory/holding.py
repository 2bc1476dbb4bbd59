"""The stock of one item."""

from bisect import bisect_left
from dataclasses import replace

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

    def add(self, pieces: list[Lot]) -> None:
        for piece in pieces:
            self.trail.insert(self.lots, self._index(piece), replace(piece))
            self.qty += piece.qty
        if self.method == "average":
            shares = spread(worth(self.lots), [lot.qty for lot in self.lots])
            for lot, share in zip(self.lots, shares, strict=True):
                self.trail.keep(lot)
                lot.value = share

    def draw(self, qty: int) -> list[Lot]:
        """The pieces taken, in the order of drawing."""
        if qty > self.qty:
            raise Refused
        self.qty -= qty
        pieces = []
        emptied = []
        for lot in reversed(self.lots) if self.method == "lifo" else self.lots:
            if not qty:
                break
            if taken := min(qty, lot.qty):
                self.trail.keep(lot)
                pieces.append(lot.split_off(taken))
                qty -= taken
            if not lot.qty:
                emptied.append(lot)
        for lot in emptied:
            self.trail.remove(self.lots, self._index(lot))
        return pieces

    def _index(self, piece: Lot) -> int:
        return bisect_left(self.lots, piece.serial, key=lambda lot: lot.serial)
