"""Dropping the fewest rules of a manifest. Rules are known here by their places."""

from collections.abc import Iterator
from dataclasses import replace

from .catalog import Catalog
from .model import Release
from .search import NoSolution, Search

Places = frozenset[int]


def keeping(manifest: Release, places: Places) -> Release:
    return replace(manifest, rules=[rule for rule in manifest.rules if rule.place in places])


def culprits(catalog: Catalog, manifest: Release, places: Places) -> Places:
    """Some of these rules that have no solution together, or none."""
    try:
        Search(catalog, {}).run(keeping(manifest, places))
    except NoSolution as failure:
        return places.intersection(failure.args[1])
    return frozenset()


def sweep(clashes: list[Places]) -> Iterator[tuple[int, Places]]:
    """The numbered clashes, in an order in which few that are still to come are linked to those before."""
    links = [{index for index, other in enumerate(clashes) if clash & other} for clash in clashes]
    waiting = set(range(len(clashes)))
    reached: set[int] = set()
    while waiting:
        *_, index = min((len(links[index] - reached), index not in reached, index) for index in waiting)
        waiting.remove(index)
        reached |= links[index]
        yield index, clashes[index]


def resolved_by(place: int, clashes: list[Places]) -> int:
    """The clashes that have this rule, as a bit mask."""
    return sum(1 << index for index, clash in enumerate(clashes) if place in clash)


def priced_in(price: int, count: int) -> Places:
    """The rules whose bits are set in a price."""
    return frozenset(place for place in range(-count, 0) if price & (1 << (count + place)))


def fewest(clashes: list[Places], count: int) -> Places:
    """The best set that has a rule of every clash.

    Each rule has a price: a common part, and one bit that is higher for earlier rules. The least price is
    kept for each set of coming clashes (a bit mask) that the rules dropped so far have resolved already.
    """
    prices, done = {0: 0}, 0
    for index, clash in sweep(clashes):
        bit = 1 << index
        done |= bit
        unresolved = [(resolved, price) for resolved, price in prices.items() if not resolved & bit]
        prices = {resolved ^ bit: price for resolved, price in prices.items() if resolved & bit}
        for place in clash:
            hits = resolved_by(place, clashes)
            extra = (1 << count) + (1 << (count + place))
            for resolved, price in unresolved:
                key = (resolved | hits) & ~done
                prices[key] = min(price + extra, prices.get(key, price + extra))
    return priced_in(prices[0], count)


def new_clashes(catalog: Catalog, manifest: Release, kept: Places, protected: Places) -> Iterator[Places]:
    """Some clashes among the kept rules, without the rules that cannot be dropped."""
    while clash := culprits(catalog, manifest, kept):
        for place in sorted(clash):
            clash = culprits(catalog, manifest, clash - {place}) or clash
        if clash <= protected:
            raise NoSolution
        yield clash - protected
        kept -= {min(clash - protected)}


def relax(catalog: Catalog, manifest: Release, protected: Places) -> Places:
    """The rules that stay."""
    everything = kept = frozenset(rule.place for rule in manifest.rules)
    clashes: list[Places] = []
    while found := list(new_clashes(catalog, manifest, kept, protected)):
        clashes += found
        kept = everything - fewest(clashes, len(everything))
    return kept
