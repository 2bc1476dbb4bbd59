"""A plan, once it has been read."""

from dataclasses import dataclass, field

from .spans import Span, Window
from .zones import UTC, Zone

OVERRIDE = "override"


@dataclass
class Person:
    name: str
    zone: Zone
    away: list[Span]
    off: list[Window]
    mentors: set[str]
    rest: int
    limit: int | None
    share: int
    carried: int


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
    quorum: int = 1
    rosters: list[Roster] = field(default_factory=list)
    swaps: list[tuple[int, int]] = field(default_factory=list)
    windows: list[Window] = field(default_factory=list)
    zone: Zone = field(default_factory=lambda: UTC)
    fair: bool = False
    wall_start: int | None = None
    """The reading that shifts are counted from, if they follow the clock."""


@dataclass
class Plan:
    zones: dict[str, Zone]
    people: dict[str, Person]
    layers: list[Layer]
    """Weakest first. An override is a layer with one shift."""
