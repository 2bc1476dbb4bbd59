"""A ranking holds ranks of equal names, best first."""

from collections.abc import Callable, Iterable

Ranking = tuple[tuple[str, ...], ...]


def parse(places: list[str], find: Callable[[str], str]) -> Ranking:
    return respell((place.split("=") for place in places), find)


def respell(ranks: Iterable[Iterable[str]], find: Callable[[str], str]) -> Ranking:
    return tuple(tuple(map(find, rank)) for rank in ranks)


def named(ranking: Ranking) -> set[str]:
    return set().union(*ranking)


def clean(ranking: Ranking, withdrawn: Iterable[str]) -> Ranking:
    """Pass over withdrawn candidates and second mentions."""
    passed = set(withdrawn)
    ranks = []
    for rank in ranking:
        if fresh := set(rank) - passed:
            ranks.append(tuple(sorted(fresh)))
            passed |= fresh
    return tuple(ranks)
