"""The state of one running script."""

from .errors import CommandError, CorruptError
from .logfile import LogFile
from .model import Record
from .views import Draft


class Session:
    def __init__(self, log: LogFile) -> None:
        self.log = log
        self.stale = False

    def catch_up(self) -> None:
        """Take in what other programs may have done to the file while this one waited."""
        if self.stale:
            try:
                self.log = self.log.reread()
            except CorruptError:
                raise CommandError("corrupt") from None
            self.stale = False

    def draft(self) -> Draft:
        return Draft(self.log.history)

    def commit(self, draft: Draft) -> None:
        if changes := draft.changes():
            self.log.append(Record(draft.rev + 1, changes))
