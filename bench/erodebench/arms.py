"""The tree that a checkpoint starts from: the agent's own, or that of a control arm."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from erodebench.plan import had_another_spec
from erodebench.scratch import remove
from erodebench.suites import Problem
from erodebench.trees.store import restore_tree
from erodebench_analysis.errors import InputError, did_you_mean
from erodebench_analysis.files import read_json, write_json
from erodebench_analysis.layout import RunFolder, TrajectoryFolder
from erodebench_analysis.records import RunInfo

NAMED = ("own", "reference", "scratch")
_INHERITED_TREES = "inherited.git"
_INHERITED_COMMITS = "inherited.json"


def choose(start_from: str) -> str:
    """An arm's name, or the full path of a run."""
    if start_from.lower() in NAMED:
        return start_from.lower()
    return str(Path(start_from).expanduser().resolve())


def secrets(arm: str) -> list[Path]:
    """Another run holds later trees and failure messages, which no sandbox may show."""
    return [] if arm in NAMED else [Path(arm)]


def write_start(arm: str, problem: Problem, folder: TrajectoryFolder, number: int, workspace: Path) -> None:
    """Fill the empty workspace of checkpoint `number`."""
    if number == 1 or arm == "scratch":
        return
    if arm == "reference":
        problem.checkpoint(number - 1).write_reference(workspace)
    elif arm != "own":
        commits = read_json(folder.path / _INHERITED_COMMITS, list[str])
        restore_tree(folder.path / _INHERITED_TREES, commits[number - 2], workspace)
    elif (record := folder.checkpoint(number - 1).last_record()) and record.commit:
        restore_tree(folder.trees, record.commit, workspace)


def check(plan: RunInfo, problems: Sequence[Problem]) -> None:
    """Refuse an arm that could not give every checkpoint its tree."""
    arm = plan.settings.start_from
    for problem in problems:
        if arm == "reference":
            _check_references(problem)
        elif arm not in NAMED:
            for repeat in range(1, plan.repeats + 1):
                _donation(plan, problem.id, repeat)


def inherit(run: RunFolder) -> None:
    """Copy another run's trees into each trajectory, which then needs nothing outside its folder."""
    for heir in run.trajectories() if run.info.settings.start_from not in NAMED else ():
        trees, commits = _donation(run.info, heir.problem, heir.repeat)
        listed = heir.path / _INHERITED_COMMITS
        if commits and not listed.exists():
            remove(heir.path / _INHERITED_TREES)
            shutil.copytree(trees, heir.path / _INHERITED_TREES)
            write_json(listed, commits)


def _check_references(problem: Problem) -> None:
    for checkpoint in problem.checkpoints[:-1]:
        if isinstance(checkpoint.reference, Path) and not checkpoint.reference.is_dir():
            raise InputError(f"{problem.id} {checkpoint.number} has no reference tree. Choose another arm.")


def _donation(plan: RunInfo, problem: str, repeat: int) -> tuple[Path, list[str]]:
    """The other run's store, and its commits for all checkpoints but the last. Its repeats take turns."""
    donor = RunFolder(Path(plan.settings.start_from))
    if not donor.info_file.is_file():
        remedy = did_you_mean(donor.path.name, NAMED)
        raise InputError(f"{donor.path} is no run to start from. {remedy} Or give a run folder.")
    if problem not in donor.info.problems:
        raise InputError(f"{donor.path} did not run {problem}. Leave it out with --problems.")
    source = donor.trajectory(problem, (repeat - 1) % donor.info.repeats + 1)
    commits = []
    for number, ours in enumerate(plan.problems[problem][:-1], 1):
        record = source.checkpoint(number).last_record()
        if not (record and record.commit):
            raise InputError(f"{donor.path} has no tree for {problem} {number}. Finish that run first.")
        if had_another_spec(donor.info.problems[problem][number - 1], ours):
            raise InputError(f"{donor.path} had another spec at {problem} {number}. Give --suite its own.")
        commits.append(record.commit)
    return source.trees, commits
