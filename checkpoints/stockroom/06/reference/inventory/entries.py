"""What an entry may say."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from inventory.fields import READERS, day, name

# The required and the optional fields of each verb.
VERBS = {
    "receive": ("item qty cost", "at expires"),
    "issue": ("item qty", "at for"),
    "count": ("item qty", "at"),
    "ship": ("item qty to", "at days freight for"),
    "arrive": ("of", "qty"),
    "lose": ("of", "qty"),
    "reserve": ("item qty due", "at"),
    "release": ("of", ""),
    "build": ("item qty", "at labour"),
    "return": ("of qty", "at"),
    "amend": ("of", "qty cost freight labour expires due days until date"),
    "void": ("of", ""),
    "charge": ("of cost", ""),
    "close": ("", ""),
}
CORRECTIONS = ["amend", "void", "charge"]
MOVEMENTS = [verb for verb in VERBS if verb not in [*CORRECTIONS, "close"]]
# The verbs of the entries that each verb can refer to.
TARGETS = {
    "arrive": ["ship"],
    "lose": ["ship"],
    "release": ["reserve"],
    "issue": ["reserve"],
    "ship": ["reserve"],
    "return": ["issue"],
    "amend": [*MOVEMENTS, "charge"],
    "void": MOVEMENTS + CORRECTIONS,
    "charge": ["receive"],
}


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


def not_before(earliest: date, entry: Entry) -> Entry:
    moved = {"date": max(entry["date"], earliest)} if "date" in entry.fields else {}
    return replace(entry, date=max(entry.date, earliest), fields=entry.fields | moved)


def possible_keys(verb: str) -> set[str]:
    own = set(" ".join(VERBS[verb]).split())
    return own | {"batch", "until"} if verb in MOVEMENTS else own


def parse_entry(words: list[str]) -> Entry:
    when, verb, identifier, *pairs = words
    texts = dict(pair.split("=") for pair in pairs)
    if verb not in VERBS or len(texts) != len(pairs):
        raise ValueError("unknown verb or repeated field")
    if not set(VERBS[verb][0].split()) <= texts.keys() <= possible_keys(verb):
        raise ValueError(f"wrong fields for {verb}")
    return Entry(day(when), verb, name(identifier), {key: READERS[key](text) for key, text in texts.items()})


def check_quantity(verb: str, fields: dict[str, Any]) -> None:
    if fields.get("qty") == 0 and verb not in ("count", "amend"):
        raise ValueError("the quantity must be at least 1")


def check_amendment(amendment: Entry, target: Entry) -> None:
    keys = amendment.fields.keys() - {"of"}
    possible = possible_keys(target.verb) | ({"date"} if target.verb in MOVEMENTS else set())
    if not keys or not keys.issubset(possible):
        raise ValueError(f"wrong fields for amending {target.id}")
    check_quantity(target.verb, amendment.fields)
