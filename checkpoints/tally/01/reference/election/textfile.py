"""The ballot file with one ranking a line."""

from contextlib import suppress

from election.ballots import Ballot, Election, Line
from election.errors import TallyError, located, numbered_lines
from election.rankings import parse
from election.words import name_key, percentage, positive, trim


def read_lines(path: str) -> Election:
    election = None
    for number, raw in numbered_lines(path):
        line = trim(raw.partition("#")[0])
        if not line:
            continue
        label, body = map(trim, line.split(":", 1)) if ":" in line else ("1", line)
        with located(path, number):
            if election is None:
                election = _declare(label, body)
            else:
                _record(election, label, body)
    if election is None:
        raise TallyError(f"{path} declares no candidates")
    return election


def read_ballot(election: Election, text: str) -> Ballot | None:
    """What a ballot says, or None if it is spoiled."""
    places = [trim(place) for place in text.split(">")] if text else []
    with suppress(TallyError):
        proxy = name_key(places.pop()[1:]) if places and places[-1].startswith("@") else None
        return Ballot(parse(places, election.find), proxy)
    return None


def _declare(label: str, body: str) -> Election:
    if label != "candidates":
        raise TallyError("the candidates must come first")
    return Election(body.split(","))


def _record(election: Election, label: str, body: str) -> None:
    if label == "withdrawn":
        election.withdrawn.update(map(election.find, body.split(",")))
    elif label == "threshold":
        election.threshold = max(election.threshold, percentage(body))
    else:
        papers, member = (1, name_key(label[1:])) if label.startswith("@") else (positive(label), None)
        election.lines.append(Line(read_ballot(election, body), papers, member))
