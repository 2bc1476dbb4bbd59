"""The command line."""

import argparse
import sys
from pathlib import Path

from . import entries, textledger
from .audit import Audit
from .book import Book
from .errors import Faults


def money(cents: int) -> str:
    units, rest = divmod(abs(cents), 100)
    return f"{'-' if cents < 0 else ''}{units}.{rest:02}"


def balances(book: Book) -> list[str]:
    return [f"{name} {money(cents)}" for name, cents in sorted(book.balances.items())]


def shares(book: Book) -> list[str]:
    return [
        " ".join([label, *(f"{name}={money(cents)}" for name, cents in sorted(split.items()))])
        for label, split in book.splits
    ]


REPORTS = {"balances": balances, "shares": shares}


def check(malformed: Faults, broken: Faults) -> int:
    rows = [f"{number} form" for number in malformed] + [f"{number} rule" for number in broken]
    print("\n".join(rows) or "ok")
    return 1 if rows else 0


def fail(message: object) -> int:
    print(f"error: {message}", file=sys.stderr)
    return 1


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=[*REPORTS, "check"])
    parser.add_argument("file", type=Path)
    parser.add_argument("--until", type=entries.day, default="9999-12-31")
    parser.add_argument("--in", dest="currency", type=entries.currency, default=entries.EURO)
    return parser.parse_args()


def main() -> int:
    sys.set_int_max_str_digits(0)
    args = arguments()
    try:
        text = args.file.read_bytes().decode("utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        return fail(error)
    lines, malformed = textledger.read(text.replace("\r\n", "\n").split("\n"))
    audit = Audit([line for line in lines if line.date <= args.until], args.currency)
    if args.command == "check":
        return check(malformed, audit.faults)
    if faults := malformed or audit.faults:
        number = next(iter(faults))
        return fail(f"line {number}: {faults[number]}")
    sys.stdout.writelines(f"{row}\n" for row in REPORTS[args.command](audit.book))
    return 0
