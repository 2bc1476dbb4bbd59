"""What the page shows when a checkpoint is opened, packed so that it costs nothing until then."""

import base64
import gzip
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import msgspec

from erodebench_analysis import wording
from erodebench_analysis.code.cache import key_of
from erodebench_analysis.compare.entrants import Entrant
from erodebench_analysis.layout import CheckpointFolder, TrajectoryFolder
from erodebench_analysis.records import TestResult
from erodebench_analysis.report.changes import Change, changes
from erodebench_analysis.results import Row, chains
from erodebench_analysis.verdict import TestId, broken, passed_ids
from erodebench_analysis.wording import count, shown

# The characters of diff in one page, shared equally among its checkpoints.
_DIFF_BUDGET = 48_000_000
_MOST_FAILURES = 200
_LONGEST_MESSAGE = 2000

OUTCOMES = {
    "strict": "Solved",
    "isolated": "Own tests pass, earlier ones fail",
    "core": "Core tests pass",
    "failed": "Not solved",
    "skipped": "Skipped after a failure",
    "gap": "No score",
}


def outcome(row: Row) -> str:
    if not row.graded:
        return "gap" if row.gap else "skipped"
    return next((kind for kind in ("strict", "isolated", "core") if getattr(row, kind)), "failed")


def packed_details(entrants: Sequence[Entrant], private: bool) -> dict[str, str]:
    """An item for each trajectory, under its reference, and one for each distinct spec."""
    packer = _Packer(private, _DIFF_BUDGET // sum(len(each.rows) for each in entrants), specs={})
    with ThreadPoolExecutor(4) as pool:
        jobs = {
            f"{index}/{chain[0].problem}/{chain[0].repeat}": pool.submit(packer.trajectory, each, chain)
            for index, each in enumerate(entrants)
            for chain in chains(each.rows)
        }
        packed = {name: job.result() for name, job in jobs.items()}
    return packed | {name: _pack(text) for name, text in sorted(packer.specs.items())}


def _pack(value: object) -> str:
    return base64.b64encode(gzip.compress(msgspec.json.encode(value), compresslevel=4, mtime=0)).decode()


@dataclass(frozen=True)
class _Packer:
    private: bool
    longest_diff: int
    specs: dict[str, str]

    def trajectory(self, entrant: Entrant, chain: Sequence[Row]) -> str:
        folder = entrant.run.trajectory(chain[0].problem, chain[0].repeat)
        commits = {row.checkpoint: row.commit for row in chain if row.commit}
        found = changes(folder.trees, list(commits.values()), entrant.run.info.entries.get(folder.problem))
        changed = dict(zip(commits, found, strict=True))
        return _pack(
            [
                {
                    "run": entrant.name,
                    "place": f"{row.problem}, checkpoint {row.checkpoint} of {len(chain)}",
                    "repeat": row.repeat if entrant.run.info.repeats > 1 else None,
                    "outcome": outcome(row),
                    "verdict": OUTCOMES[outcome(row)],
                    "facts": _facts(row),
                    "remarks": self._remarks(row),
                    "failing": len(failures) if row.graded else None,
                    "failures": failures[:_MOST_FAILURES],
                    "spec": self._spec(folder.checkpoint(row.checkpoint)),
                    "change": self._shortened(changed.get(row.checkpoint)),
                }
                for row, failures in zip(chain, self._failures(folder, chain), strict=True)
            ]
        )

    def _spec(self, folder: CheckpointFolder) -> str | None:
        if not folder.spec_file.exists():
            return None
        text = folder.spec_file.read_text(encoding="utf-8", errors="replace")
        name = f"spec-{key_of(text.encode())}"
        self.specs[name] = text
        return name

    def _shortened(self, change: Change | None) -> Change | None:
        return change and msgspec.structs.replace(change, diff=change.diff[: self.longest_diff])

    def _remarks(self, row: Row) -> list[str]:
        """Error text can hold paths and addresses, so only a private page has it."""
        remarks = ["A requirement could not be installed."] if row.install_error else []
        return remarks + [text for text in (row.detail, row.install_error) if text and self.private]

    def _failures(self, folder: TrajectoryFolder, chain: Sequence[Row]) -> Iterator[list[dict[str, Any]]]:
        passed: set[TestId] = set()
        for row in chain:
            grading = folder.checkpoint(row.checkpoint).grading() if row.graded else None
            tests = grading.tests if grading else []
            lost = set(broken(tests, passed))
            failed = sorted((t for t in tests if t.outcome != "passed"), key=lambda test: test not in lost)
            yield [self._failure(test) | {"broken": test in lost} for test in failed]
            passed |= passed_ids(tests)

    def _failure(self, test: TestResult) -> dict[str, Any]:
        """A test's parameters and its failure message give away inputs and expected outputs."""
        function, bracket, _ = test.name.partition("[")
        return {
            "name": test.name if self.private or not bracket else f"{function}[…]",
            "checkpoint": test.checkpoint,
            "group": test.group,
            "message": test.message[-_LONGEST_MESSAGE:] if self.private else "",
        }


def _facts(row: Row) -> dict[str, str]:
    def ranked(score: float | None, percentile: float | None) -> str:
        return shown(score, wording.score) + (
            "" if percentile is None else f" · {wording.percentile(percentile)}"
        )

    return {
        "Status": row.status.replace("_", " "),
        "Tests passed": f"{row.passed} of {row.total}" if row.graded else "unknown",
        "Lines": shown(row.sloc, count),
        "Erosion": ranked(row.erosion, row.erosion_percentile),
        "Verbosity": ranked(row.verbosity, row.verbosity_percentile),
        "Turns": shown(row.turns, count),
        "Time": shown(row.wall_s, wording.duration),
        "Cost": shown(row.cost_usd, wording.dollars, row.cost_partial),
    }
