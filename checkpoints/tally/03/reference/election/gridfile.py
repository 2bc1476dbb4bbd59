"""The ballot file with one column a candidate."""

import re
from contextlib import suppress

from election.ballots import Ballot, Election, Line
from election.errors import TallyError, located, numbered_lines
from election.words import name_key, positive, trim

PAPERS, MEMBER, PROXY = SPECIAL = ("*", "@", ">")
CELL = re.compile(r'[ \t]*"((?:[^"]|"")*)"[ \t]*,|([^",]*),')


def read_grid(path: str) -> Election:
    election = None
    for number, line in numbered_lines(path):
        with located(path, number):
            if not any(row := _cells(line + ",")):
                continue
            if election is None:
                election, heading = _declare(row), row
            else:
                election.lines.append(_line(heading, row))
    if election is None:
        raise TallyError(f"{path} declares no candidates")
    return election


def _cells(text: str) -> list[str]:
    if CELL.sub("", text):
        raise TallyError("misplaced double quote")
    return [trim(quoted or plain) for quoted, plain in CELL.findall(text)]


def _declare(heading: list[str]) -> Election:
    names = [name for name in heading if name not in SPECIAL]
    if not names or len(set(heading)) < len(heading):
        raise TallyError("the heading needs candidates, and no column twice")
    return Election(names)


def _line(heading: list[str], row: list[str]) -> Line:
    if len(row) != len(heading):
        raise TallyError("the row does not match the heading")
    cells = {name: row[column] for column, name in enumerate(heading) if row[column]}
    papers = positive(cells.pop(PAPERS, "1"))
    member = name_key(cells.pop(MEMBER)) if MEMBER in cells else None
    if member and papers > 1:
        raise TallyError("a signed row is one paper")
    return Line(_ballot(cells), papers, member)


def _ballot(cells: dict[str, str]) -> Ballot | None:
    ranks: dict[int, list[str]] = {}
    with suppress(TallyError):
        proxy = name_key(cells.pop(PROXY)) if PROXY in cells else None
        for name, cell in cells.items():
            ranks.setdefault(positive(cell), []).append(name)
        return Ballot(tuple(tuple(ranks[rank]) for rank in sorted(ranks)), proxy)
    return None
