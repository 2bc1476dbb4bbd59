"""Reading and checking a plan."""

import json
from pathlib import Path

from .amendments import add_rosters, add_swaps
from .document import Node, PlanError, mark_repeats, optional
from .model import OVERRIDE, Layer, Plan
from .times import parse_duration, parse_time
from .values import read_choice, read_name, read_names, read_span, read_windows


def load(path: str) -> Plan:
    try:
        root = Node(json.loads(Path(path).read_bytes(), object_pairs_hook=mark_repeats))
    except (OSError, ValueError) as error:
        raise PlanError(f"plan: {error}") from error
    return Reader(root).plan()


class Reader:
    def __init__(self, root: Node) -> None:
        self.fields = root.fields("people layers", "overrides")
        self.people = {
            name: self.person(name, node) for name, node in self.fields["people"].entries().items()
        }
        self.sources = {OVERRIDE}

    def plan(self) -> Plan:
        layers = [self.layer(node) for node in self.fields["layers"].items()]
        overrides = [self.override(node) for node in optional(self.fields, "overrides", Node.items, [])]
        return Plan(layers + overrides)

    def person(self, name: str, node: Node) -> str:
        node.fields("")
        return read_name(Node(name, node.path))

    def source(self, node: Node) -> str:
        name = read_name(node)
        if name in self.sources:
            raise node.fault("the name is taken")
        self.sources.add(name)
        return name

    def layer(self, node: Node) -> Layer:
        fields = node.fields("name members start shift", "rosters swaps end windows")
        layer = Layer(
            name=self.source(fields["name"]),
            members=read_names(fields["members"], self.people),
            start=fields["start"].parse(parse_time),
            end=read_span(fields["start"], fields["end"])[1] if "end" in fields else None,
            shift=fields["shift"].parse(parse_duration),
            windows=optional(fields, "windows", read_windows, []),
        )
        add_rosters(layer, optional(fields, "rosters", Node.items, []), self.people)
        add_swaps(layer, optional(fields, "swaps", Node.items, []))
        return layer

    def override(self, node: Node) -> Layer:
        fields = node.fields("person from to")
        person = read_choice(fields["person"], self.people)
        start, end = read_span(fields["from"], fields["to"])
        return Layer(OVERRIDE, [person], start, end, end - start)
