"""The count in rounds."""

from typing import Any

from election.contest import Contest


class Runoff:
    def __init__(self, contest: Contest) -> None:
        self.papers = contest.valid
        self.continuing = contest.standing
        self.elected: list[str] = []
        self.history: list[dict[str, int]] = []

    def count(self) -> dict[str, Any]:
        rounds = []
        while not self.elected:
            rounds.append(self._round())
        return {"elected": self.elected, "rounds": rounds}

    def _round(self) -> dict[str, Any]:
        votes = dict.fromkeys(self.continuing, 0)
        for ranking, papers in self.papers.items():
            if choice := next((name for name in ranking if name in votes), None):
                votes[choice] += papers
        self.history.append(votes)
        held = sum(votes.values())
        self.elected = [name for name in votes if len(votes) == 1 or 2 * votes[name] > held]
        excluded = [] if self.elected else self._losers(votes)
        self.continuing = [name for name in votes if name not in excluded]
        return {
            "votes": {name: str(value) for name, value in votes.items()},
            "exhausted": str(self.papers.total() - held),
            "elected": self.elected,
            "excluded": excluded,
        }

    def _losers(self, votes: dict[str, int]) -> list[str]:
        rising = sorted(votes, key=votes.__getitem__)
        for size in reversed(range(len(rising))):
            batch = rising[:size]
            if batch and sum(votes[name] for name in batch) < votes[rising[size]]:
                return [name for name in votes if name in batch]
        return [min(reversed(votes), key=lambda name: [past[name] for past in reversed(self.history)])]
