"""Which line of each member counts, and what it lends to followers."""

from collections import defaultdict

from election.ballots import Ballot, Line
from election.rankings import Ranking, clean

NOTHING = Ballot((), None)


class Members:
    def __init__(self, lines: list[Line], withdrawn: set[str]) -> None:
        self._withdrawn = withdrawn
        self._history: dict[str, list[Ballot | None]] = {}
        self._valid: set[str] = set()
        self._followers: dict[str | None, list[str]] = defaultdict(list)
        self._rankings: dict[str | None, Ranking] = {None: ()}
        signatures = [(line.member, line.ballot) for line in lines if line.member]
        for member, ballot in signatures:
            self._history.setdefault(member, []).append(ballot)
        for member in self._history:
            self._judge(member)
        # A valid line stays valid, so one pass from the end meets the lines to strike in their order.
        for member, _ in reversed(signatures):
            if member not in self._valid and len(self._history[member]) > 1:
                self._history[member].pop()
                self._judge(member)

    def current(self) -> list[Ballot | None]:
        return [ballots[-1] for ballots in self._history.values()]

    def read(self, ballot: Ballot | None) -> Ranking | None:
        """The standing candidates on a paper, or None if it is spoiled."""
        if not (ballot := self._unspoiled(ballot)):
            return None
        return clean(ballot.ranking + self._lent(ballot.proxy), self._withdrawn)

    def _unspoiled(self, ballot: Ballot | None) -> Ballot | None:
        return ballot if ballot and (ballot.proxy is None or ballot.proxy in self._history) else None

    def _ballot(self, member: str) -> Ballot:
        return self._unspoiled(self._history[member][-1]) or NOTHING

    def _judge(self, member: str) -> None:
        """Find out whether a new current line is valid, and with it those that follow it."""
        ranking, proxy = self._ballot(member)
        self._followers[proxy].append(member)
        pending = [member] if proxy in self._valid or clean(ranking, self._withdrawn) else []
        while pending:
            self._valid.add(leader := pending.pop())
            pending += [
                name for name in self._followers.pop(leader, []) if self._ballot(name).proxy == leader
            ]

    def _lent(self, first: str | None) -> Ranking:
        trail: dict[str, Ranking] = {}
        member = first
        while member and member not in self._rankings and member not in trail:
            trail[member], member = self._ballot(member)
        if member in trail:
            loop = list(trail.values())[list(trail).index(member) :]
            ranking = tuple(place for own in loop for place in own)
        else:
            ranking = self._rankings[member]
        for member, own in reversed(trail.items()):
            ranking = self._rankings[member] = clean(own + ranking, self._withdrawn)
        return self._rankings[first]
