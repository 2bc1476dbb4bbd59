"""Releases and their rules, which are compared by identity."""

from dataclasses import dataclass, field

from .versions import Range, Version

MANIFEST = "."


@dataclass(eq=False)
class Rule:
    kind: str
    """The keyword of its line."""
    name: str
    accepts: Range
    features: frozenset[str] = frozenset()
    when: frozenset[str] = frozenset()
    """The features of its own release that put the rule in force."""
    beside: frozenset[str] = frozenset()
    """The packages that must be there as well."""
    fixed: "Release | None" = None
    """The only release that may be picked for this need."""
    text: str = ""
    place: int = 0
    """The manifest's rules count down from -1, so that they can be blamed like levels."""


@dataclass(eq=False)
class Release:
    """The manifest is a release too."""

    name: str
    spelling: str
    version: Version
    usable: bool = True
    withdrawn: bool = False
    single: bool = False
    provides: list[tuple[str, Version]] = field(default_factory=list)
    offers: set[str] = field(default_factory=set)
    rules: list[Rule] = field(default_factory=list)

    def excludes(self, sibling: "Release") -> bool:
        return self.single or sibling.single or self.version.series == sibling.version.series


@dataclass
class OldLock:
    versions: dict[str, set[Version]] = field(default_factory=dict)

    def holds(self, release: Release) -> bool:
        return release.version in self.versions.get(release.name, ())

    def is_changed_by(self, release: Release) -> bool:
        return release.name in self.versions and not self.holds(release)
