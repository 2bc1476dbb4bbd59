"""Reading and checking a plan."""

import json
from collections.abc import Container
from pathlib import Path

from .amendments import add_rosters, add_swaps
from .document import Node, PlanError, mark_repeats, optional
from .model import OVERRIDE, Layer, Person, Plan, Rates
from .rates import read_rates
from .values import (
    read_choice,
    read_count,
    read_duration,
    read_name,
    read_names,
    read_periods,
    read_span,
    read_windows,
    read_zone,
)
from .zones import UTC, Zone


def load(path: str) -> Plan:
    try:
        root = Node(json.loads(Path(path).read_bytes(), object_pairs_hook=mark_repeats))
    except (OSError, ValueError) as error:
        raise PlanError(f"plan: {error}") from error
    return Reader(root).plan()


class Reader:
    def __init__(self, root: Node) -> None:
        self.fields = root.fields("people layers", "overrides zones pay")
        zones = optional(self.fields, "zones", Node.entries, {})
        self.zones = {read_name(Node(name, node.path)): read_zone(node) for name, node in zones.items()}
        people = self.fields["people"].entries()
        self.people = {name: self.person(name, node, people) for name, node in people.items()}
        self.sources = {OVERRIDE}

    def plan(self) -> Plan:
        layers = [self.layer(node) for node in self.fields["layers"].items()]
        overrides = [self.override(node) for node in optional(self.fields, "overrides", Node.items, [])]
        rates = read_rates(self.fields["pay"], self.sources) if "pay" in self.fields else Rates()
        return Plan(rates, self.zones, self.people, layers + overrides)

    def zone(self, fields: dict[str, Node]) -> Zone:
        return self.zones[read_choice(fields["zone"], self.zones)] if "zone" in fields else UTC

    def person(self, name: str, node: Node, names: Container[str]) -> Person:
        fields = node.fields("", "mentors away off zone rest limit share carried hourly")
        if "limit" in fields and "rest" not in fields:
            raise node.child("rest").fault("needed with a limit")
        zone = self.zone(fields)
        return Person(
            name=read_name(Node(name, node.path)),
            zone=zone,
            away=read_periods(fields["away"], zone) if "away" in fields else [],
            off=optional(fields, "off", read_windows, []),
            mentors=set(read_names(fields["mentors"], names)) if "mentors" in fields else set(),
            rest=optional(fields, "rest", read_duration, 0),
            limit=optional(fields, "limit", read_duration, None),
            share=read_count(fields["share"], least=1) if "share" in fields else 100,
            carried=optional(fields, "carried", read_count, 0),
            hourly=optional(fields, "hourly", read_count, None),
        )

    def source(self, node: Node) -> str:
        name = read_name(node)
        if name in self.sources:
            raise node.fault("the name is taken")
        self.sources.add(name)
        return name

    def layer(self, node: Node) -> Layer:
        fields = node.fields("name members start shift", "quorum rosters swaps end windows zone assign")
        zone = self.zone(fields)
        follows_clock = fields["shift"].expect(str).endswith(("d", "w"))
        layer = Layer(
            name=self.source(fields["name"]),
            members=read_names(fields["members"], self.people),
            start=fields["start"].parse(zone.parse_time),
            zone=zone,
            fair="assign" in fields and read_choice(fields["assign"], ("turns", "fair")) == "fair",
            wall_start=fields["start"].parse(zone.parse_wall) if follows_clock else None,
            end=read_span(fields["start"], fields["end"], zone)[1] if "end" in fields else None,
            shift=read_duration(fields["shift"]),
            quorum=read_count(fields["quorum"], least=1) if "quorum" in fields else 1,
            windows=optional(fields, "windows", read_windows, []),
        )
        if layer.fair and "swaps" in fields:
            raise fields["swaps"].fault("a fair layer has no turns to swap")
        add_rosters(layer, optional(fields, "rosters", Node.items, []), self.people)
        add_swaps(layer, optional(fields, "swaps", Node.items, []))
        return layer

    def override(self, node: Node) -> Layer:
        fields = node.fields("person from to")
        person = read_choice(fields["person"], self.people)
        start, end = read_span(fields["from"], fields["to"], self.people[person].zone)
        return Layer(OVERRIDE, [person], start, end, end - start)
