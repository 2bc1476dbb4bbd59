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
    features: dict[Release, dict[str, int]] = field(default_factory=dict)
    present: dict[str, tuple[Release, ...]] = field(default_factory=dict)
    dormant: list[tuple[Rule, Release]] = field(default_factory=list)
    queue: list[Demand] = field(default_factory=list)
    queued_by: dict[Release, tuple[Demand, ...]] = field(default_factory=dict)
    avoids: list[Demand] = field(default_factory=list)

    def add(self, release: Release, features: frozenset[str], level: int) -> "Selection":
        """A copy in which the release is picked and has the features on."""
        grown = Selection(*map(copy, vars(self).values()))
        if release not in self.levels:
            grown._pick(release, level)
        grown.features[release] = dict.fromkeys(features, level) | self.features.get(release, {})
        grown._awaken()
        return grown

    def has(self, release: Release, features: frozenset[str]) -> bool:
        return release in self.levels and features <= self.features[release].keys()

    def among(self, releases: list[Release]) -> list[Release]:
        return [release for release in releases if release in self.levels]

    def _pick(self, release: Release, level: int) -> None:
        self.levels[release] = level
        self.dormant += [(rule, release) for rule in release.rules]
        for name in [release.name, *(name for name, _ in release.provides)]:
            self.present[name] = (*self.present.get(name, ()), release)

    def _awaken(self) -> None:
        waiting, self.dormant = self.dormant, []
        for rule, owner in waiting:
            causes = {self.features[owner].get(feature) for feature in rule.when}
            causes.update(self._arrival(name, owner) for name in rule.beside)
            if None in causes:
                self.dormant.append((rule, owner))
            else:
                self._enforce(Demand(rule, owner, {self.levels[owner], *filter(None, causes)}))

    def _arrival(self, name: str, owner: Release) -> int | None:
        """The level from which another pick has gone by this name."""
        return next((self.levels[pick] for pick in self.present.get(name, ()) if pick is not owner), None)

    def _enforce(self, demand: Demand) -> None:
        if demand.rule.kind == "avoids":
            self.avoids.append(demand)
        else:
            self.queue.append(demand)
            self.queued_by[demand.owner] = (*self.queued_by.get(demand.owner, ()), demand)
