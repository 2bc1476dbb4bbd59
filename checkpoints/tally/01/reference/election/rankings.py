"""A ranking holds names, best first."""

from collections.abc import Callable, Container

Ranking = tuple[str, ...]


def parse(places: list[str], find: Callable[[str], str]) -> Ranking:
    return tuple(map(find, places))


def named(ranking: Ranking) -> set[str]:
    return set(ranking)


def clean(ranking: Ranking, withdrawn: Container[str]) -> Ranking:
    """Pass over withdrawn candidates and second mentions."""
    return tuple(name for name in dict.fromkeys(ranking) if name not in withdrawn)
