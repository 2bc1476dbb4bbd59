"""Where a run folder keeps each fact.

run.json, prices.toml
trajectories/<problem>/<repeat>/trees.git       one commit per checkpoint
trajectories/<problem>/<repeat>/<NN>/           spec.md, grade.json, inspection.json
trajectories/<problem>/<repeat>/<NN>/attempt-K/ prompt.md, output.log, calls.jsonl, transcript.json,
                                                conversation/, attempt.json
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from erodebench_analysis.errors import InputError
from erodebench_analysis.files import read_json
from erodebench_analysis.records import FORMAT_VERSION, Attempt, Grading, RunInfo


@dataclass(frozen=True)
class AttemptFolder:
    path: Path

    @property
    def prompt_file(self) -> Path:
        return self.path / "prompt.md"

    @property
    def output_file(self) -> Path:
        return self.path / "output.log"

    @property
    def calls_file(self) -> Path:
        return self.path / "calls.jsonl"

    @property
    def transcript_file(self) -> Path:
        return self.path / "transcript.json"

    @property
    def conversation(self) -> Path:
        return self.path / "conversation"

    @property
    def record_file(self) -> Path:
        return self.path / "attempt.json"

    def record(self) -> Attempt | None:
        return read_json(self.record_file, Attempt) if self.record_file.exists() else None


@dataclass(frozen=True)
class CheckpointFolder:
    path: Path

    @property
    def spec_file(self) -> Path:
        return self.path / "spec.md"

    @property
    def grade_file(self) -> Path:
        return self.path / "grade.json"

    @property
    def inspection_file(self) -> Path:
        return self.path / "inspection.json"

    def attempts(self) -> list[AttemptFolder]:
        """Oldest first. All of them cost money; only the last can have produced the tree."""
        count = len(list(self.path.glob("attempt-*")))
        return [self.attempt(number) for number in range(1, count + 1)]

    def attempt(self, number: int) -> AttemptFolder:
        return AttemptFolder(self.path / f"attempt-{number}")

    def last_record(self) -> Attempt | None:
        attempts = self.attempts()
        return attempts[-1].record() if attempts else None

    def grading(self) -> Grading | None:
        return read_json(self.grade_file, Grading) if self.grade_file.exists() else None


@dataclass(frozen=True)
class TrajectoryFolder:
    path: Path
    problem: str
    repeat: int

    @property
    def trees(self) -> Path:
        return self.path / "trees.git"

    def checkpoint(self, number: int) -> CheckpointFolder:
        return CheckpointFolder(self.path / f"{number:02}")


@dataclass(frozen=True)
class RunFolder:
    path: Path

    @property
    def info_file(self) -> Path:
        return self.path / "run.json"

    @property
    def prices_file(self) -> Path:
        return self.path / "prices.toml"

    @cached_property
    def info(self) -> RunInfo:
        if not self.info_file.is_file():
            inside = f", such as those in {self.path}/*" if any(self.path.glob("*/run.json")) else ""
            raise InputError(f"{self.path} has no run.json. Name a folder made by `erodebench run`{inside}.")
        info = read_json(self.info_file, RunInfo)
        if info.format_version > FORMAT_VERSION:
            raise InputError(f"{self.path} has run format {info.format_version}. Upgrade erodebench.")
        return info

    def trajectory(self, problem: str, repeat: int) -> TrajectoryFolder:
        return TrajectoryFolder(self.path / "trajectories" / problem / str(repeat), problem, repeat)

    def trajectories(self) -> Iterator[TrajectoryFolder]:
        """Every planned trajectory, started or not. Repeats count from 1."""
        for problem in self.info.problems:
            for repeat in range(1, self.info.repeats + 1):
                yield self.trajectory(problem, repeat)
