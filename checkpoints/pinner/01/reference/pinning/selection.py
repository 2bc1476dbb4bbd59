"""The picks so far. A level is the number of the choice that did something; the manifest has 0."""

from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple

from .model import Release, Rule


class Demand(NamedTuple):
    """A rule in force, and the levels that put it in force."""

    rule: Rule
    owner: Release
    causes: set[int]


@dataclass
class Selection:
    levels: dict[Release, int] = field(default_factory=dict)
    queue: list[Demand] = field(default_factory=list)
    queued_by: dict[Release, tuple[Demand, ...]] = field(default_factory=dict)
    avoids: list[Demand] = field(default_factory=list)

    def add(self, release: Release, level: int) -> "Selection":
        """A copy in which the release is picked."""
        grown = Selection(*map(copy, vars(self).values()))
        grown.levels[release] = level
        for rule in release.rules:
            grown._enforce(Demand(rule, release, {level}))
        return grown

    def among(self, releases: list[Release]) -> list[Release]:
        return [release for release in releases if release in self.levels]

    def _enforce(self, demand: Demand) -> None:
        if demand.rule.kind == "avoids":
            self.avoids.append(demand)
        else:
            self.queue.append(demand)
            self.queued_by[demand.owner] = (*self.queued_by.get(demand.owner, ()), demand)
