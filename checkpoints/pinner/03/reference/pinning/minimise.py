"""Finding the cheapest solution, by searching again and again.

Wants never lower a cost, so only the last search grants them. By then it is known which packages may bear
a cost, and a want that would spend it elsewhere is given up without trying it beside every other want.
"""

from contextlib import suppress
from dataclasses import dataclass, field

from .catalog import Catalog
from .model import Release
from .search import Cost, Measure, NoSolution, Search
from .selection import Selection

Limits = dict[Measure, int]


def among(names: set[str], measure: Measure) -> Measure:
    return lambda picks: measure([pick for pick in picks if pick.name in names])


def outside(names: set[str], measure: Measure) -> Measure:
    return lambda picks: measure([pick for pick in picks if pick.name not in names])


@dataclass
class Budget:
    """Finds the least cost by one measure, within the limits of the earlier ones."""

    catalog: Catalog
    manifest: Release
    earlier: Limits
    measure: Measure
    troubled: set[str] = field(default_factory=set)

    def solve(self, limits: Limits) -> Cost:
        """The cost of some solution. A package may bear a cost only once it has been part of a failure."""
        while True:
            thrifty = {outside(self.troubled, self.measure): 0, **self.earlier, **limits}
            try:
                return self.measure(Search(self.catalog, thrifty).run(self.manifest).levels)
            except NoSolution as failure:
                if failure.args[0] <= self.troubled:
                    raise
                self.troubled |= failure.args[0]

    def cheapest(self) -> Cost:
        first = self.measure(Search(self.catalog, self.earlier).run(self.manifest).levels)
        for amount in range(first.amount):
            with suppress(NoSolution):
                return self.solve({self.measure: amount})
        return first

    def tightest(self) -> Limits:
        """Limits that only the cheapest solutions keep: their cost, and none of it in other packages."""
        amount, picks = self.cheapest()
        bearers: set[str] = set()
        with suppress(NoSolution):
            while picks:
                bearers.update(pick.name for pick in picks)
                picks = self.solve({among(bearers, self.measure): amount - 1, self.measure: amount}).picks
        return {outside(bearers, self.measure): 0, self.measure: amount}


def minimise(catalog: Catalog, manifest: Release, measures: list[Measure]) -> Selection:
    """The first solution among those with the least cost, earlier measures counting most."""
    limits: Limits = {}
    for measure in measures:
        limits |= Budget(catalog, manifest, limits, measure).tightest()
    return Search(catalog, limits, grant_wants=True).run(manifest)
