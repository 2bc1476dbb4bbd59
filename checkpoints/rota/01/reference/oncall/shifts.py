"""When a layer is active, and in which shift."""

from bisect import bisect

from .model import Layer
from .spans import Spans, openings


class Shifts:
    """Known up to a horizon, and as far as the layer's swaps reach. A shift goes by its start."""

    def __init__(self, layer: Layer, horizon: int) -> None:
        horizon = max([horizon, *(max(swap) + 1 for swap in layer.swaps)])
        end = min(horizon, layer.end or horizon)
        self.starts = list(range(layer.start, end, layer.shift))
        spans = openings(layer.windows, layer.start, end) if layer.windows else [(layer.start, end)]
        self.active = Spans((max(opens, layer.start), min(closes, end)) for opens, closes in spans)
        self.edges = [*self.starts, *self.active.edges]

    def at(self, time: int) -> int:
        return self.starts[bisect(self.starts, time) - 1]

    def used(self) -> list[int]:
        """The shifts in which the layer is ever active."""
        return sorted({self.at(time) for time in self.edges if time in self.active})
