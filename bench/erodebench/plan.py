"""A run's plan: what it will do, under which settings, written down before any agent starts."""

import contextlib
import itertools
from collections.abc import Iterator
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

import filelock
import msgspec
from msgspec.structs import replace

from erodebench import prompts
from erodebench.grading.grader import Grader
from erodebench.suites.model import Suite, text_hash
from erodebench_analysis.code import METRIC_VERSION
from erodebench_analysis.errors import InputError
from erodebench_analysis.files import write_json
from erodebench_analysis.layout import RunFolder
from erodebench_analysis.records import PlannedCheckpoint, RunInfo, Settings
from erodebench_analysis.scbench import VERSION_PREFIX


def make_plan(
    out: Path, settings: Settings, suite: Suite, grader: Grader, repeats: int, jobs: int
) -> RunInfo:
    settings = replace(
        settings,
        suite=suite.name,
        prompt_hash=text_hash(prompts.template(settings)),
        sandbox=grader.environments.sandbox.name,
        image=grader.environments.sandbox.image,
        resources=grader.environments.sandbox.resources,
        grading_network=grader.network,
        python=grader.environments.base.version,
    )
    return RunInfo(
        name=out.resolve().name,
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        erodebench_version=version("erodebench"),
        metric_version=METRIC_VERSION,
        settings=settings,
        problems=planned_checkpoints(suite),
        entries={problem.id: problem.entry for problem in suite.problems},
        repeats=repeats,
        jobs=jobs,
    )


def planned_checkpoints(suite: Suite) -> dict[str, list[PlannedCheckpoint]]:
    return {
        problem.id: [PlannedCheckpoint(text_hash(c.spec), problem.tests_hash(c)) for c in problem.checkpoints]
        for problem in suite.problems
    }


def had_another_spec(stored: PlannedCheckpoint, ours: PlannedCheckpoint) -> bool:
    """An imported run has no hash that could show it."""
    theirs = stored.spec_hash
    return theirs not in (None, ours.spec_hash) and not str(theirs).startswith(VERSION_PREFIX)


@contextlib.contextmanager
def open_run(out: Path, plan: RunInfo) -> Iterator[RunFolder]:
    """Start a run, or go on with the same one, as its only writer."""
    run = RunFolder(out.resolve())
    if not run.info_file.exists() and any(out.glob("[!.]*")):
        raise InputError(f"{out} is not empty and holds no run. Choose another --out.")
    with locked(out):
        if not run.info_file.exists():
            write_json(run.info_file, plan)
        elif changes := differences(run.info, plan):
            raise InputError(f"{out} was started differently: {changes}. Choose another --out.")
        yield run


@contextlib.contextmanager
def locked(out: Path) -> Iterator[None]:
    try:
        lock = filelock.FileLock(out / ".lock").acquire(timeout=0)
    except filelock.Timeout as error:
        raise InputError(
            f"Another process is writing {out}. Wait for it, or choose another --out."
        ) from error
    except OSError as error:
        raise InputError(f"Cannot write to {out}: {error.strerror}. Choose another --out.") from error
    with lock:
        yield


def differences(old: RunInfo, new: RunInfo) -> str:
    """The first few changes that could change an outcome; empty if there are none."""
    return "; ".join(itertools.islice(_differences(_outcome_facts(old), _outcome_facts(new)), 5))


def _outcome_facts(info: RunInfo) -> dict[str, Any]:
    checkpoints = {
        f"{problem} checkpoint {number}": planned
        for problem, steps in info.problems.items()
        for number, planned in enumerate(msgspec.to_builtins(steps), 1)
    }
    chosen = {"repeats": info.repeats, "problems": ",".join(info.problems)}
    shapes = {
        f"problem {problem}": {"checkpoints": len(steps), "entry": info.entries.get(problem)}
        for problem, steps in info.problems.items()
    }
    return {**msgspec.to_builtins(info.settings), **chosen, **shapes, **checkpoints}


def _differences(old: dict[str, Any], new: dict[str, Any], prefix: str = "") -> Iterator[str]:
    for key in (key for key in old if key in new and old[key] != new[key]):
        if isinstance(old[key], dict) and isinstance(new[key], dict):
            yield from _differences(old[key], new[key], f"{key} ")
        else:
            yield f"{prefix}{key} was {old[key]!r}, is now {new[key]!r}"
