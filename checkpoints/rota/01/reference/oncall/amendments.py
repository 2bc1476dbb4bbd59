"""Reading the rosters and swaps of a layer."""

from collections.abc import Container

from .document import Node
from .model import Layer, Roster
from .shifts import Shifts
from .times import parse_time
from .values import read_names


def add_rosters(layer: Layer, items: list[Node], people: Container[str]) -> None:
    previous = layer.start
    for item in items:
        fields = item.fields("from members")
        start = fields["from"].parse(parse_time)
        if start <= previous:
            raise fields["from"].fault("must be after the layer's start and the roster before")
        layer.rosters.append(Roster(start, read_names(fields["members"], people)))
        previous = start


def add_swaps(layer: Layer, items: list[Node]) -> None:
    swaps = [item.fields("give take") for item in items]
    layer.swaps = [(swap["give"].parse(parse_time), swap["take"].parse(parse_time)) for swap in swaps]
    active = Shifts(layer, layer.start).active
    for node in (node for swap in swaps for node in swap.values()):
        if node.parse(parse_time) not in active:
            raise node.fault("the layer is not active then")
