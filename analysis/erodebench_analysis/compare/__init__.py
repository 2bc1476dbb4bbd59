"""Setting runs side by side: on the checkpoints that they share, with intervals and paired differences."""

from collections.abc import Sequence
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from erodebench_analysis import code, efficiency, stats
from erodebench_analysis.compare import columns, effects, likeness
from erodebench_analysis.compare.calibration import Calibration, calibrations
from erodebench_analysis.compare.caveats import caveats
from erodebench_analysis.compare.effects import Effect
from erodebench_analysis.compare.entrants import Entrant
from erodebench_analysis.compare.likeness import Difference
from erodebench_analysis.compare.summary import Summary, TimePrices, solved, summarize
from erodebench_analysis.efficiency import Efficiency
from erodebench_analysis.errors import InputError
from erodebench_analysis.stats import Interval
from erodebench_analysis.wording import listing

MAX_RUNS = 50


class Pair(Struct, frozen=True):
    """`strict_diff` is a minus b. The intervals of all pairs hold together at 95%."""

    a: str
    b: str
    strict_diff: float | None
    strict_diff_ci: Interval | None
    problems: int
    winner: str | None


class Comparison(Struct, frozen=True):
    """`runs` is in the order of rank. `shared` counts each problem's checkpoints that were compared."""

    runs: list[Summary]
    pairs: list[Pair]
    effects: list[Effect]
    calibration: list[Calibration]
    efficiency: list[Efficiency]
    ranked_by: str
    shared: dict[str, int]
    differences: list[Difference]
    notes: list[str]
    caveats: dict[str, list[str]]
    time_prices: TimePrices
    metric_version: str


def compare(entrants: Sequence[Entrant], sort: str = "strict", time: TimePrices | None = None) -> Comparison:
    if len(entrants) > MAX_RUNS:
        raise InputError(f"{len(entrants)} runs were given. Compare at most {MAX_RUNS} at a time.")
    column = columns.find(sort)
    shared, left_out = likeness.common(entrants)
    narrowed = [each.within(shared) for each in entrants] if shared else entrants
    runs = [summarize(each.name, each.rows, each.run.info.jobs, time) for each in narrowed]
    return Comparison(
        runs=_ranked(runs, column) if shared else runs,
        pairs=_pairs([each.within(shared) for each in entrants]),
        effects=effects.effects(narrowed) if shared else [],
        calibration=calibrations(narrowed),
        efficiency=_efficiency(narrowed, rank=bool(shared)),
        ranked_by=column.key,
        shared=shared,
        differences=likeness.differences(entrants),
        notes=[*left_out, *_apart(shared), *_remeasured(entrants)],
        caveats={each.name: caveats(each.run.info.settings, each.rows) for each in narrowed},
        time_prices=time or TimePrices(),
        metric_version=code.METRIC_VERSION,
    )


def merit(run: Summary, column: columns.Column) -> float | None:
    """Higher is better. A run with gaps, or a figure that is not wholly known, earns no place."""
    value = column.value(run)
    if value is None or not run.complete or column.is_partial(run):
        return None
    return value if column.higher_is_better else -value


def _ranked(runs: list[Summary], column: columns.Column) -> list[Summary]:
    merits = [merit(run, column) for run in runs]
    known = [value for value in merits if value is not None]
    ranked = [
        replace(run, rank=None if own is None else 1 + sum(other > own for other in known))
        for run, own in zip(runs, merits, strict=True)
    ]
    return sorted(ranked, key=lambda run: run.rank or len(runs) + 1)


def _efficiency(entrants: Sequence[Entrant], rank: bool) -> list[Efficiency]:
    inspected = [found for each in entrants if (found := efficiency.of_run(each.name, each.run, each.rows))]
    return efficiency.ranked(inspected) if rank else inspected


def _pairs(entrants: Sequence[Entrant]) -> list[Pair]:
    scored = {each.name: solved([row for row in each.rows if not row.gap]) for each in entrants}
    complete = {each.name for each in entrants if not any(row.gap for row in each.rows)}
    matches = list(combinations(scored, 2))
    return [
        _pair(a, b, stats.paired_difference(scored[a], scored[b], stats.RATE, len(matches)), complete)
        for a, b in matches
    ]


def _pair(a: str, b: str, lead: stats.Estimate, complete: set[str]) -> Pair:
    ahead = a if lead.value and lead.value > 0 else b
    decided = lead.excludes_zero and {a, b} <= complete
    return Pair(a, b, lead.value, lead.ci, lead.problems, ahead if decided else None)


def _apart(shared: dict[str, int]) -> list[str]:
    return [] if shared else ["The runs share no checkpoint, so each is shown on its own and none is ranked."]


def _remeasured(entrants: Sequence[Entrant]) -> list[str]:
    today = code.METRIC_VERSION
    older = [each.name for each in entrants if each.run.info.metric_version not in (None, today)]
    note = f"Measured again from the stored trees, with metric version {today}: {listing(older)}."
    return [note] if older else []
