"""Lines that one side moved, and the other side's changes that go with them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from mending.clusters import Change, Side
from mending.matching import Matcher


class Move(NamedTuple):
    deletion: Change
    insertion: Change
    carried: list[Change]


def followed_moves(
    base: list[str], ours: Side, theirs: Side, matcher: Matcher
) -> Iterator[tuple[Move, Side]]:
    """Each move that is followed, with the side whose changes it carries."""
    pairs = {side: _pairs(base, side, matcher) for side in (ours, theirs)}
    halves = [change for found in pairs.values() for pair in found for change in pair]
    for mover, other in (ours, theirs), (theirs, ours):
        for deletion, insertion in pairs[mover]:
            carried = list(filter(deletion.collides, other.changes))
            move = Move(deletion, insertion, carried)
            if _is_followed(move, other, halves):
                yield move, other


def _is_followed(move: Move, other: Side, halves: list[Change]) -> bool:
    inside = all(_within(change, move.deletion) and change not in halves for change in move.carried)
    return inside and not any(map(move.insertion.collides, other.changes))


def _pairs(base: list[str], side: Side, matcher: Matcher) -> list[tuple[Change, Change]]:
    deletions: defaultdict[tuple[str, ...], list[Change]] = defaultdict(list)
    insertions: defaultdict[tuple[str, ...], list[Change]] = defaultdict(list)
    for change in side.changes:
        if not change.lines:
            deletions[tuple(matcher.keys(base[change.start : change.end]))].append(change)
        elif change.start == change.end:
            insertions[tuple(matcher.keys(change.lines))].append(change)
    return [
        (found[0], insertions[lines][0])
        for lines, found in deletions.items()
        if len(lines) > 1 and len(found) == len(insertions[lines]) == 1
    ]


def _within(change: Change, outer: Change) -> bool:
    if change.start == change.end:
        return outer.start < change.start < outer.end
    return outer.start <= change.start and change.end <= outer.end
