"""A plan, once it has been read."""

from dataclasses import dataclass, field

from .spans import Window

OVERRIDE = "override"


@dataclass
class Roster:
    start: int
    members: list[str]


@dataclass
class Layer:
    name: str
    members: list[str]
    start: int
    end: int | None
    shift: int
    rosters: list[Roster] = field(default_factory=list)
    swaps: list[tuple[int, int]] = field(default_factory=list)
    windows: list[Window] = field(default_factory=list)


@dataclass
class Plan:
    layers: list[Layer]
    """Weakest first. An override is a layer with one shift."""
