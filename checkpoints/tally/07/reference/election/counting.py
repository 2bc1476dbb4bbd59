"""Whole counts, from the threshold to the winners."""

from dataclasses import dataclass, replace
from typing import Any

from election.arithmetic import Arithmetic
from election.ballots import Election
from election.contest import Contest
from election.errors import TallyError
from election.outcomes import Group, Outcomes
from election.pairs import count_pairs
from election.runoff import Runoff
from election.swing import Swing
from election.vacancy import Vacancy


@dataclass
class Rules:
    seats: int
    restart: bool
    method: str
    groups: list[Group]
    arithmetic: Arithmetic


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
    outcomes = Outcomes(contest.standing, rules.seats, rules.groups)
    if not outcomes.possible([], contest.standing):
        raise TallyError("the standing candidates cannot fill the seats")
    if rules.method == "pairs":
        result = count_pairs(contest, outcomes, rules.arithmetic)
    else:
        result = Runoff(contest, outcomes, rules.arithmetic).count(rules.restart)
    return {"papers": contest.summary(), "dropped": dropped, **result}


def refill(election: Election, vacancy: Vacancy, rules: Rules) -> dict[str, Any]:
    election.withdrawn.update(vacancy.vacated)
    sitting = Group(vacancy.sitting, len(vacancy.sitting), vacancy.seats)
    result = count(election, replace(rules, seats=vacancy.seats, groups=[*rules.groups, sitting]))
    filled = [name for name in result["elected"] if name not in vacancy.sitting]
    return {**result, "filled": filled, "vacated": vacancy.vacated}


def swing(election: Election, paper: str, rules: Rules) -> dict[str, Any]:
    stretches = Swing(election, paper, rules.seats, rules.groups, rules.arithmetic).stretches()
    if stretches[0]["elected"] is None:
        raise TallyError("the standing candidates cannot fill the seats")
    return {"stretches": stretches}
