"""A plan, once it has been read."""

from dataclasses import dataclass, field

from .spans import Span, Window

OVERRIDE = "override"


@dataclass
class Person:
    name: str
    away: list[Span]
    off: list[Window]
    mentors: set[str]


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


@dataclass
class Plan:
    people: dict[str, Person]
    layers: list[Layer]
    """Weakest first. An override is a layer with one shift."""
