"""Finding the releases that meet a rule."""

from collections import defaultdict
from functools import cache

from .model import OldLock, Release, Rule


class Catalog:
    def __init__(self, releases: list[Release], old: OldLock) -> None:
        self.old = old
        self.meeting = cache(self.find_meeting)
        self.packages: dict[str, list[Release]] = defaultdict(list)
        for release in sorted(releases, key=lambda item: (item.version.final, item.version), reverse=True):
            if old.holds(release) or not release.withdrawn:
                self.packages[release.name].append(release)

    def options(self, need: Rule) -> list[Release]:
        """The releases to try for a need, in order."""
        if need.fixed:
            return [need.fixed]
        return sorted(self.meeting(need), key=self.old.holds, reverse=True)

    def find_meeting(self, rule: Rule) -> list[Release]:
        """Most preferred first."""
        return [
            release
            for release in self.packages[rule.name]
            if rule.accepts(release.version) and rule.features <= release.offers
        ]
