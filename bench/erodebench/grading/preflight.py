"""Loading a suite's hidden tests without running them, so that a fault in them shows before any spending."""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from erodebench.grading.grader import Grader
from erodebench.grading.stage import FOLDERS, Order, Stage
from erodebench.machine import cores
from erodebench.sandbox import Watch
from erodebench.scratch import scratch
from erodebench.suites import Checkpoint, Problem, Suite
from erodebench_analysis.errors import InputError
from erodebench_analysis.wording import one_line


def check_tests(suite: Suite, grader: Grader) -> None:
    steps = [(problem, checkpoint) for problem in suite.problems for checkpoint in _covering(problem)]
    with ThreadPoolExecutor(cores()) as pool:
        list(pool.map(lambda step: _load(grader, *step), steps))


def _covering(problem: Problem) -> list[Checkpoint]:
    """The fewest checkpoints that load every test file between them."""
    chosen: list[Checkpoint] = []
    for checkpoint in reversed(problem.checkpoints):
        if not any(checkpoint.number in later.tested for later in chosen):
            chosen.append(checkpoint)
    return chosen


def _load(grader: Grader, problem: Problem, checkpoint: Checkpoint) -> None:
    sandbox, testing = grader.environments.sandbox, grader.test_environment(problem)
    with scratch(*FOLDERS) as root:
        stage = Stage(root, problem, checkpoint, testing, testing)
        stage.fill(Order(), sandbox.resources)
        job = stage.pytest_job(Order(), confined=False)
        watch = Watch(root / "log", sandbox.resources.grading_s)
        if sandbox.run(replace(job, argv=[*job.argv, "--collect-only"]), watch, network=grader.network):
            cause = _cause(watch.output.read_text(errors="replace"), stage)
            raise InputError(f"The tests of {problem.id} cannot be loaded: {cause}. Correct them.")


def _cause(log: str, stage: Stage) -> str:
    """The first error's place and message, with the files under the names that their author knows."""
    first = re.split(r"^_+ ERROR collecting .*$", log, flags=re.MULTILINE)[:2][-1]
    lines = re.findall(r"^E +(.*)|^(\S*(?:test_checkpoint_\d+|conftest)\.py:\d+):", first, re.MULTILINE)
    text = " ".join(" ".join(map("".join, lines)).split() or first.split())
    files = {**stage.problem.support, **stage.problem.test_files(stage.checkpoint)}
    named = re.sub(r"[\w./-]*?([\w-]+\.py)\b", lambda found: str(files.get(found[1], found[0])), text)
    return one_line(named)[-600:].rstrip(".")
