"""Who bears what part of an expense."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import pairwise

from .entries import ALL, Period
from .errors import require
from .roster import Roster

Stay = tuple[str, int, Period]


def weighted_stays(weights: dict[str, int], roster: Roster, period: Period) -> list[Stay]:
    """When each person with a positive weight is there, with `all` spelled out."""
    require(all(roster.during(name, period) for name in weights.keys() - {ALL}), "a sharer is not a member")
    everyone = {name: weights.get(name, weights.get(ALL, 0)) for name in roster.stays}
    return [
        (name, weight, stay)
        for name, weight in everyone.items()
        if weight
        for stay in roster.during(name, period)
    ]


def days_borne(stays: list[Stay]) -> dict[int, Fraction]:
    """For each day on which the sharers change, how many days a weight of 1 has borne before it."""
    changes: Counter[int] = Counter()
    for _, weight, stay in stays:
        changes[stay.first] += weight
        changes[stay.last + 1] -= weight
    borne = {min(changes): Fraction()}
    load = 0
    for start, end in pairwise(sorted(changes)):
        load += changes[start]
        borne[end] = borne[start] + (Fraction(end - start, load) if load else 0)
    return borne


def resolve(weights: dict[str, int], roster: Roster, period: Period) -> dict[str, Fraction]:
    """How many days of the period each sharer bears."""
    stays = weighted_stays(weights, roster, period)
    require(stays, "nobody has a positive weight")
    borne = days_borne(stays)
    days: defaultdict[str, Fraction] = defaultdict(Fraction)
    for name, weight, stay in stays:
        days[name] += weight * (borne[stay.last + 1] - borne[stay.first])
    return days
