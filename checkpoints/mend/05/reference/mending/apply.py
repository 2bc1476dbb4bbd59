"""Patching one file."""

from dataclasses import dataclass, field

from mending.fits import Fit, Leeway
from mending.hunks import Hunk, Step
from mending.matching import Matcher, split_ending
from mending.place import place
from mending.text import join


@dataclass
class Applied:
    text: str
    notes: list[str]
    complete: bool
    rejects: list[Hunk] = field(default_factory=list)


def apply(lines: list[str], hunks: list[Hunk], leeway: Leeway, matcher: Matcher) -> Applied:
    keyed = [Hunk(hunk.start, [Step(sign, matcher.key(line)) for sign, line in hunk.steps]) for hunk in hunks]
    placement = place(matcher.keys(lines), keyed, leeway)
    ending = matcher.ending_for(lines)
    result: list[str] = []
    rejects: list[Hunk] = []
    done = shift = 0
    for hunk, fit in zip(hunks, placement, strict=True):
        if fit is None:
            rejects.append(Hunk(max(hunk.start + shift, rejects[-1].end if rejects else 0), hunk.steps))
            continue
        part = hunk.trimmed(fit.top, fit.bottom)
        result += lines[done : fit.start]
        result += lines[fit.start : fit.end] if fit.already else _replacement(lines, fit.start, part, ending)
        done, shift = fit.end, len(result) - part.end
    return Applied(join(result + lines[done:], ending or "\n"), _notes(placement), not rejects, rejects)


def _notes(placement: list[Fit | None]) -> list[str]:
    remarks = (_remarks(fit) if fit else "rejected" for fit in placement)
    return [f"hunk {number}: {text}\n" for number, text in enumerate(remarks, start=1) if text]


def _remarks(fit: Fit) -> str:
    fuzz = fit.top + fit.bottom
    remarks = {f"offset {fit.offset:+}": fit.offset, f"fuzz {fuzz}": fuzz, "already applied": fit.already}
    return ", ".join(text for text, applies in remarks.items() if applies)


def _replacement(lines: list[str], position: int, hunk: Hunk, ending: str | None) -> list[str]:
    result = []
    for sign, line in hunk.steps:
        if sign == "+":
            text, own_ending = split_ending(line)
            result.append(text + ending if ending and own_ending else line)
            continue
        if sign == "=":
            result.append(lines[position])
        position += 1
    return result
