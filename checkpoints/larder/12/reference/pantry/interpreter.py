"""Finds the command that a line names and runs it."""

import json
from collections.abc import Callable

from . import (
    expiry,
    feed,
    indexes,
    keys,
    loops,
    maintenance,
    merging,
    quotas,
    replication,
    reruns,
    spaces,
    timetravel,
    transactions,
    values,
)
from .errors import CommandError
from .model import OK
from .script import Line
from .session import Session, Step
from .views import Draft, View, as_of
from .words import Words

READS: dict[str, Callable[[View, Words], object]] = {
    **keys.READS,
    **values.READS,
    **expiry.READS,
    **timetravel.READS,
    **spaces.READS,
    **indexes.READS,
    **quotas.READS,
}


def read_at(draft: Draft, words: Words) -> object:
    view = as_of(draft.history, words.number())
    name = words.text()
    if name not in READS:
        raise CommandError("syntax")
    return READS[name](view, words)


ACTIONS: dict[str, Callable[[Draft, Words], object]] = {
    **READS,
    **keys.ACTIONS,
    **values.ACTIONS,
    "each": lambda draft, words: loops.each(draft, words, ACTIONS),
    **expiry.ACTIONS,
    **timetravel.ACTIONS,
    **spaces.ACTIONS,
    **indexes.ACTIONS,
    **quotas.ACTIONS,
    **merging.ACTIONS,
    "at": read_at,
    "feed": feed.feed,
}
CONTROLS: dict[str, Callable[[Session, Words], object]] = {
    **transactions.CONTROLS,
    "commit": lambda session, words: reruns.commit(session, words, answer),
    "rebase": lambda session, words: reruns.rebase(session, words, answer),
    **maintenance.CONTROLS,
    "clock": expiry.clock,
    "use": spaces.use,
    "pull": replication.pull,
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
        words = Words(line.text, session.space)
        name = words.text()
        result = execute(session, name, words)
        reply = "OK" if result is OK else json.dumps(result, sort_keys=True)
    except CommandError as error:
        reply = f"ERR {error}"
    if session.transaction and name not in reruns.NEVER_RUN_AGAIN:
        session.transaction.steps.append(Step(line, reply))
    return reply
