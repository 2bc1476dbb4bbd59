"""Ledger entries, and the checks on their fields. A date is the number of its day."""

import re
from collections.abc import Callable
from datetime import date
from fractions import Fraction
from typing import Any, NamedTuple

from .errors import require

ALL = "all"
EURO = "EUR"
AMOUNT = r"[0-9]+(\.[0-9]{1,2})?"
Fields = dict[str, Any]


class Period(NamedTuple):
    first: int
    last: int


class Join(NamedTuple):
    names: list[str]


class Leave(NamedTuple):
    names: list[str]


class Item(NamedTuple):
    cents: int
    weights: dict[str, int]


class Expense(NamedTuple):
    label: str
    payer: str
    cents: int
    currency: str
    period: Period | None
    items: list[Item]


class Payment(NamedTuple):
    payer: str
    payee: str
    cents: int
    currency: str


class Refund(NamedTuple):
    label: str
    cents: int
    names: list[str]


class Correction(NamedTuple):
    expense: Expense


class Confirmation(NamedTuple):
    name: str
    cents: int
    currency: str


class Rate(NamedTuple):
    source: str
    target: str
    factor: Fraction
    period: Period


Entry = Join | Leave | Expense | Payment | Refund | Correction | Confirmation | Rate


class Line(NamedTuple):
    number: int
    date: int
    entry: Entry


def matching(pattern: str, text: str) -> str:
    require(re.fullmatch(pattern, text), f"malformed word {text!r}")
    return text


def array(value: Any) -> list[Any]:
    require(isinstance(value, list), "expected an array")
    return list(value)


def day(text: str) -> int:
    return date.fromisoformat(matching("[0-9]{4}-[0-9]{2}-[0-9]{2}", text)).toordinal()


def period(texts: list[str]) -> Period:
    first, last = map(day, array(texts))
    require(first <= last, "a period ends before it starts")
    return Period(first, last)


def word(text: str) -> str:
    return matching("[a-z][a-z0-9]*", text)


def name(text: str) -> str:
    require(text != ALL, "'all' is not a name")
    return word(text)


def names(texts: list[str]) -> list[str]:
    require(texts and len(set(texts)) == len(texts), "expected distinct names")
    return [name(text) for text in array(texts)]


def cents(text: str) -> int:
    amount = int(Fraction(matching(AMOUNT, text)) * 100)
    require(amount, "an amount must be positive")
    return amount


def weights(texts: dict[str, str]) -> dict[str, int]:
    result = {word(who): int(matching("[0-9]+", weight)) for who, weight in texts.items()}
    require(any(result.values()), "no weight is positive")
    return result


def currency(text: str) -> str:
    return matching("[A-Z]{3}", text)


def currency_of(fields: Fields) -> str:
    return currency(fields.get("currency", EURO))


def rate(fields: Fields) -> Rate:
    factor = Fraction(matching(r"[0-9]+(\.[0-9]+)?", fields["rate"]))
    require(factor and fields["from"] != fields["to"], "a rate is positive and links two currencies")
    days = period([fields["date"], fields.get("through", date.max.isoformat())])
    return Rate(currency(fields["from"]), currency(fields["to"]), factor, days)


def items(fields: Fields) -> list[Item]:
    """The items of an expense, with the rest as one more if it has sharers of its own."""
    found = [Item(cents(item["amount"]), weights(item["for"])) for item in array(fields.get("items", []))]
    if "for" in fields:
        rest = cents(fields["amount"]) - sum(item.cents for item in found)
        require(rest >= 0, "the items exceed the expense")
        found.append(Item(rest, weights(fields["for"])))
    require(found, "an expense needs sharers or items")
    return found


def expense(fields: Fields) -> Expense:
    return Expense(
        word(fields["id"]),
        name(fields["payer"]),
        cents(fields["amount"]),
        currency_of(fields),
        period(fields["over"]) if "over" in fields else None,
        items(fields),
    )


def payment(fields: Fields) -> Payment:
    payer, payee = names([fields["from"], fields["to"]])
    return Payment(payer, payee, cents(fields["amount"]), currency_of(fields))


def refund(fields: Fields) -> Refund:
    return Refund(
        word(fields["id"]), cents(fields["amount"]), names(fields["names"]) if "names" in fields else []
    )


def confirmation(fields: Fields) -> Confirmation:
    balance = int(Fraction(matching(f"-?{AMOUNT}", fields["amount"])) * 100)
    return Confirmation(name(fields["name"]), balance, currency_of(fields))


BUILDERS: dict[str, Callable[[Fields], Entry]] = {
    "join": lambda fields: Join(names(fields["names"])),
    "leave": lambda fields: Leave(names(fields["names"])),
    "expense": expense,
    "pay": payment,
    "refund": refund,
    "correct": lambda fields: Correction(expense(fields)),
    "confirm": confirmation,
    "rate": rate,
}


def build(number: int, fields: Fields) -> Line:
    return Line(number, day(fields["date"]), BUILDERS[fields["kind"]](fields))
