"""Following another store."""

from pathlib import Path

from .errors import CommandError, CorruptError
from .history import History
from .logfile import LogFile
from .session import Session
from .views import as_of
from .words import Words


def open_other(path: Path) -> History:
    if not path.is_file():
        raise CommandError("missing")
    try:
        return LogFile(path).reread().history
    except CorruptError:
        raise CommandError("corrupt") from None


def agree(ours: History, theirs: History, rev: int) -> bool:
    here, there = as_of(ours, rev), as_of(theirs, rev)
    return here.now == there.now and here.items() == there.items()


def pull(session: Session, words: Words) -> object:
    path = Path(words.text())
    words.end()
    session.require_idle()
    ours, theirs = session.log.history, open_other(path)
    if not agree(ours, theirs, min(ours.rev, theirs.rev)):
        raise CommandError("diverged")
    fresh = [record for record in theirs.records.values() if record.rev > ours.rev]
    for record in fresh:
        session.log.append(record)
    session.now = max(session.now, ours.at)
    return len(fresh)
