"""A layer as time passes."""

from .model import Layer
from .shifts import Shifts
from .turns import lineups


class Rotation:
    def __init__(self, layer: Layer, horizon: int) -> None:
        self.layer = layer
        self.shifts = Shifts(layer, horizon)
        self.lineups = lineups(layer, self.shifts)

    def lineup(self, now: int) -> list[str]:
        """The members in the order they are offered. Empty while the layer is not active."""
        return self.lineups[self.shifts.at(now)] if now in self.shifts.active else []
