"""Output lines whose stretches have not been broken yet."""

from typing import NamedTuple

from .breaking import Stretch, break_lines
from .colours import after_prefix


class Draft(NamedTuple):
    """A finished line or a stretch, and what stands before its first line and before its others."""

    body: str | Stretch
    first: str = ""
    rest: str = ""

    def written(self, texts: list[str]) -> list[str]:
        return [after_prefix(self.rest if index else self.first, text) for index, text in enumerate(texts)]


def verbatim(lines: list[str]) -> list[Draft]:
    return [Draft(line) for line in lines]


def prefixed(drafts: list[Draft], first: str, rest: str) -> list[Draft]:
    return [
        Draft(draft.body, (rest if index else first) + draft.first, rest + draft.rest)
        for index, draft in enumerate(drafts)
    ]


def finish(pieces: list[list[Draft]], height: int | None) -> list[list[str]]:
    """The output lines of each piece."""
    bodies = [draft.body for piece in pieces for draft in piece]
    stretches = [body for body in bodies if isinstance(body, Stretch)]
    broken = break_lines(stretches, None if height is None else height - len(bodies) + len(stretches))

    def lines_of(draft: Draft) -> list[str]:
        return draft.written([draft.body] if isinstance(draft.body, str) else next(broken))

    return [[line for draft in piece for line in lines_of(draft)] for piece in pieces]
