"""One patch that does the work of two."""

from collections import defaultdict
from dataclasses import dataclass, field

from mending.hunks import Context, Hunk, diff
from mending.matching import Matcher
from mending.text import MendError


@dataclass
class Stretch:
    """Consecutive known lines, with their positions in the old file and the middle one."""

    start: int
    middle_end: int
    old: list[str] = field(default_factory=list)
    new: list[str] = field(default_factory=list)


class Middle:
    """What one patch says about the middle file, by position."""

    def __init__(self) -> None:
        self.lines: dict[int, tuple[str, bool]] = {}  # the line, and whether the patch keeps it
        self.gaps: dict[int, list[str]] = defaultdict(list)  # lines that only the outer file has

    def record(self, position: int, hunk: Hunk, outer_sign: str) -> None:
        for sign, line in hunk.steps:
            if sign == outer_sign:
                self.gaps[position].append(line)
            else:
                self.lines[position] = line, sign == "="
                position += 1


@dataclass
class Composer:
    context: Context
    matcher: Matcher

    def compose(self, first: list[Hunk], second: list[Hunk]) -> list[Hunk]:
        return self.hunks(self.stretches(first, second))

    def hunks(self, stretches: list[Stretch]) -> list[Hunk]:
        return [
            Hunk(stretch.start + hunk.start, hunk.steps)
            for stretch in stretches
            for hunk in diff(stretch.old, stretch.new, self.context, self.matcher)
        ]

    def stretches(self, first: list[Hunk], second: list[Hunk]) -> list[Stretch]:
        before, after = Middle(), Middle()
        growth = 0
        for hunk in first:
            before.record(hunk.start + growth, hunk, "-")
            growth += len(hunk.new) - len(hunk.old)
        for hunk in second:
            after.record(hunk.start, hunk, "+")
        stretches = [Stretch(0, 0)]
        for position in sorted({*before.lines, *before.gaps, *after.lines, *after.gaps}):
            last = stretches[-1]
            if unknown := position - last.middle_end:
                stretches.append(Stretch(last.start + len(last.old) + unknown, position))
            self._extend(stretches[-1], before, after)
        return stretches

    def _extend(self, stretch: Stretch, before: Middle, after: Middle) -> None:
        """Take in the gap at the end of the stretch, and the next line if it is known."""
        position = stretch.middle_end
        stretch.old += before.gaps[position]
        stretch.new += after.gaps[position]
        shown = before.lines.get(position) or after.lines.get(position)
        if shown is None:
            return
        line, in_old = before.lines.get(position, (shown[0], True))
        other, in_new = after.lines.get(position, (line, True))
        if self.matcher.key(line) != self.matcher.key(other):
            raise MendError(f"the patches disagree about line {position + 1}")
        if in_old:
            stretch.old.append(line)
        if in_new:
            stretch.new.append(line)
        stretch.middle_end += 1
