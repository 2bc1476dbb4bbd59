"""Who is a member on which days."""

from datetime import date

from .entries import Join, Leave, Line, Period
from .errors import require

FOREVER = date.max.toordinal()


class Roster:
    def __init__(self) -> None:
        self.stays: dict[str, list[Period]] = {}
        self.present: set[str] = set()

    def apply(self, line: Line) -> None:
        match line.entry:
            case Join(names):
                require(self.present.isdisjoint(names), "a member cannot join")
                self.present.update(names)
                for name in names:
                    self.stays.setdefault(name, []).append(Period(line.date, FOREVER))
            case Leave(names):
                require(self.present.issuperset(names), "only a member can leave")
                self.present.difference_update(names)
                for name in names:
                    self.stays[name][-1] = self.stays[name][-1]._replace(last=line.date)

    def during(self, name: str, period: Period) -> list[Period]:
        """The parts of a period in which this person is a member."""
        clipped = (
            Period(max(stay.first, period.first), min(stay.last, period.last))
            for stay in self.stays.get(name, [])
        )
        return [stay for stay in clipped if stay.first <= stay.last]
