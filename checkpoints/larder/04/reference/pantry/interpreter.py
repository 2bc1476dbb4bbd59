"""Finds the command that a line names and runs it."""

import json
from collections.abc import Callable

from . import (
    expiry,
    keys,
    loops,
    reruns,
    transactions,
    values,
)
from .errors import CommandError
from .model import OK
from .script import Line
from .session import Session, Step
from .views import Draft, View
from .words import Words

READS: dict[str, Callable[[View, Words], object]] = {
    **keys.READS,
    **values.READS,
    **expiry.READS,
}


ACTIONS: dict[str, Callable[[Draft, Words], object]] = {
    **READS,
    **keys.ACTIONS,
    **values.ACTIONS,
    "each": lambda draft, words: loops.each(draft, words, ACTIONS),
    **expiry.ACTIONS,
}
CONTROLS: dict[str, Callable[[Session, Words], object]] = {
    **transactions.CONTROLS,
    "commit": lambda session, words: reruns.commit(session, words, answer),
    "rebase": lambda session, words: reruns.rebase(session, words, answer),
    "clock": expiry.clock,
}


def execute(session: Session, name: str, words: Words) -> object:
    session.catch_up()
    if name in CONTROLS:
        return CONTROLS[name](session, words)
    if name not in ACTIONS:
        raise CommandError("syntax")
    draft = session.draft()
    with draft.all_or_nothing():
        reply = ACTIONS[name](draft, words)
        words.end()
    if not session.transaction:
        session.commit(draft)
    return reply


def answer(session: Session, line: Line) -> str:
    """The reply to a line. Equal values are spelled alike, so that replies can be compared."""
    name = None
    try:
        words = Words(line.text)
        name = words.text()
        result = execute(session, name, words)
        reply = "OK" if result is OK else json.dumps(result, sort_keys=True)
    except CommandError as error:
        reply = f"ERR {error}"
    if session.transaction and name not in reruns.NEVER_RUN_AGAIN:
        session.transaction.steps.append(Step(line, reply))
    return reply
