"""Grading a run's stored trees again after its tests have changed. No agent runs."""

import shutil
from collections.abc import Iterator

from msgspec.structs import replace

from erodebench.chain import Chain
from erodebench.grading.grader import Grader
from erodebench.plan import had_another_spec, locked, planned_checkpoints
from erodebench.suites import Suite
from erodebench_analysis.errors import InputError
from erodebench_analysis.files import write_json
from erodebench_analysis.layout import RunFolder
from erodebench_analysis.records import Grading, PlannedCheckpoint


def regrade(run: RunFolder, suite: Suite, grader: Grader) -> Iterator[tuple[Chain, int, Grading, Grading]]:
    """Each stale checkpoint with its old and new grading. The old one is kept beside the new."""
    problems = {problem.id: problem for problem in suite.problems}
    now = planned_checkpoints(suite)
    planned = {name: _with_new_tests(name, steps, now[name]) for name, steps in run.info.problems.items()}
    with locked(run.path):
        for trajectory in run.trajectories():
            chain = Chain(problems[trajectory.problem], trajectory, run.info.settings, grader)
            for checkpoint, plan in zip(chain.problem.checkpoints, planned[trajectory.problem], strict=True):
                step = trajectory.checkpoint(checkpoint.number)
                old = step.grading()
                if old and old.tests_hash != plan.tests_hash:
                    if not chain.commit(checkpoint.number):
                        raise InputError(f"{step.path} has no stored tree, so this run cannot be regraded.")
                    shutil.copy(step.grade_file, step.path / f"grade-{old.tests_hash}.json")
                    yield chain, checkpoint.number, old, chain.grade(checkpoint)
        write_json(run.info_file, replace(run.info, problems=planned))


def _with_new_tests(
    problem: str, then: list[PlannedCheckpoint], now: list[PlannedCheckpoint]
) -> list[PlannedCheckpoint]:
    """Tests of a spec that the agent never saw would be no score."""
    if len(now) != len(then):
        raise InputError(f"{problem} no longer has {len(then)} checkpoints. Give --suite the run's own.")
    pairs = list(zip(then, now, strict=True))
    for number, (old, new) in enumerate(pairs, 1):
        if had_another_spec(old, new):
            raise InputError(
                f"The spec of {problem} {number} has changed. Give --suite one with the run's specs."
            )
    return [replace(old, tests_hash=new.tests_hash) for old, new in pairs]
