"""What makes a solution the best."""

from collections.abc import Collection
from contextlib import suppress

from .catalog import Catalog
from .minimise import minimise
from .model import Release
from .search import Cost, NoSolution, Search
from .selection import Selection


def upgrade(catalog: Catalog, manifest: Release, names: list[str]) -> None:
    """Fixes the manifest's need for each name to the best release that has a solution."""
    first_needs = {need.name: need for need in reversed(manifest.rules) if need.kind == "needs"}
    if unknown := set(names) - first_needs.keys():
        raise ValueError(f"the manifest does not need {min(unknown)}")
    for name in dict.fromkeys(names):
        need = first_needs[name]
        for release in catalog.meeting(need):
            need.fixed = release
            with suppress(NoSolution):
                Search(catalog, {}).run(manifest)
                break


def resolve(catalog: Catalog, manifest: Release) -> Selection:
    def changes(releases: Collection[Release]) -> Cost:
        picks = list(filter(catalog.old.is_changed_by, releases))
        return Cost(len(picks), picks)

    return minimise(catalog, manifest, [changes])
