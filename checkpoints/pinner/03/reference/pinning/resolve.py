"""Finding the best solution, by searching again and again."""

from contextlib import suppress

from .catalog import Catalog
from .model import Release
from .search import Cost, Measure, NoSolution, Search
from .selection import Selection


def upgrade(catalog: Catalog, manifest: Release, names: list[str]) -> None:
    """Fixes the manifest's need for each name to the best release that has a solution."""
    first_needs = {need.name: need for need in reversed(manifest.rules) if need.kind == "needs"}
    if unknown := set(names) - first_needs.keys():
        raise ValueError(f"the manifest does not need {min(unknown)}")
    for name in names:
        need = first_needs[name]
        for release in catalog.options(need):
            need.fixed = release
            with suppress(NoSolution):
                Search(catalog, {}).run(manifest)
                break


def resolve(catalog: Catalog, manifest: Release) -> Selection:
    def changes(selection: Selection) -> Cost:
        picks = list(filter(catalog.old.is_changed_by, selection.levels))
        return Cost(len(picks), picks)

    return minimise(catalog, manifest, [changes])


def minimise(catalog: Catalog, manifest: Release, measures: list[Measure]) -> Selection:
    """The first solution among those with the least cost, earlier measures counting most."""
    limits: dict[Measure, int] = {}
    best = Search(catalog, limits).run(manifest)
    for measure in measures:
        with suppress(NoSolution):
            while amount := measure(best).amount:
                best = Search(catalog, {**limits, measure: amount - 1}).run(manifest)
        limits[measure] = measure(best).amount
    return best
