"""Whole counts, from the threshold to the winners."""

from dataclasses import dataclass
from typing import Any

from election.ballots import Election
from election.contest import Contest
from election.errors import TallyError
from election.runoff import Runoff


@dataclass
class Rules:
    seats: int
    restart: bool


def count(election: Election, rules: Rules) -> dict[str, Any]:
    result = _attempt(election, election.withdrawn, rules)
    rounds = result.get("rounds")
    while rounds and rounds[-1]["excluded"]:
        excluded = {name for step in rounds for name in step["excluded"]}
        again = _attempt(election, election.withdrawn | excluded, rules)
        rounds += again["rounds"]
        result["elected"] = again["elected"]
    return result


def _attempt(election: Election, withdrawn: set[str], rules: Rules) -> dict[str, Any]:
    """Count until the seats are filled or a restart is due."""
    entered = Contest(election, withdrawn)
    dropped = entered.below_threshold()
    contest = entered.without(dropped)
    if len(contest.standing) < rules.seats:
        raise TallyError("too few candidates are standing")
    result = Runoff(contest, rules.seats).count(rules.restart)
    return {"papers": contest.summary(), "dropped": dropped, **result}
