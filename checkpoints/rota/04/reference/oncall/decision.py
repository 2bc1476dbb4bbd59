"""Who is on call at one moment, really or under an assumption."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from .model import OVERRIDE, Layer, Person

NOBODY = "-"


class Call(NamedTuple):
    person: str
    source: str


@dataclass
class Situation:
    people: dict[str, Person]
    lineups: list[tuple[Layer, list[str]]]
    """Strongest first."""
    away: set[str]
    """Those who are absent on their own account."""
    tired: set[str]
    """Those who are resting or spent."""
    due: set[str]
    """Whoever has to rest unless the decision is for them."""

    def absent(self, assumed: Iterable[str] = ()) -> set[str]:
        absent = self.away.union(assumed)
        pupils = {name: person.mentors for name, person in self.people.items() if person.mentors}
        while more := {name for name in pupils.keys() - absent if pupils[name] <= absent}:
            absent |= more
        return absent

    def decide(self, assumed: Iterable[str] = ()) -> Call:
        """The decision if these people were absent too."""
        absent = self.absent(assumed)
        call = self.choose(absent, self.tired)
        return call if call.person in self.due else self.choose(absent, self.tired | self.due)

    def choose(self, absent: set[str], tired: set[str]) -> Call:
        for layer, lineup in self.lineups:
            barred = absent if layer.name == OVERRIDE else absent | tired
            able = [name for name in lineup if name not in barred]
            if len(set(able)) >= layer.quorum:
                return Call(able[0], layer.name)
        return Call(NOBODY, NOBODY)

    def chain(self) -> list[str]:
        chain: list[str] = []
        while (person := self.decide(chain).person) != NOBODY:
            chain.append(person)
        return chain
