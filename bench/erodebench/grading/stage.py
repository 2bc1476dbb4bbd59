"""The files and the two jobs of one grading."""

import json
import shlex
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from erodebench.environments import PYTHON_ALIAS, Environment
from erodebench.sandbox import Job
from erodebench.suites.model import Checkpoint, Problem, copy_into
from erodebench.trees.listing import TESTS_FOLDER
from erodebench_analysis.records import Resources

FOLDERS = ("workspace", "tmp", "home", "private")
_INSIDE = Path(__file__).with_name("inside")


@dataclass(frozen=True)
class Order:
    """How an audit, a second try or a split varies a grading."""

    shuffle: int | None = None
    max_failures: int = 0  # no limit
    patience: float = 1  # multiplies the limits that tests give to subprocess
    timeout_s: float | None = None  # in place of the usual limit for the whole
    part: tuple[int, int] | None = None  # which one, from 0, and of how many
    stop: Callable[[], bool] = lambda: False


@dataclass(frozen=True)
class Stage:
    root: Path
    problem: Problem
    checkpoint: Checkpoint
    solution: Environment
    testing: Environment

    @property
    def tests(self) -> Path:
        """Inside the workspace, because SlopCodeBench's suites find the program from there."""
        return self.root / "workspace" / TESTS_FOLDER

    @property
    def private(self) -> Path:
        """Our plugins and their report, which only pytest sees."""
        return self.root / "private"

    @property
    def report(self) -> Path:
        return self.private / "report.jsonl"

    @property
    def assets(self) -> list[Path]:
        return [self.tests / name for name in self.problem.test_assets]

    def fill(self, order: Order, resources: Resources) -> None:
        if self.tests.is_symlink() or self.tests.exists():
            subprocess.run(["rm", "-rf", self.tests], check=True)
        test_files = self.problem.test_files(self.checkpoint)
        copy_into(self.tests, {**self.problem.support, **self.problem.test_assets, **test_files})
        copy_into(self.private, {f"erodebench_{path.name}": path for path in _INSIDE.glob("[!_]*.*")})
        plan = {
            "tests": self.tests,
            "public": self.assets,
            "spawner": self.root.name,
            "retired": list(self.checkpoint.retired),
            "shuffle": order.shuffle,
            "part": order.part,
            "patience": order.patience,
            "output_mb": resources.output_mb,
        }
        (self.private / "plan.json").write_text(json.dumps(plan, default=str))
        self.report.touch()

    def pytest_job(self, order: Order, confined: bool) -> Job:
        plugins = ["pytest_timeout", "erodebench_reporter", "no:cacheprovider"]
        plugins += ["erodebench_confine"] if confined else []
        plugins += ["erodebench_handover"] if order.part else []
        plugins += ["erodebench_fixtures"] if self.problem.format == "erodebench" else []
        # -I keeps the workspace off sys.path; -c and --confcutdir keep pytest from reading it.
        boot = f"import sys, pytest; sys.path.append({str(self.private)!r}); sys.exit(pytest.main())"
        job = self._job(
            *("-Ic", boot, "-q", "--tb=short", "--disable-plugin-autoload"),
            *(f"-p{name}" for name in plugins),
            *("-c", str(self.private / "erodebench_pytest.ini")),
            f"--rootdir={self.tests}",
            f"--confcutdir={self.tests}",
            f"--maxfail={order.max_failures}",
            f"--timeout={self.checkpoint.timeout_s}",
            f"--entrypoint={shlex.join([PYTHON_ALIAS, self.problem.entry])}",
            f"--checkpoint=checkpoint_{self.checkpoint.number}",
            *(str(self.tests / name) for name in self.problem.test_files(self.checkpoint)),
        )
        return replace(job, writable=[*job.writable, self.private])

    def program_job(self) -> Job:
        job = self._job("-ISc", (_INSIDE / "spawner.py").read_text(), self.root.name)
        return replace(job, read_only=[*job.read_only, *self.assets], hidden=[self.tests])

    def _job(self, *python_arguments: str) -> Job:
        workspace, home, tmp = (self.root / name for name in ("workspace", "home", "tmp"))
        return Job(
            [str(self.testing.python), *python_arguments],
            workspace,
            self.solution.variables(home, tmp),
            read_only=[*self.solution.paths, *self.testing.paths],
            writable=[workspace, home, tmp],
        )
