"""How the winners of the pairs method change as identical papers are added."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby
from math import inf
from typing import Any

from election.arithmetic import Arithmetic
from election.ballots import Election
from election.contest import Contest
from election.errors import TallyError
from election.outcomes import Group, Outcomes
from election.rankings import named
from election.textfile import read_ballot
from election.trends import Race, Trend, crossings

Turn = tuple[int, list[str] | None]


class Swing:
    def __init__(
        self, election: Election, paper: str, seats: int, groups: list[Group], arithmetic: Arithmetic
    ) -> None:
        self.seats, self.groups, self.arithmetic = seats, groups, arithmetic
        self.entered = Contest(election, election.withdrawn)
        self.ballot = read_ballot(election, paper)
        if not (ranking := self.entered.members.read(self.ballot)):
            raise TallyError("the paper is spoiled or blank")
        needed = election.threshold * self.entered.valid.total()
        self.needed = Trend(needed, election.threshold)
        self.mentions = {
            name: Trend(Fraction(papers), Fraction(name in named(ranking)))
            for name, papers in self.entered.mentions().items()
        }

    def stretches(self) -> list[dict[str, Any]]:
        found = [next(turns) for _, turns in groupby(self._turns(), key=lambda turn: turn[1])]
        ends = [start - 1 for start, _ in found[1:]]
        return [
            {"from": start, "to": end, "elected": elected}
            for (start, elected), end in zip(found, [*ends, None], strict=True)
        ]

    def _dropped(self, papers: int) -> list[str]:
        return [name for name, trend in self.mentions.items() if trend.at(papers) < self.needed.at(papers)]

    def _turns(self) -> Iterator[Turn]:
        """The winners wherever they may change, taking each set of dropped candidates by itself."""
        shifts = sorted({0, *crossings([self.needed, *self.mentions.values()])})
        starts = [next(same) for _, same in groupby(shifts, key=self._dropped)]
        for start, end in zip(starts, [*starts[1:], inf], strict=True):
            yield from self._turns_between(start, end)

    def _turns_between(self, start: int, end: float) -> list[Turn]:
        contest = self.entered.without(self._dropped(start))
        outcomes = Outcomes(contest.standing, self.seats, self.groups)
        if not outcomes.possible([], contest.standing):
            return [(start, None)]
        race = Race(contest, contest.members.read(self.ballot) or (), outcomes, self.arithmetic)
        turns = sorted({start, *race.turns()})
        return [(papers, race.winners(papers)) for papers in turns if start <= papers < end]
