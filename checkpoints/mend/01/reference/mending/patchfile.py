"""The written form of hunks."""

import re
from itertools import pairwise

from mending.hunks import Hunk, Step
from mending.text import MendError

STEP = r"([-=+])(?:(.+)\n\\\n|(.*\n))"
HUNK = re.compile(rf"@ (0*[1-9][0-9]*)\n((?:{STEP})+)")


def format_hunks(hunks: list[Hunk]) -> str:
    parts = []
    for hunk in hunks:
        parts.append(f"@ {hunk.start + 1}\n")
        parts += [sign + line + ("" if line.endswith("\n") else "\n\\\n") for sign, line in hunk.steps]
    return "".join(parts)


def parse_hunks(text: str) -> list[Hunk]:
    hunks = []
    position = 0
    while match := HUNK.match(text, position):
        steps = [Step(sign, bare or ended) for sign, bare, ended in re.findall(STEP, match[2])]
        hunks.append(Hunk(int(match[1]) - 1, steps))
        position = match.end()
    if position != len(text):
        raise MendError(f"malformed patch near {text[position:].splitlines()[0]!r}")
    if any(later.start < earlier.end for earlier, later in pairwise(hunks)):
        raise MendError("hunks overlap or are out of order")
    return hunks
