"""Merging two edited copies of a file."""

from dataclasses import dataclass, field

from mending.clusters import Cluster, Side, find_clusters
from mending.matching import Matcher
from mending.moves import Move, followed_moves


@dataclass
class Conflict:
    ours: list[str]
    theirs: list[str]
    after: list[str] = field(default_factory=list)


class Merge:
    """The clean lines at the top, then each conflict with the clean lines after it."""

    def __init__(self, base: list[str], ours: list[str], theirs: list[str], matcher: Matcher) -> None:
        self.base, self.matcher = base, matcher
        self.ours, self.theirs = Side(base, ours, matcher), Side(base, theirs, matcher)
        self.top: list[str] = []
        self.conflicts: list[Conflict] = []
        for move, other in followed_moves(base, self.ours, self.theirs, matcher):
            self._follow(move, other)
        done = 0
        for cluster in find_clusters(self.ours, self.theirs):
            self._write(self._kept(done, cluster.start))
            self._resolve(cluster)
            done = cluster.end
        self._write(self._kept(done, len(base)))

    def _write(self, lines: list[str]) -> None:
        (self.conflicts[-1].after if self.conflicts else self.top).extend(lines)

    def _kept(self, start: int, end: int) -> list[str]:
        ours, theirs = self.ours.kept, self.theirs.kept
        return [(theirs if ours[index] == self.base[index] else ours)[index] for index in range(start, end)]

    def _follow(self, move: Move, other: Side) -> None:
        """Make the other side's changes in the moved lines instead of in their old place."""
        deletion, insertion, carried = move
        deletion.side.kept.update(enumerate(insertion.lines, deletion.start))
        lines: list[str] = []
        done = deletion.start
        for change in carried:
            other.changes.remove(change)
            lines += self._kept(done, change.start) + change.lines
            done = change.end
        insertion.lines = lines + self._kept(done, deletion.end)

    def _resolve(self, cluster: Cluster) -> None:
        if len(cluster.changes) == 1:
            self._write(cluster.changes[0].lines)
            return
        ours, theirs = cluster.version(self.ours), cluster.version(self.theirs)
        head = self._shared(ours, theirs)
        tail = self._shared(ours[head:][::-1], theirs[head:][::-1])
        self._write(ours[:head])
        if head < max(len(ours), len(theirs)):
            self._conflict(ours[head : len(ours) - tail], theirs[head : len(theirs) - tail])
        self._write(ours[len(ours) - tail :])

    def _shared(self, ours: list[str], theirs: list[str]) -> int:
        """How many lines both start with."""
        same = [
            self.matcher.key(mine) == self.matcher.key(other)
            for mine, other in zip(ours, theirs, strict=False)
        ]
        return [*same, False].index(False)

    def _conflict(self, ours: list[str], theirs: list[str]) -> None:
        if self.conflicts and not "".join(self.conflicts[-1].after).strip(" \t\r\n"):
            last = self.conflicts.pop()
            ours, theirs = last.ours + last.after + ours, last.theirs + last.after + theirs
        self.conflicts.append(Conflict(ours, theirs))
