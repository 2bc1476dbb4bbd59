"""Candidates and the ballot lines cast for them."""

from fractions import Fraction
from typing import NamedTuple

from election.errors import TallyError
from election.rankings import Ranking
from election.words import name_key, trim


class Ballot(NamedTuple):
    """What a line says: its own ranking, and whom it follows from there."""

    ranking: Ranking
    proxy: str | None


class Line(NamedTuple):
    """A ballot, or None if it is spoiled, with its number of papers and who signed it."""

    ballot: Ballot | None
    papers: int
    member: str | None


class Election:
    def __init__(self, names: list[str]) -> None:
        self.names = {name_key(name): trim(name) for name in names}
        if len(self.names) != len(names):
            raise TallyError("candidates need distinct names")
        self.withdrawn: set[str] = set()
        self.threshold = Fraction()
        self.lines: list[Line] = []

    def find(self, name: str) -> str:
        """The declared spelling of a name."""
        if (key := name_key(name)) not in self.names:
            raise TallyError(f"{name!r} is not a candidate")
        return self.names[key]
