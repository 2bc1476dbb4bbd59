"""The count by locked head-to-head victories."""

from fractions import Fraction
from itertools import groupby
from typing import Any

from election.arithmetic import Arithmetic
from election.contest import Contest
from election.outcomes import Outcomes
from election.piles import Pile, Votes, add_up
from election.support import Support, support_among, victories

Victory = tuple[str, str]


def count_pairs(contest: Contest, outcomes: Outcomes, arithmetic: Arithmetic) -> dict[str, Any]:
    names = contest.standing
    piles = [Pile(ranking, papers, arithmetic) for ranking, papers in contest.valid.items()]
    support = support_among(names, piles)
    locked = _lock(support)
    first_votes, _ = add_up(piles, names)
    ranking = _rank(locked, first_votes)
    return {
        "support": {name: {other: int(row[other]) for other in row} for name, row in support.items()},
        "locked": locked,
        "ranking": ranking,
        "elected": _fill(ranking, outcomes),
    }


def _fill(ranking: list[str], outcomes: Outcomes) -> list[str]:
    elected: list[str] = []
    for name in ranking:
        if outcomes.possible([*elected, name], ranking):
            elected.append(name)
    return elected


def _lock(support: Support) -> list[Victory]:
    def weakness(victory: Victory) -> tuple[Fraction, Fraction]:
        winner, loser = victory
        return support[loser][winner] - support[winner][loser], support[loser][winner]

    locked: list[Victory] = []
    for _, members in groupby(sorted(victories(support), key=weakness), key=weakness):
        tier = list(members)
        arrows: dict[str, set[str]] = {name: set() for name in support}
        for winner, loser in locked + tier:
            arrows[winner].add(loser)
        locked += [(winner, loser) for winner, loser in tier if winner not in _reachable(arrows, loser)]
    return locked


def _reachable(arrows: dict[str, set[str]], start: str) -> set[str]:
    seen: set[str] = set()
    frontier = {start}
    while frontier:
        seen |= frontier
        frontier = set().union(*(arrows[name] for name in frontier)) - seen
    return seen


def _rank(locked: list[Victory], first_votes: Votes) -> list[str]:
    ranking: list[str] = []
    for _ in first_votes:
        waiting = {loser for winner, loser in locked if winner not in ranking}
        free = [name for name in first_votes if name not in waiting and name not in ranking]
        ranking.append(max(free, key=first_votes.__getitem__))
    return ranking
