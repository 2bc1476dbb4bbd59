"""The papers of an election, once it is settled who is standing."""

from collections import Counter

from election.ballots import Election
from election.members import Members
from election.rankings import Ranking, named


class Contest:
    def __init__(self, election: Election, withdrawn: set[str]) -> None:
        self.election = election
        self.withdrawn = withdrawn
        self.standing = [name for name in election.names.values() if name not in withdrawn]
        self.members = Members(election.lines, withdrawn)
        self.valid: Counter[Ranking] = Counter()
        self.spoiled = 0
        cast = Counter(self.members.current())
        for ballot, papers, member in election.lines:
            if not member:
                cast[ballot] += papers
        for ballot, papers in cast.items():
            ranking = self.members.read(ballot)
            if ranking is None:
                self.spoiled += papers
            else:
                self.valid[ranking] += papers
        self.blank = self.valid.pop((), 0)

    def summary(self) -> dict[str, int]:
        return {"valid": self.valid.total(), "blank": self.blank, "spoiled": self.spoiled}

    def mentions(self) -> dict[str, int]:
        """How many valid papers name each standing candidate."""
        mentions = dict.fromkeys(self.standing, 0)
        for ranking, papers in self.valid.items():
            for name in named(ranking):
                mentions[name] += papers
        return mentions

    def below_threshold(self) -> list[str]:
        needed = self.election.threshold * self.valid.total()
        return [name for name, papers in self.mentions().items() if papers < needed]

    def without(self, names: list[str]) -> "Contest":
        return Contest(self.election, self.withdrawn.union(names)) if names else self
