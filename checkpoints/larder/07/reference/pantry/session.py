"""The state of one running script."""

from typing import NamedTuple

from .errors import CommandError, CorruptError
from .indexes import check_unique
from .logfile import LogFile
from .model import MAIN, Record
from .script import Line
from .views import Draft


class Step(NamedTuple):
    line: Line
    reply: str


class Savepoint(NamedTuple):
    name: str | None
    journal_length: int
    step_count: int
    space: str


class Transaction(NamedTuple):
    """The first savepoint has no name and marks the beginning."""

    draft: Draft
    savepoints: list[Savepoint]
    steps: list[Step]


class Session:
    def __init__(self, log: LogFile, now: int) -> None:
        self.log = log
        self.stale = False
        self.transaction: Transaction | None = None
        self.now = max(now, log.history.at)
        self.space = MAIN

    def catch_up(self) -> None:
        """Take in what other programs may have done to the file while this one waited."""
        if self.stale and not self.transaction:
            try:
                self.log = self.log.reread()
            except CorruptError:
                raise CommandError("corrupt") from None
            self.stale = False
            self.now = max(self.now, self.log.history.at)

    def adopt(self, trial: "Session") -> None:
        """Carry on from where a copy of this session has got to."""
        vars(self).update(vars(trial))

    def draft(self) -> Draft:
        return self.transaction.draft if self.transaction else Draft(self.log.history, self.now)

    def require_transaction(self) -> Transaction:
        if not self.transaction:
            raise CommandError("state")
        return self.transaction

    def require_idle(self) -> None:
        if self.transaction:
            raise CommandError("state")

    def commit(self, draft: Draft) -> None:
        for space in {slot.space for slot in draft.changes()}:
            check_unique(draft, space)
        if changes := draft.changes():
            changes = dict(sorted((draft.history.expired(self.now) | changes).items()))
            self.log.append(Record(draft.rev + 1, self.now, changes))
