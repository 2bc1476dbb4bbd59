"""From rows to the report's charts."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

import numpy as np

from erodebench_analysis import stats, wording
from erodebench_analysis.baseline import Baseline
from erodebench_analysis.charts import Band, Chart, Point, Series, decay, effort
from erodebench_analysis.compare.entrants import Entrant
from erodebench_analysis.compare.summary import Summary
from erodebench_analysis.results import Row, chains
from erodebench_analysis.usage import read_calls

_PROGRESS = [0, 0.25, 0.5, 0.75, 1]
_EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh", "max"]
_MOST_TURNS_DRAWN = 100
_HALF_DOUBLING = 1.42  # The step between the sizes of the human band, rounded up.


@dataclass(frozen=True)
class Measure:
    """`field` is its name in a Row and in a Spending. An axis shows it divided by `unit`."""

    field: str
    name: str
    axis: str
    style: wording.Style
    unit: float = 1


@dataclass(frozen=True)
class Figures:
    """Charts by their names, in groups. A chart with nothing to show is left out."""

    frontiers: dict[str, Chart]
    curves: dict[str, Chart]
    progress: dict[str, Chart]
    distributions: dict[str, Chart]
    context: dict[str, Chart]


def draw(entrants: Sequence[Entrant], runs: Sequence[Summary], humans: Baseline) -> Figures:
    """`entrants` and `runs` are in the same order."""
    names, measures = [each.name for each in entrants], _measures(runs)
    context = [point for each in entrants for point in _context(each)]
    means = [_by_progress(each) for each in entrants]
    return Figures(
        frontiers=_frontiers(entrants, runs, measures),
        curves=_curves(entrants, humans),
        progress={metric: decay.curve(metric, means, axis="progress") for metric in decay.METRICS},
        distributions={
            measure.name: effort.distribution(samples, measure.axis, names)
            for measure in measures
            if (samples := _samples(entrants, measure))
        },
        context={"Context": effort.context_by_turn(context, names)} if context else {},
    )


def _frontiers(
    entrants: Sequence[Entrant], runs: Sequence[Summary], measures: list[Measure]
) -> dict[str, Chart]:
    names = [run.name for run in runs]
    return {
        measure.name: effort.frontier(standings, f"{measure.axis}, median checkpoint", names)
        for measure in measures
        if (standings := _standings(entrants, runs, measure))
    }


def _curves(entrants: Sequence[Entrant], humans: Baseline) -> dict[str, Chart]:
    band = human_band(humans, [row.sloc for each in entrants for row in each.rows if row.sloc])
    lines = _trajectories(entrants)
    return {metric: decay.curve(metric, lines, band) for metric in decay.METRICS}


def reference(run_index: int, row: Row) -> str:
    """How the page names a checkpoint."""
    return f"{run_index}/{row.problem}/{row.repeat}/{row.checkpoint}"


def human_band(humans: Baseline, sizes: Sequence[int]) -> list[Band]:
    """The band at the given sizes and a little beyond."""
    return [
        Band(metric, band.sloc, band.p25, band.p50, band.p75)
        for metric in decay.METRICS
        for band in humans.bands(metric)
        if sizes and min(sizes) / _HALF_DOUBLING <= band.sloc <= max(sizes) * _HALF_DOUBLING
    ]


def _measures(runs: Sequence[Summary]) -> list[Measure]:
    slow = any((run.spent.wall_s.median or 0) > 120 for run in runs)
    return [
        Measure("turns", "Turns", "Turns", wording.count),
        Measure("wall_s", "Time", "Minutes" if slow else "Seconds", wording.duration, 60 if slow else 1),
        Measure("cost_usd", "Cost", "US dollars", wording.dollars),
        Measure("output_tokens", "Output tokens", "Output tokens", wording.tokens),
    ]


def _place(entrant: Entrant, row: Row) -> str:
    repeat = f", repeat {row.repeat}" if entrant.run.info.repeats > 1 else ""
    return wording.one_line(f"{row.problem}, checkpoint {row.checkpoint}{repeat}")


def _standings(
    entrants: Sequence[Entrant], runs: Sequence[Summary], measure: Measure
) -> list[effort.Standing]:
    standings = []
    families: dict[object, str] = {}  # Each goes by its first run's name, since settings hold private paths.
    for each, run in zip(entrants, runs, strict=True):
        settings, spread = each.run.info.settings, getattr(run.spent, measure.field)
        if spread.median is None:
            continue
        partial = spread.partial or (measure.field == "cost_usd" and run.cost_partial)
        family = (settings.agent, settings.model, settings.prompt, settings.start_from)
        level = (settings.effort or "").lower()
        low, high = run.strict_ci or (None, None)
        standing = effort.Standing(
            name=run.name,
            x=spread.median / measure.unit,
            rate=run.strict_rate,
            low=low,
            high=high,
            x_text=wording.shown(spread.median, measure.style, partial),
            partial=partial or not run.complete,
            family=families.setdefault(family, run.name) if level else run.name,
            step=_EFFORTS.index(level) if level in _EFFORTS else len(_EFFORTS),
        )
        standings.append(standing)
    return sorted(standings, key=attrgetter("x"))


def _samples(entrants: Sequence[Entrant], measure: Measure) -> list[effort.Sample]:
    return [
        effort.Sample(
            each.name,
            round(value / measure.unit, 4),
            measure.style(value),
            _place(each, row),
            reference(index, row),
        )
        for index, each in enumerate(entrants)
        for row in each.rows
        if row.graded and (value := getattr(row, measure.field)) is not None
    ]


def _trajectories(entrants: Sequence[Entrant]) -> list[Series]:
    """Coloured by run, or by problem when there is only one run."""
    return [
        Series(
            each.name if len(entrants) > 1 else wording.one_line(chain[0].problem),
            [
                Point(row.sloc or 0, row.erosion, row.verbosity, _place(each, row), reference(index, row))
                for row in chain
            ],
        )
        for index, each in enumerate(entrants)
        for chain in chains(each.rows)
    ]


def _by_progress(entrant: Entrant) -> Series:
    """The mean over trajectories, each read between its checkpoints so that all lengths count alike."""
    trajectories = chains(entrant.rows)
    erosion, verbosity = (
        [
            stats.average(scores)
            for scores in zip(*(_along(chain, metric) for chain in trajectories), strict=True)
        ]
        for metric in decay.METRICS
    )
    labels = [f"{share:.0%} of the chain" for share in _PROGRESS]
    return Series(entrant.name, list(map(Point, _PROGRESS, erosion, verbosity, labels)))


def _along(chain: Sequence[Row], metric: str) -> list[float | None]:
    scores = np.array([getattr(row, metric) for row in chain], dtype=float)
    between = np.interp(_PROGRESS, np.linspace(0, 1, len(chain)), scores).tolist()
    return [None if math.isnan(score) else score for score in between]


def _context_sizes(entrant: Entrant) -> dict[int, list[int]]:
    sizes = defaultdict(list)
    for row in (row for row in entrant.rows if row.graded and row.turns):
        attempts = entrant.run.trajectory(row.problem, row.repeat).checkpoint(row.checkpoint).attempts()
        turns = (call for call in read_calls(attempts[-1]) if call.completed)
        for turn, call in enumerate(turns, 1):
            if call.context_tokens is not None:
                sizes[turn].append(call.context_tokens)
    return sizes


def _context(entrant: Entrant) -> list[effort.Context]:
    """Up to the last turn that a tenth of the checkpoints reached, so that one long tail draws no line."""
    sizes = _context_sizes(entrant)
    most = max(map(len, sizes.values()), default=0)
    reached = [turn for turn in sorted(sizes) if len(sizes[turn]) >= most / 10]
    return [
        effort.Context(entrant.name, turn, *np.quantile(sizes[turn], [0.5, 0.9]).tolist())
        for turn in reached[:: len(reached) // _MOST_TURNS_DRAWN + 1]
    ]
