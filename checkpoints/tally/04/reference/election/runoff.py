"""The count in rounds."""

from fractions import Fraction
from typing import Any

from election.contest import Contest
from election.piles import Pile, Votes, add_up
from election.ties import Standings


class Runoff:
    def __init__(self, contest: Contest, seats: int) -> None:
        self.seats = seats
        self.piles = [Pile(ranking, papers) for ranking, papers in contest.valid.items()]
        self.continuing = contest.standing
        self.elected: list[str] = []
        self.standings = Standings(self.piles)

    @property
    def open_seats(self) -> int:
        return self.seats - len(self.elected)

    def count(self, restart: bool) -> dict[str, Any]:
        """With `restart`, stop at the first exclusion."""
        rounds = []
        while self.open_seats:
            rounds.append(self._round())
            if restart and rounds[-1]["excluded"]:
                break
        return {"elected": self.elected, "rounds": rounds}

    def _round(self) -> dict[str, Any]:
        votes, exhausted = add_up(self.piles, self.continuing)
        self.standings.history.append(votes)
        quota = Fraction(sum(votes.values()), self.open_seats + 1)
        elected = self._elect(votes, quota)
        excluded = [] if elected else self._losers(votes)
        self.elected += elected
        self.continuing = self._without(elected + excluded)
        return {
            "votes": {name: str(value) for name, value in votes.items()},
            "quota": str(quota),
            "exhausted": str(exhausted),
            "elected": elected,
            "excluded": excluded,
        }

    def _without(self, names: list[str]) -> list[str]:
        return [name for name in self.continuing if name not in names]

    def _elect(self, votes: Votes, quota: Fraction) -> list[str]:
        if len(self.continuing) == self.open_seats:
            return self.standings.strongest_first(self.continuing)
        if max(votes.values()) <= quota:
            return []
        winner = self.standings.strongest(self.continuing)
        for pile in self.piles:
            pile.pay(winner, votes, quota)
        return [winner]

    def _losers(self, votes: Votes) -> list[str]:
        exposed = self.continuing
        rising = sorted(exposed, key=votes.__getitem__)
        for size in reversed(range(1, len(rising))):
            batch = rising[:size]
            if sum(votes[name] for name in batch) < votes[rising[size]] and self._can_lose(batch):
                return [name for name in exposed if name in batch]
        return [self.standings.weakest(exposed)]

    def _can_lose(self, names: list[str]) -> bool:
        return len(self._without(names)) >= self.open_seats
