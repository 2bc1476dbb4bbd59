"""Commands for transactions and savepoints."""

from .errors import CommandError
from .model import OK
from .session import Savepoint, Session, Transaction
from .views import keys_of
from .words import Words


def begin(session: Session, words: Words) -> object:
    words.end()
    session.require_idle()
    session.transaction = Transaction(session.draft(), [Savepoint(None, 0, 0, session.space)], [])
    return OK


def pending(session: Session, words: Words) -> object:
    words.end()
    changes = session.require_transaction().draft.changes()
    return [slot.shown() for slot in keys_of(changes)]


def savepoint(session: Session, words: Words) -> object:
    name = words.text()
    words.end()
    draft, savepoints, steps = session.require_transaction()
    savepoints.append(Savepoint(name, len(draft.journal), len(steps), session.space))
    return OK


def newest(savepoints: list[Savepoint], name: str | None) -> int:
    for position in reversed(range(len(savepoints))):
        if savepoints[position].name == name:
            return position
    raise CommandError("missing")


def rollback(session: Session, words: Words) -> object:
    name = words.text() if words.rest else None
    words.end()
    draft, savepoints, steps = session.require_transaction()
    position = newest(savepoints, name)
    draft.unwind(savepoints[position].journal_length)
    session.space = savepoints[position].space
    del steps[savepoints[position].step_count :]
    del savepoints[position + 1 :]
    if name is None:
        session.transaction = None
    return OK


def release(session: Session, words: Words) -> object:
    name = words.text()
    words.end()
    savepoints = session.require_transaction().savepoints
    del savepoints[newest(savepoints, name)]
    return OK


CONTROLS = {command.__name__: command for command in (begin, pending, savepoint, rollback, release)}
