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


@dataclass(eq=False)
class Release:
    """The manifest is a release too."""

    name: str
    spelling: str
    version: Version
    rules: list[Rule] = field(default_factory=list)
