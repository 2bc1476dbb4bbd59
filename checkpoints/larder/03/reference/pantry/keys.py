"""Commands that treat a key as a whole."""

from collections.abc import Callable
from typing import Any

from .errors import CommandError
from .model import OK, Entry, Slot, value_of
from .views import Draft, View
from .words import Words, flag


def get(view: View, words: Words) -> object:
    return value_of(view.get(words.key()))


def selection(words: Words, **more: Callable[[], object]) -> dict[str, Any]:
    bounds = dict.fromkeys(["from", "to", "prefix"], words.text)
    return words.options({**bounds, "limit": words.number, "reverse": flag, **more})


def select(view: View, options: dict[str, Any]) -> list[Slot]:
    slots = [
        slot
        for slot in view.items()
        if slot.name.startswith(options.get("prefix", ""))
        and slot.name >= options.get("from", "")
        and ("to" not in options or slot.name < options["to"])
    ]
    return sorted(slots, reverse="reverse" in options)[: options.get("limit")]


def scan(view: View, words: Words) -> object:
    return [[slot.name, value_of(view.get(slot))] for slot in select(view, selection(words))]


def count(view: View, words: Words) -> object:
    return len(select(view, selection(words)))


def rev(view: View, words: Words) -> object:
    return view.rev


def set_key(draft: Draft, words: Words) -> object:
    draft.put(words.key(), Entry(words.value()))
    return OK


def remove(draft: Draft, slots: list[Slot]) -> int:
    present = {slot for slot in slots if draft.get(slot)}
    for slot in present:
        draft.put(slot, None)
    return len(present)


def delete(draft: Draft, words: Words) -> object:
    slots = [words.key()]
    while words.rest:
        slots.append(words.key())
    return remove(draft, slots)


def clear(draft: Draft, words: Words) -> object:
    return remove(draft, select(draft, selection(words)))


def copy(draft: Draft, words: Words) -> object:
    source, target = words.key(), words.key()
    draft.put(target, draft.require(source))
    return OK


def rename(draft: Draft, words: Words) -> object:
    source, target = words.key(), words.key()
    entry = draft.require(source)
    draft.put(source, None)
    if draft.get(target):
        raise CommandError("exists")
    draft.put(target, entry)
    return OK


READS = {"get": get, "scan": scan, "count": count, "rev": rev}
ACTIONS = {"set": set_key, "del": delete, "clear": clear, "copy": copy, "rename": rename}
