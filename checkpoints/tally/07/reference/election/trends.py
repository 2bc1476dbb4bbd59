"""Amounts that grow steadily as identical papers are added."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from election.arithmetic import Arithmetic
from election.contest import Contest
from election.outcomes import Outcomes
from election.pairs import decide
from election.piles import Pile, add_up
from election.rankings import Ranking
from election.support import support_among


class Trend(NamedTuple):
    """An amount, and what each added paper adds to it."""

    start: Fraction
    slope: Fraction

    def at(self, papers: int) -> Fraction:
        return self.start + papers * self.slope


def crossings(trends: Iterable[Trend]) -> Iterator[int]:
    """The numbers of papers at which two trends may compare otherwise than with one paper less."""
    for one, other in combinations(trends, 2):
        if one.slope != other.slope:
            meeting = (other.start - one.start) // (one.slope - other.slope)
            yield from (papers for papers in (meeting, meeting + 1) if papers > 0)


class Race:
    """The pairs method among a fixed set of standing candidates."""

    def __init__(self, contest: Contest, paper: Ranking, outcomes: Outcomes, arithmetic: Arithmetic) -> None:
        names = contest.standing
        cast = [Pile(ranking, papers, arithmetic) for ranking, papers in contest.valid.items()]
        added = [Pile(paper, 1, arithmetic)]
        self.outcomes = outcomes
        self.support, self.extra_support = support_among(names, cast), support_among(names, added)
        (votes, _), (extra_votes, _) = add_up(cast, names), add_up(added, names)
        self.votes = {name: Trend(votes[name], extra_votes[name]) for name in names}

    def turns(self) -> set[int]:
        return {*crossings(self._margins()), *crossings(self.votes.values())}

    def _margins(self) -> Iterator[Trend]:
        """Victories whose margins stay equal keep their order, since their losers' support grows alike."""
        for name, row in self.support.items():
            for other in row:
                slope = self.extra_support[name][other] - self.extra_support[other][name]
                yield Trend(row[other] - self.support[other][name], slope)

    def winners(self, papers: int) -> list[str]:
        support = {
            name: {other: row[other] + papers * self.extra_support[name][other] for other in row}
            for name, row in self.support.items()
        }
        votes = {name: trend.at(papers) for name, trend in self.votes.items()}
        return decide(support, votes, self.outcomes).elected
