"""Which picks use which, and the cycles that tools forbid."""

from collections.abc import Iterator
from typing import NamedTuple

from .catalog import Catalog
from .model import Release
from .selection import Selection


class Use(NamedTuple):
    used: Release
    as_tool: bool
    causes: set[int]


def uses(owner: Release, selection: Selection, catalog: Catalog) -> Iterator[Use]:
    for rule, _, causes in selection.queued_by.get(owner, ()):
        for pick in selection.among(catalog.meeting(rule)):
            if pick is not owner:
                yield Use(pick, rule.kind == "tool", causes)


def tool_cycles(start: Release, selection: Selection, catalog: Catalog) -> Iterator[set[int]]:
    """The levels behind a round trip from this pick that passes a tool, if there is one."""
    reached: dict[tuple[Release, bool], set[int]] = {(start, False): set()}
    pending = list(reached)
    for pick, past_tool in pending:
        for use in uses(pick, selection, catalog):
            if (step := (use.used, past_tool or use.as_tool)) not in reached:
                reached[step] = reached[pick, past_tool] | use.causes
                pending.append(step)
    if blame := reached.get((start, True)):
        yield blame
