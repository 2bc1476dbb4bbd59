"""Finding the releases that meet a rule."""

from collections import defaultdict
from functools import cache

from .model import Release, Rule


class Catalog:
    def __init__(self, releases: list[Release]) -> None:
        self.meeting = cache(self.find_meeting)
        self.packages: dict[str, list[Release]] = defaultdict(list)
        for release in sorted(releases, key=lambda item: (item.version.final, item.version), reverse=True):
            self.packages[release.name].append(release)

    def find_meeting(self, rule: Rule) -> list[Release]:
        """Most preferred first."""
        return [
            release
            for release in self.packages[rule.name]
            if rule.accepts(release.version) and rule.features <= release.offers
        ]
