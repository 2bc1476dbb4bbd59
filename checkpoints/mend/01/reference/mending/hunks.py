"""Edit scripts cut into hunks."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from mending.align import align
from mending.widen import Span, widen


class Context(NamedTuple):
    lines: int
    unique: bool


class Step(NamedTuple):
    sign: str
    line: str


@dataclass
class Hunk:
    start: int  # lines of the old file before it
    steps: list[Step]

    @property
    def old(self) -> list[str]:
        return [line for sign, line in self.steps if sign != "+"]

    @property
    def new(self) -> list[str]:
        return [line for sign, line in self.steps if sign != "-"]

    @property
    def end(self) -> int:
        return self.start + len(self.old)


def diff(old: list[str], new: list[str], context: Context) -> list[Hunk]:
    signs = align(old, new)
    olds, news = iter(old), iter(new)
    steps = []
    for sign in signs:
        before = next(olds) if sign != "+" else ""
        after = next(news) if sign != "-" else ""
        steps.append(Step(sign, before or after))
    spans = _spans(signs, context.lines)
    if context.unique:
        spans = widen(spans, signs, old)
    return [Hunk(first - signs.count("+", 0, first), steps[first:last]) for first, last in spans]


def _spans(signs: str, context: int) -> list[Span]:
    spans: list[Span] = []
    for block in re.finditer("[-+]+", signs):
        first = max(0, block.start() - context)
        if spans and first <= spans[-1][1]:
            first = spans.pop()[0]
        spans.append((first, block.end() + context))
    return spans
