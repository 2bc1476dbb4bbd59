"""Reading the journal."""

import re
from datetime import date

from inventory.entries import TARGETS, Entry, check_quantity, parse_entry
from inventory.fields import name
from inventory.recipes import Recipes


class Journal:
    def __init__(self, text: str) -> None:
        self.entries: dict[str, Entry] = {}
        self.methods: dict[str, str] = {}
        self.recipes = Recipes()
        self._latest = date.min
        for number, line in enumerate(re.split("\r?\n", text), start=1):
            try:
                self._read(re.findall("[^ \t]+", line.partition("#")[0]))
            except ValueError as error:
                raise ValueError(f"line {number}: {error}") from error
        self.build_order = self.recipes.top_down()

    def _read(self, words: list[str]) -> None:
        if words[:1] == ["method"]:
            self._set_method(words)
        elif words[:1] == ["recipe"]:
            self.recipes.read(words)
        elif words:
            self._add(parse_entry(words))

    def _set_method(self, words: list[str]) -> None:
        _, item, method = words
        if method not in ("fifo", "lifo", "average") or item in self.methods:
            raise ValueError("an item has one method: fifo, lifo or average")
        self.methods[name(item)] = method

    def _add(self, entry: Entry) -> None:
        if entry.id in self.entries:
            raise ValueError(f"{entry.id} is already used")
        if entry.date < self._latest:
            raise ValueError("the date goes back")
        self._latest = entry.date
        check_quantity(entry.verb, entry.fields)
        if entry.fields.get("to") == entry.at:
            raise ValueError("a shipment must go somewhere else")
        self._check_references(entry)
        self.entries[entry.id] = entry

    def _check_references(self, entry: Entry) -> None:
        for key in entry.fields.keys() & {"of", "for"}:
            self._target(entry, entry[key])

    def _target(self, entry: Entry, identifier: str) -> Entry:
        target = self.entries.get(identifier)
        if target is None or target.verb not in TARGETS[entry.verb]:
            raise ValueError(f"{entry.verb} cannot refer to {identifier}")
        return target
