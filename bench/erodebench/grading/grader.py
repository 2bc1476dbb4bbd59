"""One grading: pytest in one box, the program in another, and a private loopback between them."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from erodebench.environments import Environment, Environments, InstallError
from erodebench.grading.parts import Pass, in_parts
from erodebench.grading.report import read_report
from erodebench.grading.stage import FOLDERS, Order, Stage
from erodebench.grading.timeouts import RESTART_S, merge, second_try
from erodebench.sandbox import Watch
from erodebench.scratch import scratch
from erodebench.suites.model import Checkpoint, Problem
from erodebench_analysis.errors import InfraError, InputError
from erodebench_analysis.records import Grading

_PYTEST_VERDICTS = (0, 1)  # its exit statuses for "all passed" and "some failed"
_PINS = Path(__file__).with_name("pins.txt")

WriteTree = Callable[[Path], None]
"""Fills an empty folder with the tree to grade."""


@dataclass(frozen=True)
class Grader:
    environments: Environments
    network: bool = False
    cores: int = 1  # that one grading may use

    def grade(self, problem: Problem, checkpoint: Checkpoint, write_tree: WriteTree) -> Grading:
        """Tests that time out are run again before they count, within the same limit for the whole."""
        started = time.monotonic()
        examine = partial(self.examine, problem, checkpoint, write_tree)
        sandbox = self.environments.sandbox
        limit_s = sandbox.resources.grading_s
        # Parts need sandboxes and ports of their own, and a container is too slow to start.
        splits = self.cores > 1 and sandbox.name == "bwrap" and not self.network
        grading, listed = in_parts(examine, self.cores, limit_s) if splits else examine(Order())
        late = any(test.timed_out for test in listed)
        time_left = limit_s - (time.monotonic() - started)
        if not late or time_left < checkpoint.timeout_s + RESTART_S:
            return replace(grading, seconds=_since(started))
        narrowed, order = second_try(checkpoint, listed, time_left)
        again, _ = self.examine(problem, narrowed, write_tree, order)
        tests, breaches = merge(grading.tests, again.tests), sorted({*grading.breaches, *again.breaches})
        return replace(grading, tests=tests, breaches=breaches, seconds=_since(started))

    def examine(self, problem: Problem, checkpoint: Checkpoint, write_tree: WriteTree, order: Order) -> Pass:
        """One pass of the tests."""
        started = time.monotonic()
        with scratch(*FOLDERS) as root:
            write_tree(root / "workspace")
            solution, install_error = self.environments.for_tree(root / "workspace", root / "environment")
            stage = Stage(root, problem, checkpoint, solution, self.test_environment(problem))
            stage.fill(order, self.environments.sandbox.resources)
            breaches, broke_down = self._run(stage, order)
            results = read_report(stage.report, checkpoint.number)
            if broke_down or not results:
                cause = " ".join([*(root / "log").read_text(errors="replace").split(), *breaches])[-600:]
                raise InfraError(f"The tests of {problem.id} {checkpoint.number} could not be run: {cause}")
            grading = Grading(
                tests=[result for _, result in results],
                tests_hash=problem.tests_hash(checkpoint),
                seconds=_since(started),
                install_error=install_error,
                packages=solution.packages(),
                breaches=breaches,
            )
        return grading, [listed for listed, _ in results]

    def test_environment(self, problem: Problem) -> Environment:
        names = sorted({"pytest", "pytest-timeout", *problem.test_requirements})
        try:
            return self.environments.cached("\n".join(names).encode(), _PINS.read_bytes())
        except InstallError as error:
            raise InputError(f"Cannot install what {problem.id}'s tests need: {error}") from error

    def _run(self, stage: Stage, order: Order) -> tuple[list[str], bool]:
        """The limits that were passed, and whether pytest itself broke down."""
        if order.stop():
            raise InfraError("This part of the grading is no longer needed.")
        sandbox = self.environments.sandbox
        confined = sandbox.name != "none"
        watch = Watch(stage.root / "log", order.timeout_s or sandbox.resources.grading_s, stop=order.stop)
        beside = stage.program_job() if confined else None
        status = sandbox.run(stage.pytest_job(order, confined), watch, beside=beside, network=self.network)
        if status is None:
            watch.breaches.add(f"The grading was stopped at its limit of {watch.timeout_s:g} s.")
        return sorted(watch.breaches), status not in _PYTEST_VERDICTS and not watch.breaches


def _since(started: float) -> float:
    return round(time.monotonic() - started, 3)
