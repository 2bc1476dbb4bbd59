"""A layer as time passes."""

from .model import Layer
from .shifts import Shifts
from .staff import Worker
from .turns import lineups


class Rotation:
    """Must be asked at each edge of its shifts, in order of time."""

    def __init__(self, layer: Layer, horizon: int) -> None:
        self.layer = layer
        self.shifts = Shifts(layer, horizon)
        self.lineups = lineups(layer, self.shifts)
        self.shift: int | None = None
        self.keeper: str | None = None
        self.order: list[str] = []

    def lineup(self, now: int, staff: dict[str, Worker]) -> list[str]:
        """The members in the order they are offered. Empty while the layer is not active."""
        if now not in self.shifts.active:
            return []
        shift = self.shifts.at(now)
        if shift != self.shift:
            self.shift = shift
            self.keeper = None
            self.order = self.fair_order(shift, staff) if self.layer.fair else self.lineups[shift]
        return [self.keeper, *self.order] if self.keeper else self.order

    def fair_order(self, shift: int, staff: dict[str, Worker]) -> list[str]:
        begun = (roster.members for roster in reversed(self.layer.rosters) if roster.start <= shift)
        return sorted(next(begun, self.layer.members), key=lambda name: staff[name].claim())
