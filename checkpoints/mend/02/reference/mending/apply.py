"""Patching one file."""

from dataclasses import dataclass, field

from mending.fits import Fit, Leeway
from mending.hunks import Hunk
from mending.place import place
from mending.text import join


@dataclass
class Applied:
    text: str
    notes: list[str]
    complete: bool
    rejects: list[Hunk] = field(default_factory=list)


def apply(lines: list[str], hunks: list[Hunk], leeway: Leeway) -> Applied:
    placement = place(lines, hunks, leeway)
    result: list[str] = []
    rejects: list[Hunk] = []
    done = shift = 0
    for hunk, fit in zip(hunks, placement, strict=True):
        if fit is None:
            rejects.append(Hunk(max(hunk.start + shift, rejects[-1].end if rejects else 0), hunk.steps))
            continue
        part = hunk.trimmed(fit.top, fit.bottom)
        result += lines[done : fit.start]
        result += lines[fit.start : fit.end] if fit.already else part.new
        done, shift = fit.end, len(result) - part.end
    return Applied(join(result + lines[done:]), _notes(placement), not rejects, rejects)


def _notes(placement: list[Fit | None]) -> list[str]:
    remarks = (_remarks(fit) if fit else "rejected" for fit in placement)
    return [f"hunk {number}: {text}\n" for number, text in enumerate(remarks, start=1) if text]


def _remarks(fit: Fit) -> str:
    fuzz = fit.top + fit.bottom
    remarks = {f"offset {fit.offset:+}": fit.offset, f"fuzz {fuzz}": fuzz, "already applied": fit.already}
    return ", ".join(text for text, applies in remarks.items() if applies)
