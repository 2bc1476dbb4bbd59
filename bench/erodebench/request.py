"""All that a user asks of one run, and the checks that it passes before anything is spent."""

import contextlib
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from erodebench import arms
from erodebench.agents.base import Agent
from erodebench.agents.choose import AgentOptions, choose_agent
from erodebench.agents.replay import Replay
from erodebench.chain import Chain
from erodebench.experiment import with_conditions
from erodebench.grading.grader import Grader
from erodebench.grading.preflight import check_tests
from erodebench.grading.setup import make_grader
from erodebench.machine import allow_open_files
from erodebench.meter.budget import RunSpend, check_limits, spend_so_far
from erodebench.plan import make_plan, open_run
from erodebench.runner import Local, Trajectory
from erodebench.sandbox import SandboxName, uses_docker
from erodebench.scratch import sweep
from erodebench.suites import BUNDLED, Suite, load_suite
from erodebench_analysis import prices
from erodebench_analysis.errors import InputError
from erodebench_analysis.layout import RunFolder, TrajectoryFolder
from erodebench_analysis.records import Conversation, Limits, Resources, RunInfo


@dataclass(frozen=True, kw_only=True)
class Request:
    """The options of `erodebench run`, by the same names."""

    agent: str | None = None
    command: str | None = None
    model: str | None = None
    effort: str | None = None
    agent_args: str | None = None
    agent_home: Path | None = None
    login: bool = False
    mount: Sequence[Path] | None = None
    start_from: str = "own"
    prompt: str = "plain"
    conversation: Conversation = "new"
    earlier_specs: bool = False
    suite: str | None = None
    problems: str | None = None
    fast: bool = False
    repeats: int = 1
    jobs: int = 4
    retries: int = 3
    scheduler: str | None = None
    sandbox: SandboxName = "auto"
    python: str | None = None
    image: str | None = None
    memory: int = Resources().memory_mb
    processes: int = Resources().processes
    grading_timeout: float = Resources().grading_s
    grading_network: bool = False
    timeout: float = 7200
    max_turns: int | None = None
    max_cost: float | None = None
    max_run_cost: float | None = None
    prices: Path | None = None
    out: Path | None = None

    def load_suite(self) -> Suite:
        return load_suite(self.suite, self.problems, fast=self.fast)


@dataclass(frozen=True)
class Prepared:
    """A request that has passed every check. Its folder has not been touched."""

    request: Request
    out: Path
    plan: RunInfo
    suite: Suite
    agent: Agent
    grader: Grader

    @contextlib.contextmanager
    def open(self) -> Iterator[Sequence[Trajectory]]:
        """The run's trajectories, for as long as we are its only writer."""
        allow_open_files(min(self.request.jobs, len(self.plan.problems) * self.plan.repeats))
        self.warm_up()
        with open_folder(self.request, self.out, self.plan, self.suite) as (run, spend):
            yield [self.trajectory(folder, spend) for folder in run.trajectories()]

    def warm_up(self) -> None:
        sweep()
        for problem in self.suite.problems:
            self.grader.test_environment(problem)
        if not isinstance(self.agent, Replay):
            check_tests(self.suite, self.grader)

    def trajectory(self, folder: TrajectoryFolder, spend: RunSpend) -> Local:
        problem = next(problem for problem in self.suite.problems if problem.id == folder.problem)
        return Local(Chain(problem, folder, self.plan.settings, self.grader, spend), self.agent)


@contextlib.contextmanager
def open_folder(
    request: Request, out: Path, plan: RunInfo, suite: Suite
) -> Iterator[tuple[RunFolder, RunSpend]]:
    """The run's folder, with all that its trajectories need, and what it has spent so far."""
    arms.check(plan, suite.problems)
    with open_run(out, plan) as run:
        arms.inherit(run)
        if request.prices:
            prices.store(request.prices, run)
        yield run, spend_so_far(run, request.max_run_cost)


def prepare(request: Request) -> Prepared:
    suite = request.load_suite()
    _check_seconds(request)
    _check_seed(request, suite)
    options = AgentOptions(
        model=request.model,
        effort=request.effort,
        args=request.agent_args,
        home=request.agent_home,
        mounts=request.mount or [],
        login=request.login,
        continued=request.conversation == "continued",
        in_image=uses_docker(request.sandbox, request.image),
    )
    agent = choose_agent(request.agent, request.command, options, suite)
    limits = Limits(timeout_s=request.timeout, turns=request.max_turns, cost_usd=request.max_cost)
    settings = replace(agent.settings(), limits=limits)
    settings = with_conditions(
        settings, request.start_from, request.prompt, request.earlier_specs, request.conversation
    )
    out = request.out or _new_folder(settings.agent)
    price_list = prices.for_new_spending(request.prices, RunFolder(out))
    check_limits(limits, request.max_run_cost, settings.model, price_list)
    grader = make_grader(
        suite,
        request.sandbox,
        request.python,
        network=request.grading_network,
        trusted=isinstance(agent, Replay),
        secrets=[out, Path("runs"), *arms.secrets(settings.start_from)],
        image=request.image,
        resources=Resources(
            memory_mb=request.memory, processes=request.processes, grading_s=request.grading_timeout
        ),
    )
    settings = replace(settings, agent_version=agent.version(grader.environments))
    plan = make_plan(out, settings, suite, grader, request.repeats, request.jobs)
    return Prepared(request, out, plan, suite, agent, grader)


def _check_seconds(request: Request) -> None:
    """run.json could not hold such a limit, so the run could not be resumed."""
    for option, seconds in (("--timeout", request.timeout), ("--grading-timeout", request.grading_timeout)):
        if not math.isfinite(seconds):
            raise InputError(f"{option} is {seconds}. Give a number of seconds, such as 86400.")


def _check_seed(request: Request, suite: Suite) -> None:
    """The folder is copied into the agent's home, where no mask of the sandbox covers it."""
    if request.agent_home is None:
        return
    runs = [request.out or Path("runs"), *arms.secrets(arms.choose(request.start_from))]
    for secret in (suite.root, BUNDLED, *runs, *filter(Path.exists, [Path("runs")])):
        if secret.resolve().is_relative_to(request.agent_home.expanduser().resolve()):
            raise InputError(
                f"{request.agent_home} cannot seed a home: the agent would get the hidden tests or verdicts "
                f"in {secret}. Give a folder with only the files for the agent."
            )


def _new_folder(agent: str) -> Path:
    return Path("runs", re.sub(r"[^\w.-]+", "-", f"{agent}-{datetime.now():%Y%m%d-%H%M%S}"))
