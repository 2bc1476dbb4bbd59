"""The command line."""

import argparse
import sys
from pathlib import Path
from typing import NoReturn

from .errors import CorruptError, UsageError
from .interpreter import answer
from .logfile import CODECS, LogFile
from .script import batches
from .session import Session


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def moment(text: str) -> int:
    if not text.isdigit():
        raise ValueError(text)
    return int(text)


def open_session(argv: list[str]) -> Session:
    parser = Parser()
    parser.add_argument("action", choices=["run"])
    parser.add_argument("file", type=Path)
    parser.add_argument("--now", type=moment, default=0)
    parser.add_argument("--format", choices=CODECS, default="1")
    args = parser.parse_args(argv)
    return Session(LogFile(args.file, args.format).reread(), args.now)


def run_script(session: Session) -> int:
    failed = False
    for batch in batches(sys.stdin.fileno()):
        session.stale = True
        replies = [answer(session, line) for line in batch]
        failed |= any(reply.startswith("ERR") for reply in replies)
        sys.stdout.writelines(f"{reply}\n" for reply in replies)
        sys.stdout.flush()
    if session.transaction:
        print("ERR open")
        failed = True
    return int(failed)


def main(argv: list[str]) -> int:
    sys.set_int_max_str_digits(0)
    try:
        session = open_session(argv)
    except UsageError as error:
        print(f"error: usage: {error}", file=sys.stderr)
        return 2
    except CorruptError as error:
        print(f"error: corrupt: {error}", file=sys.stderr)
        return 3
    return run_script(session)
