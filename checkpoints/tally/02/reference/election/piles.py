"""Papers during a count."""

from collections.abc import Container
from dataclasses import dataclass
from fractions import Fraction

from election.rankings import Ranking

Votes = dict[str, Fraction]


@dataclass
class Pile:
    """Identical papers, and the value of each."""

    ranking: Ranking
    papers: int
    value: Fraction = Fraction(1)

    def shares(self, continuing: Container[str]) -> Votes:
        """What one paper gives to whom."""
        for name in self.ranking:
            if name in continuing:
                return {name: self.value}
        return {}

    def pay(self, winner: str, votes: Votes, quota: Fraction) -> None:
        """Give up this pile's part of the winner's quota."""
        self.value -= self.shares(votes).get(winner, 0) * quota / votes[winner]


def add_up(piles: list[Pile], continuing: list[str]) -> tuple[Votes, Fraction]:
    """The votes of each candidate, and the exhausted value."""
    votes = dict.fromkeys(continuing, Fraction())
    exhausted = Fraction()
    for pile in piles:
        shares = pile.shares(votes)
        for name, share in shares.items():
            votes[name] += share * pile.papers
        if not shares:
            exhausted += pile.value * pile.papers
    return votes, exhausted
