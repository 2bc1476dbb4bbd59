"""Finding the releases that meet a rule."""

from collections import defaultdict
from functools import cache

from .model import OldLock, Release, Rule
from .versions import Version


class Catalog:
    def __init__(self, releases: list[Release], old: OldLock) -> None:
        self.old = old
        self.meeting = cache(self.find_meeting)
        self.packages: dict[str, list[Release]] = defaultdict(list)
        self.provisions: dict[str, list[tuple[Version, Release]]] = defaultdict(list)
        preferred = sorted(releases, key=lambda item: (item.version.final, item.version), reverse=True)
        for release in sorted(preferred, key=lambda item: item.name):
            if old.holds(release) or not release.withdrawn:
                self.packages[release.name].append(release)
                for name, version in release.provides:
                    self.provisions[name].append((version, release))

    def options(self, need: Rule) -> list[Release]:
        """The releases to try for a need, in order."""
        if need.fixed:
            return [need.fixed]
        return sorted(self.meeting(need), key=self.old.holds, reverse=True)

    def find_meeting(self, rule: Rule) -> list[Release]:
        """Most preferred first."""
        own = [release for release in self.packages[rule.name] if rule.accepts(release.version)]
        if rule.features:
            return [release for release in own if rule.features <= release.offers]
        return own + self.providers(rule)

    def providers(self, rule: Rule) -> list[Release]:
        ranked = sorted(self.provisions[rule.name], key=lambda provision: provision[0], reverse=True)
        return list(dict.fromkeys(release for version, release in ranked if rule.accepts(version)))
