"""Finding the cheapest solution, by searching again and again.

The cost is split into shares: separate groups of packages, each with an amount that every solution spends
there. So a choice that overspends in one group is refused at once, whatever is still to come in the others.
Wants never lower a cost, so only the last search grants them.
"""

from collections.abc import Set
from contextlib import suppress
from dataclasses import dataclass, field

from .catalog import Catalog
from .model import Release
from .search import Measure, NoSolution, Search
from .selection import Selection

Limits = dict[Measure, int]


def among(names: Set[str], measure: Measure) -> Measure:
    return lambda picks: measure([pick for pick in picks if pick.name in names])


def outside(names: Set[str], measure: Measure) -> Measure:
    return lambda picks: measure([pick for pick in picks if pick.name not in names])


@dataclass
class Budget:
    """Finds the least cost by one measure, within the limits of the earlier ones."""

    catalog: Catalog
    manifest: Release
    earlier: Limits
    measure: Measure
    shares: dict[frozenset[str], int] = field(default_factory=dict)

    def limits(self) -> Limits:
        """Each group may spend its share, and other packages nothing."""
        allowed = {among(group, self.measure): amount for group, amount in self.shares.items()}
        return {outside(frozenset().union(*self.shares), self.measure): 0, **self.earlier, **allowed}

    def solve(self, further: Limits) -> Selection:
        return Search(self.catalog, self.limits() | further).run(self.manifest)

    def widen(self, refused: set[str]) -> None:
        """These packages and their groups cannot all keep to their shares, so together they need one more."""
        groups = [group for group in self.shares if group & refused]
        amount = sum(self.shares.pop(group) for group in groups)
        self.shares[frozenset(refused).union(*groups)] = amount + 1

    def cheapest(self) -> Selection:
        while True:
            try:
                return self.solve({})
            except NoSolution as failure:
                self.widen(failure.args[0])

    def narrow(self, group: frozenset[str], solution: Selection) -> None:
        """Leaves in the group only the packages that bear a cost in some cheapest solution."""
        bearers: set[str] = set()
        with suppress(NoSolution):
            while True:
                bearers.update(pick.name for pick in among(group, self.measure)(solution.levels).picks)
                solution = self.solve({among(bearers, self.measure): self.shares[group] - 1})
        self.shares[frozenset(bearers)] = self.shares.pop(group)

    def tightest(self) -> Limits:
        """Limits that just the cheapest solutions keep. A share of one is quick to try everywhere."""
        solution = self.cheapest()
        for group in [group for group, amount in self.shares.items() if amount > 1]:
            self.narrow(group, solution)
        return self.limits()


def minimise(catalog: Catalog, manifest: Release, measures: list[Measure]) -> Selection:
    """The first solution among those with the least cost, earlier measures counting most."""
    Search(catalog, {}).run(manifest)  # Without any solution, no share would ever be enough.
    limits: Limits = {}
    for measure in measures:
        limits = Budget(catalog, manifest, limits, measure).tightest()
    return Search(catalog, limits, grant_wants=True).run(manifest)
