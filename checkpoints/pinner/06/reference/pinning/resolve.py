"""What makes a solution the best."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress

from .catalog import Catalog
from .minimise import minimise
from .model import Release, Rule
from .search import Cost, NoSolution, Search
from .selection import Selection


def needs_named(manifest: Release, names: list[str]) -> list[Rule]:
    first_needs = {need.name: need for need in reversed(manifest.rules) if need.kind == "needs"}
    if unknown := set(names) - first_needs.keys():
        raise ValueError(f"the manifest does not need {min(unknown)}")
    return [first_needs[name] for name in dict.fromkeys(names)]


def upgrade(catalog: Catalog, manifest: Release, needs: list[Rule]) -> None:
    """Fixes each of these needs to the best release that has a solution."""
    for need in needs:
        for release in catalog.meeting(need):
            need.fixed = release
            with suppress(NoSolution):
                Search(catalog, {}).run(manifest)
                break


def extra_copies(releases: Collection[Release]) -> Cost:
    copies = Counter(release.name for release in releases)
    picks = [release for release in releases if copies[release.name] > 1]
    return Cost(len(releases) - len(copies), picks)


def resolve(catalog: Catalog, manifest: Release) -> Selection:
    def changes(releases: Collection[Release]) -> Cost:
        picks = list(filter(catalog.old.is_changed_by, releases))
        return Cost(len(picks), picks)

    return minimise(catalog, manifest, [extra_copies, changes])
