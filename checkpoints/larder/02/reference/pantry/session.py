"""The state of one running script."""

from typing import NamedTuple

from .errors import CommandError, CorruptError
from .logfile import LogFile
from .model import Record
from .script import Line
from .views import Draft


class Step(NamedTuple):
    line: Line
    reply: str


class Savepoint(NamedTuple):
    name: str | None
    journal_length: int
    step_count: int


class Transaction(NamedTuple):
    """The first savepoint has no name and marks the beginning."""

    draft: Draft
    savepoints: list[Savepoint]
    steps: list[Step]


class Session:
    def __init__(self, log: LogFile) -> None:
        self.log = log
        self.stale = False
        self.transaction: Transaction | None = None

    def catch_up(self) -> None:
        """Take in what other programs may have done to the file while this one waited."""
        if self.stale and not self.transaction:
            try:
                self.log = self.log.reread()
            except CorruptError:
                raise CommandError("corrupt") from None
            self.stale = False

    def adopt(self, trial: "Session") -> None:
        """Carry on from where a copy of this session has got to."""
        vars(self).update(vars(trial))

    def draft(self) -> Draft:
        return self.transaction.draft if self.transaction else Draft(self.log.history)

    def require_transaction(self) -> Transaction:
        if not self.transaction:
            raise CommandError("state")
        return self.transaction

    def require_idle(self) -> None:
        if self.transaction:
            raise CommandError("state")

    def commit(self, draft: Draft) -> None:
        if changes := draft.changes():
            self.log.append(Record(draft.rev + 1, changes))
