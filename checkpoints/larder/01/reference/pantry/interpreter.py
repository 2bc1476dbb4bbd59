"""Finds the command that a line names and runs it."""

import json
from collections.abc import Callable

from . import (
    keys,
)
from .errors import CommandError
from .model import OK
from .session import Session
from .views import Draft, View
from .words import Words

READS: dict[str, Callable[[View, Words], object]] = {
    **keys.READS,
}


ACTIONS: dict[str, Callable[[Draft, Words], object]] = {
    **READS,
    **keys.ACTIONS,
}


def execute(session: Session, line: str) -> object:
    words = Words(line)
    name = words.text()
    session.catch_up()
    if name not in ACTIONS:
        raise CommandError("syntax")
    draft = session.draft()
    reply = ACTIONS[name](draft, words)
    words.end()
    session.commit(draft)
    return reply


def answer(session: Session, line: str) -> str:
    try:
        reply = execute(session, line)
    except CommandError as error:
        return f"ERR {error}"
    return "OK" if reply is OK else json.dumps(reply)
