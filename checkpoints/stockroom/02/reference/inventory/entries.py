"""What an entry may say."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from inventory.fields import READERS, day, name

# The required and the optional fields of each verb.
VERBS = {
    "receive": ("item qty cost", "at"),
    "issue": ("item qty", "at"),
    "count": ("item qty", "at"),
    "ship": ("item qty to", "at days freight"),
    "arrive": ("of", "qty"),
    "lose": ("of", "qty"),
}
# The verbs of the entries that each verb can refer to.
TARGETS = {"arrive": ["ship"], "lose": ["ship"]}


@dataclass(frozen=True)
class Entry:
    date: date
    verb: str
    id: str
    fields: dict[str, Any]

    def __getitem__(self, key: str) -> Any:
        return self.fields[key]

    @property
    def at(self) -> str:
        return str(self.fields.get("at", "main"))


def possible_keys(verb: str) -> set[str]:
    return {*" ".join(VERBS[verb]).split(), "batch", "until"}


def parse_entry(words: list[str]) -> Entry:
    when, verb, identifier, *pairs = words
    texts = dict(pair.split("=") for pair in pairs)
    if verb not in VERBS or len(texts) != len(pairs):
        raise ValueError("unknown verb or repeated field")
    if not set(VERBS[verb][0].split()) <= texts.keys() <= possible_keys(verb):
        raise ValueError(f"wrong fields for {verb}")
    return Entry(day(when), verb, name(identifier), {key: READERS[key](text) for key, text in texts.items()})


def check_quantity(verb: str, fields: dict[str, Any]) -> None:
    if fields.get("qty") == 0 and verb != "count":
        raise ValueError("the quantity must be at least 1")
