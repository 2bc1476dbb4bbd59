"""Where a score stands among human trees of its size."""

import bisect
import itertools
from collections import defaultdict
from collections.abc import Callable
from functools import cache, cached_property, partial
from operator import attrgetter, itemgetter
from pathlib import Path
from typing import Literal

import msgspec

from erodebench_analysis.baseline.table import (
    DIGITS,
    SHIPPED,
    TABLE_NAME,
    Repository,
    Table,
    is_current,
    read_table,
)
from erodebench_analysis.code import Profile, Scores
from erodebench_analysis.files import read_json

Metric = Literal["erosion", "verbosity", "scbench_erosion"]

# The scores that each profile has human figures for, and the metric that holds them.
METRICS: dict[Profile, dict[Literal["erosion", "verbosity"], Metric]] = {
    "erodebench": {"erosion": "erosion", "verbosity": "verbosity"},
    "scbench": {"erosion": "scbench_erosion"},
}
MIN_REPOSITORIES = 20
BAND_SIZES = [round(125 * 2 ** (step / 2)) for step in range(-4, 30)]


class Band(msgspec.Struct, frozen=True):
    sloc: int
    p10: float
    p25: float
    p50: float
    p75: float
    p90: float
    repositories: int


def points(repository: Repository, metric: Metric) -> list[tuple[int, float]]:
    """The known (sloc, score) pairs, oldest first. Each profile counts lines by its own file rules."""
    size = "scbench_sloc" if metric == "scbench_erosion" else "sloc"
    return [pair for pair in map(attrgetter(size, metric), repository.samples) if pair[1] is not None]


def quantile(groups: list[list[float]], share: float) -> float:
    """The lowest score with at least `share` of the weight at or below it. Each group weighs one."""
    weighted = sorted((score, 1 / len(group)) for group in groups for score in group)
    running = list(itertools.accumulate(weight for _, weight in weighted))
    return weighted[bisect.bisect_left(running, share * len(groups) - 1e-9)][0]


class Baseline(msgspec.Struct, dict=True):
    repositories: list[Repository]

    @cached_property
    def _by_size(self) -> Callable[[Metric], list[tuple[int, float, int]]]:
        """(sloc, score, repository) in order of size, sorted once for each metric that is asked for."""
        return cache(partial(_sorted_points, self.repositories))

    def peers(self, metric: Metric, sloc: float) -> list[list[float]]:
        """Scores in the doubling of size centred on `sloc`, a list for each repository that has any.

        Empty where the size is not covered: by 20 repositories, or by half of a smaller baseline.
        """
        rows = self._by_size(metric)
        if not rows or not rows[0][0] <= sloc <= rows[-1][0]:
            return []
        start, end = (bisect.bisect_left(rows, (sloc * 2**half,)) for half in (-0.5, 0.5))
        groups = defaultdict(list)
        for _, score, repository in rows[start:end]:
            groups[repository].append(score)
        is_covered = len(groups) >= min(MIN_REPOSITORIES, len(self.repositories) / 2)
        return list(groups.values()) if is_covered else []

    def percentile(self, metric: Metric, sloc: int, value: float | None) -> float | None:
        """From 0 to 100, the share of human trees of this size that score lower. A tie counts half."""
        groups = self.peers(metric, sloc)
        if value is None or not groups:
            return None
        value = round(value, DIGITS)  # as the table is, so that a tree ties with its own sample
        below = (sum((score < value) + (score == value) / 2 for score in g) / len(g) for g in groups)
        return 100 * sum(below) / len(groups)

    def percentiles(self, scores: Scores, profile: Profile = "erodebench") -> dict[str, float | None]:
        """A tree's `erosion_percentile` and `verbosity_percentile`."""
        found = dict.fromkeys(["erosion_percentile", "verbosity_percentile"])
        for name, metric in METRICS[profile].items():
            found[f"{name}_percentile"] = self.percentile(metric, scores.sloc, getattr(scores, name))
        return found

    def band(self, metric: Metric, sloc: int) -> Band | None:
        groups = self.peers(metric, sloc)
        if not groups:
            return None
        p10, p25, p50, p75, p90 = (quantile(groups, share) for share in (0.1, 0.25, 0.5, 0.75, 0.9))
        return Band(sloc, p10, p25, p50, p75, p90, len(groups))

    def bands(self, metric: Metric) -> list[Band]:
        """Percentiles at every half doubling of size that is covered, smallest first."""
        return [band for sloc in BAND_SIZES if (band := self.band(metric, sloc))]


def _sorted_points(repositories: list[Repository], metric: Metric) -> list[tuple[int, float, int]]:
    curves = (points(repository, metric) for repository in repositories)
    rows = [(sloc, score, index) for index, curve in enumerate(curves) for sloc, score in curve]
    return sorted(rows, key=itemgetter(0))


def load(path: Path | None = None) -> Baseline:
    """A baseline that `baseline build` wrote, or by default the shipped one.

    A shipped table of another metric version covers no size.
    """
    if path is not None:
        return Baseline(read_table(path).repositories)
    table = read_json(SHIPPED / TABLE_NAME, Table)
    return Baseline(table.repositories if is_current(table) else [])
