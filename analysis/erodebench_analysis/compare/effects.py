"""What one condition does: paired differences between two runs that are otherwise alike."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from erodebench_analysis import stats, wording
from erodebench_analysis.compare import likeness
from erodebench_analysis.compare.entrants import Entrant
from erodebench_analysis.drift import drift_per_doubling
from erodebench_analysis.records import Settings
from erodebench_analysis.results import Row, chains

Kind = Literal["chain_tax", "prompt", "context", "change"]


class Effect(Struct, frozen=True):
    """`run` minus `control`. `shown` names the differences whose 95% interval excludes zero."""

    kind: Kind
    run: str
    control: str
    condition: str
    differences: dict[str, stats.Estimate]
    shown: list[str]


@dataclass(frozen=True)
class Measure:
    label: str
    style: wording.Style
    samples: Callable[[Sequence[Row]], stats.Samples]
    scale: stats.Interval | None = None
    higher_is_better: bool = False
    widest: float = math.inf  # no difference can be larger

    def text(self, difference: float | None) -> str:
        if difference is None:
            return "unknown"
        return ("-" if difference < 0 else "+" if difference else "") + self.style(abs(difference))


def _each(field: str) -> Callable[[Sequence[Row]], stats.Samples]:
    return lambda rows: [(row.problem, row.checkpoint, getattr(row, field)) for row in rows if not row.gap]


def _whole_costs(rows: Sequence[Row]) -> stats.Samples:
    return _each("cost_usd")([row for row in rows if not row.cost_partial])


def _at_start(metric: str) -> Callable[[Sequence[Row]], stats.Samples]:
    return lambda rows: _each(metric)([row for row in rows if row.checkpoint == 1])


def _drift(metric: str) -> Callable[[Sequence[Row]], stats.Samples]:
    return lambda rows: [
        (chain[0].problem, 0, drift_per_doubling([(row.sloc or 0, getattr(row, metric)) for row in chain]))
        for chain in chains(rows)
    ]


MEASURES = {
    "strict": Measure("Strict, points", lambda rate: f"{100 * rate:.1f}", _each("strict"), stats.RATE, True),
    "turns": Measure("Turns", wording.count, _each("turns")),
    "wall_s": Measure("Time", wording.duration, _each("wall_s")),
    "cost_usd": Measure("Cost", wording.dollars, _whole_costs),
    "erosion": Measure("Erosion", wording.score, _each("erosion"), widest=1),
    "verbosity": Measure("Verbosity", wording.score, _each("verbosity"), widest=1),
    "erosion_start": Measure("Erosion at start", wording.score, _at_start("erosion"), widest=1),
    "erosion_drift": Measure("Erosion drift", wording.score, _drift("erosion")),
    "verbosity_start": Measure("Verbosity at start", wording.score, _at_start("verbosity"), widest=1),
    "verbosity_drift": Measure("Verbosity drift", wording.score, _drift("verbosity")),
}
_TAXED = ("strict", "turns", "wall_s", "cost_usd", "erosion", "verbosity")
_SPLIT = [name for name in MEASURES if name not in ("erosion", "verbosity")]
HEADINGS: dict[Kind, tuple[str, str]] = {
    "chain_tax": ("Chain tax", "Building on its own code minus the control arm, from checkpoint 2 on"),
    "prompt": ("Prompt effect", "The prompt minus the plain one"),
    "context": ("Context effect", "More context minus a new conversation with one spec"),
    "change": ("Effect of the change", "The second run minus the first"),
}
# The settings that make up each condition. Their defaults are the usual way to run.
_CONDITIONS: dict[Kind, tuple[str, ...]] = {
    "chain_tax": ("start_from",),
    "prompt": ("prompt", "prompt_template", "prompt_hash"),
    "context": ("conversation", "earlier_specs"),
}


def effects(entrants: Sequence[Entrant]) -> list[Effect]:
    """Two runs that differ in any other way are taken as before and after a change."""
    found = [effect for kind in _CONDITIONS for effect in _controlled(kind, entrants)]
    if not found and len(entrants) == 2:
        return [_effect("change", entrants[1], entrants[0], "")]
    return found


def _controlled(kind: Kind, entrants: Sequence[Entrant]) -> Iterator[Effect]:
    for usual, varied in permutations(entrants, 2):
        ours, theirs = usual.run.info.settings, varied.run.info.settings
        condition = _condition(kind, theirs)
        if condition and not _condition(kind, ours) and _rest(kind, ours) == _rest(kind, theirs):
            run, control = (usual, varied) if kind == "chain_tax" else (varied, usual)
            yield _effect(kind, run, control, condition)


def _condition(kind: Kind, settings: Settings) -> str:
    """In words; empty for the usual one."""
    if kind == "chain_tax":
        arm = likeness.label(settings.start_from)
        return (
            "" if settings.start_from == "own" else arm if arm == settings.start_from else f"trees of {arm}"
        )
    if kind == "prompt":
        usual = settings.prompt == "plain" and not settings.prompt_template
        return "" if usual else likeness.label(settings.prompt)
    extras = {"one conversation": settings.conversation != "new", "earlier specs": settings.earlier_specs}
    return ", ".join(name for name, given in extras.items() if given)


def _rest(kind: Kind, settings: Settings) -> dict[str, Any]:
    """The suite's path does not matter, since only checkpoints with equal specs and tests are compared."""
    return asdict(settings) | dict.fromkeys(("suite", *_CONDITIONS[kind]))


def _effect(kind: Kind, run: Entrant, control: Entrant, condition: str) -> Effect:
    first, names = (2, _TAXED) if kind == "chain_tax" else (1, _SPLIT)  # all arms start from nothing
    sides = [[row for row in each.rows if row.checkpoint >= first] for each in (run, control)]
    differences = {name: _difference(MEASURES[name], *sides) for name in names}
    complete = not any(row.gap for row in (*run.rows, *control.rows))
    shown = [name for name, difference in differences.items() if complete and difference.excludes_zero]
    return Effect(kind, run.name, control.name, condition, differences, shown)


def _difference(measure: Measure, run: Sequence[Row], control: Sequence[Row]) -> stats.Estimate:
    found = stats.paired_difference(measure.samples(run), measure.samples(control), measure.scale)
    return replace(
        found, ci=found.ci and (max(found.ci[0], -measure.widest), min(found.ci[1], measure.widest))
    )


def verdict(effect: Effect, name: str) -> str:
    """Whether the run is better or worse than its control in one measure; empty if neither is shown."""
    if name not in effect.shown:
        return ""
    rose = (effect.differences[name].value or 0) > 0
    return "better" if rose == MEASURES[name].higher_is_better else "worse"


def known(effect: Effect) -> dict[str, stats.Estimate]:
    return {name: estimate for name, estimate in effect.differences.items() if estimate.value is not None}
