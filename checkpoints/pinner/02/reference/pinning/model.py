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


@dataclass(eq=False)
class Release:
    """The manifest is a release too."""

    name: str
    spelling: str
    version: Version
    usable: bool = True
    offers: set[str] = field(default_factory=set)
    rules: list[Rule] = field(default_factory=list)
