"""Where hunks go in a file."""

from typing import NamedTuple

from mending.fits import Fit, Leeway, fits
from mending.hunks import Hunk


class Plan(NamedTuple):
    """A placement of the hunks so far. Better plans sort first."""

    rejected: int
    fuzz: int
    drift: int
    choices: tuple[tuple[bool, Fit | None], ...]  # whether each hunk is rejected, and its fit
    end: int
    end_offset: int

    def rejecting(self) -> "Plan":
        return self._replace(rejected=self.rejected + 1, choices=(*self.choices, (True, None)))


def place(lines: list[str], hunks: list[Hunk], leeway: Leeway) -> list[Fit | None]:
    """The fit of each hunk, or None for a rejected one."""
    plans = [Plan(0, 0, 0, (), 0, 0)]
    for hunk in hunks:
        placed = [_extend(plans, fit) for fit in fits(lines, hunk, leeway)]
        plans = placed + [plan.rejecting() for plan in plans]
    return [fit for _, fit in min(plans).choices]


def _extend(plans: list[Plan], fit: Fit) -> Plan:
    """The best plan that goes on with this fit. The plan that rejects everything always leaves room."""
    rejected, fuzz, drift, choices = min(
        (plan.rejected, plan.fuzz, plan.drift + abs(fit.offset - plan.end_offset), plan.choices)
        for plan in plans
        if plan.end <= fit.start
    )
    fuzz += fit.top + fit.bottom
    return Plan(rejected, fuzz, drift, (*choices, (False, fit)), fit.end, fit.end_offset)
