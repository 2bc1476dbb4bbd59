"""One row for every planned checkpoint of a run. Every table and chart starts from these."""

import contextlib
import hashlib
import importlib.metadata
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, get_args

import msgspec

from erodebench_analysis import baseline, code, prices
from erodebench_analysis.baseline import Baseline
from erodebench_analysis.code.cache import Cache, key_of
from erodebench_analysis.layout import RunFolder, TrajectoryFolder
from erodebench_analysis.records import Attempt, Grading, Group, Status, Tokens
from erodebench_analysis.usage import Usage, checkpoint_usage
from erodebench_analysis.verdict import Count, TestId, broken, passed_ids, verdict

_GRADED: tuple[Status, ...] = ("finished", "failed", "timeout", "over_budget")


class Row(Usage, frozen=True, kw_only=True):
    """None is unknown. `strict` is None at a gap: a checkpoint with no score, through no fault of the agent.

    Of the failing tests, `broken` had passed at an earlier checkpoint and `never_passed` had not.
    `newly_broken` were still passing at the checkpoint before.
    """

    problem: str
    repeat: int
    checkpoint: int
    status: Status
    detail: str = ""
    strict: bool | None = None
    isolated: bool | None = None
    core: bool | None = None
    passed: int | None = None
    total: int | None = None
    groups: dict[Group, Count] | None = None
    broken: int | None = None
    newly_broken: int | None = None
    never_passed: int | None = None
    install_error: str | None = None
    sloc: int | None = None
    erosion: float | None = None
    verbosity: float | None = None
    erosion_percentile: float | None = None
    verbosity_percentile: float | None = None
    confidence: float | None = None
    network: str | None = None
    commit: str | None = None
    tests_hash: str | None = None

    @property
    def graded(self) -> bool:
        return self.status in _GRADED

    @property
    def gap(self) -> bool:
        return self.strict is None

    @property
    def all_tokens(self) -> int | None:
        return self.tokens.prompt + self.tokens.completion if self.tokens else None

    @property
    def output_tokens(self) -> int | None:
        """Reasoning included."""
        return self.tokens.completion if self.tokens else None

    def as_dict(self) -> dict[str, Any]:
        """The same keys in every row, nested ones too."""
        fields: dict[str, Any] = msgspec.to_builtins(self)
        return fields | {
            "tokens": fields["tokens"] or dict.fromkeys(Tokens.__struct_fields__),
            "groups": fields["groups"]
            or {g: dict.fromkeys(Count.__struct_fields__) for g in get_args(Group)},
        }


class _Derived(msgspec.Struct, frozen=True):
    state: str
    rows: list[Row]


def rows(run: RunFolder, humans: Baseline | None = None) -> list[Row]:
    """In the order of problem, repeat and checkpoint. Code is always scored with today's metrics."""
    humans = humans or baseline.load()
    state = _fingerprint(run, humans)
    cache, key = Cache(_Derived, enabled=True), key_of(os.fsencode(run.path.resolve()))
    if (cached := cache.get(key)) and cached.state == state:
        return cached.rows
    derived = [row for trajectory in run.trajectories() for row in _derive(run, trajectory, humans)]
    cache.put(key, _Derived(state, derived))
    return derived


def chains(table: Iterable[Row]) -> list[list[Row]]:
    """The rows of each trajectory."""
    grouped = defaultdict(list)
    for row in table:
        grouped[row.problem, row.repeat].append(row)
    return list(grouped.values())


def _derive(run: RunFolder, trajectory: TrajectoryFolder, humans: Baseline) -> list[Row]:
    price_list, history = prices.for_run(run), _TestHistory()
    chain = []
    for number, planned in enumerate(run.info.problems[trajectory.problem], 1):
        folder = trajectory.checkpoint(number)
        record = folder.last_record() or Attempt(status="not_run")
        fields = msgspec.structs.asdict(checkpoint_usage(folder, price_list))
        fields |= {"status": record.status, "detail": record.detail, "tests_hash": planned.tests_hash}
        if record.forfeited:
            fields |= {"strict": False, "isolated": False, "core": False}
        elif record.status in _GRADED and (grading := folder.grading()):
            fields |= history.score(grading)
            fields |= {"commit": record.commit, "tests_hash": grading.tests_hash or planned.tests_hash}
        elif record.status in _GRADED:
            fields |= {"status": "infra_error", "detail": "The tree was not graded."}
        fields |= {"problem": trajectory.problem, "repeat": trajectory.repeat, "checkpoint": number}
        chain.append(Row(network=record.network, confidence=record.confidence, **fields))
    return list(_with_code_scores(chain, trajectory.trees, run.info.entries.get(trajectory.problem), humans))


class _TestHistory:
    def __init__(self) -> None:
        self._ever_passed: set[TestId] = set()
        self._last_passed: set[TestId] = set()

    def score(self, grading: Grading) -> dict[str, Any]:
        """The test fields of a trajectory's next row."""
        result = verdict(grading.tests)
        lost = len(broken(grading.tests, self._ever_passed))
        just_lost = len(broken(grading.tests, self._last_passed))
        self._last_passed = passed_ids(grading.tests)
        self._ever_passed |= self._last_passed
        return msgspec.structs.asdict(result) | {
            "broken": lost,
            "newly_broken": just_lost,
            "never_passed": result.total - result.passed - lost,
            "install_error": grading.install_error,
        }


def _with_code_scores(chain: list[Row], trees: Path, entry: str | None, humans: Baseline) -> Iterator[Row]:
    commits = [row.commit for row in chain if row.commit] if trees.exists() else []
    scored = (
        dict(zip(commits, code.score_commits(trees, commits, entry=entry), strict=True)) if commits else {}
    )
    for row in chain:
        scores = scored.get(row.commit or "")
        if scores is None:
            yield msgspec.structs.replace(row, commit=None)
            continue
        yield msgspec.structs.replace(
            row,
            sloc=scores.sloc,
            erosion=scores.erosion,
            verbosity=scores.verbosity,
            erosion_percentile=humans.percentile("erosion", scores.sloc, scores.erosion),
            verbosity_percentile=humans.percentile("verbosity", scores.sloc, scores.verbosity),
        )


def _fingerprint(run: RunFolder, humans: Baseline) -> str:
    """Changes with any stored fact, and with the metrics, prices, baseline and code that rows come from."""
    versions = code.METRIC_VERSION, importlib.metadata.version("genai-prices")
    digest = hashlib.sha256(msgspec.msgpack.encode((versions, run.info, humans)))
    sources = sorted(Path(__file__).parent.glob("*.py"))
    for path in [*sources, *run.path.glob(run.prices_file.name)]:
        digest.update(path.read_bytes())
    for trajectory in run.trajectories():
        with contextlib.suppress(FileNotFoundError):
            digest.update(ascii(sorted(_stamps(trajectory.path))).encode())
    return digest.hexdigest()


def _stamps(folder: str | Path) -> Iterator[tuple[str, int, int]]:
    for entry in list(os.scandir(folder)):
        if entry.is_dir(follow_symlinks=False) and not entry.name.endswith(".git"):
            yield entry.path, 0, 0
            yield from _stamps(entry.path)
        elif entry.name.endswith((".json", ".jsonl", ".git")):
            status = entry.stat()
            yield entry.path, status.st_ctime_ns, status.st_size
