"""Running one command on every key of a selection."""

from collections.abc import Callable, Mapping

from .errors import CommandError
from .history import History
from .keys import select, selection
from .model import OK
from .views import Draft
from .words import Words

Action = Callable[[Draft, Words], object]

KEY_COMMANDS = {"set", "get", "append", "del", "copy", "rename"}
KEY_COMMANDS |= {"type", "incr", "push", "pop", "setfield", "field", "delfield"}


def check_arguments(action: Action, arguments: Words) -> None:
    """Try a command on an empty store, where only a missing key is not the fault of its words."""
    words = arguments.with_key("key")
    try:
        action(Draft(History()), words)
    except CommandError as error:
        if str(error) != "missing":
            raise
    words.end()


def each(draft: Draft, words: Words, actions: Mapping[str, Action]) -> object:
    options = selection(words, do=words.remainder)
    if "do" not in options:
        raise CommandError("syntax")
    command = options["do"]
    name = command.text()
    if name not in KEY_COMMANDS:
        raise CommandError("syntax")
    check_arguments(actions[name], command)
    replies = []
    for slot in select(draft, options):
        reply = actions[name](draft, command.with_key(slot.name))
        replies.append([slot.name, True if reply is OK else reply])
    return replies
