"""Commands that run a transaction a second time, on the file as it is now."""

from collections.abc import Callable
from copy import copy

from .errors import CommandError
from .script import Line
from .session import Session, Transaction
from .words import Words

Answer = Callable[[Session, Line], str]

NEVER_RUN_AGAIN = {"begin", "commit", "rebase", "savepoint", "rollback", "release"}


def run_again(session: Session, answer: Answer) -> tuple[Session, list[int]]:
    """A copy of the session after the second run, and the lines that replied differently."""
    _, savepoints, steps = session.require_transaction()
    trial = copy(session)
    trial.transaction = None
    trial.catch_up()
    trial.transaction = Transaction(trial.draft(), [], [])
    journal_lengths, differing = [0], []
    for line, reply in steps:
        if answer(trial, line) != reply:
            differing.append(line.number)
        journal_lengths.append(len(trial.draft().journal))
    trial.transaction.savepoints.extend(
        mark._replace(journal_length=journal_lengths[mark.step_count]) for mark in savepoints
    )
    return trial, differing


def commit(session: Session, words: Words, answer: Answer) -> object:
    words.end()
    trial, differing = run_again(session, answer)
    if differing:
        raise CommandError("conflict")
    trial.commit(trial.draft())
    session.adopt(trial)
    session.transaction = None
    return session.log.history.rev


def rebase(session: Session, words: Words, answer: Answer) -> object:
    words.end()
    trial, differing = run_again(session, answer)
    session.adopt(trial)
    return differing
