"""For an agent that lives in your own Python process. What it reports is labelled self-reported."""

import contextlib
import math
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec.structs import asdict, replace

from erodebench import arms, manual
from erodebench.agents import base
from erodebench.agents.transcript import tool_activity
from erodebench.chain import Chain
from erodebench.experiment import with_conditions
from erodebench.grading.preflight import check_tests
from erodebench.grading.setup import make_grader
from erodebench.plan import make_plan, open_run
from erodebench.sandbox import SandboxName
from erodebench.scratch import scratch
from erodebench.suites import load_suite
from erodebench_analysis import code, results
from erodebench_analysis.errors import InputError
from erodebench_analysis.files import write_json
from erodebench_analysis.layout import RunFolder
from erodebench_analysis.records import Activity, Attempt, Call, Tokens, ToolUse, Turn
from erodebench_analysis.usage import append_calls
from erodebench_analysis.verdict import Verdict, verdict

__all__ = ["Benchmark", "Score", "Task", "Tokens", "benchmark"]


class Score(Verdict, frozen=True):
    erosion: float | None
    verbosity: float | None
    sloc: int


class Task:
    """One checkpoint: change the files in `workspace` as `prompt` asks, then submit."""

    def __init__(self, chain: Chain, handed_out: base.Task) -> None:
        self.problem = chain.problem.id
        self.repeat = chain.folder.repeat
        self.checkpoint = handed_out.checkpoint.number
        self.prompt = handed_out.prompt
        self.workspace = handed_out.workspace
        self.score: Score | None = None
        self._chain = chain
        self._folder = handed_out.folder
        self._revisions = handed_out.revisions
        self._turns: list[Turn] = []
        self._tools: list[ToolUse] = []
        self._interventions = 0

    def report_turn(
        self,
        tokens: Tokens | None = None,
        *,
        cost_usd: float | None = None,
        seconds: float | None = None,
        model: str | None = None,
        text: str = "",
    ) -> None:
        """A model call that has just ended. Without `cost_usd`, it is priced from `tokens` and the model."""
        self._require_open()
        now = time.time()
        call = Call(
            source="self-reported",
            started=None if seconds is None else now - seconds,
            ended=now,
            model=model or self._chain.settings.model,
            context_tokens=tokens.prompt if tokens else None,
            tokens=tokens,
            reported_cost_usd=cost_usd,
        )
        _check(call, [cost_usd, seconds, *(asdict(tokens).values() if tokens else ())])
        append_calls(self._folder, [call])
        self.report_revision()
        self._turns.append(Turn(call, text))

    def report_tool_call(
        self, name: str, arguments: Mapping[str, Any], *, output: str | None = None, failed: bool = False
    ) -> None:
        """It belongs to the turn that was reported last."""
        self._require_open()
        plain = msgspec.to_builtins(dict(arguments), enc_hook=str, str_keys=True)
        self._tools.append(ToolUse(name=name, arguments=plain, output=output, failed=failed))
        if self._turns:
            self._turns[-1].tools.append(self._tools[-1])

    def report_revision(self) -> None:
        """Record the Python files as they stand, for iteration efficiency. `report_turn` does so too."""
        self._require_open()
        self._revisions.note(len(self._turns))

    def report_intervention(self) -> None:
        """A person had to step in."""
        self._require_open()
        self._interventions += 1

    def submit(self, status: Literal["finished", "failed", "timeout", "over_budget"] = "finished") -> Score:
        """Save and grade the workspace. Do not show the score to the agent: no other agent sees its own."""
        self._require_open()
        if status not in ("finished", "failed", "timeout", "over_budget"):
            raise InputError(f"{status!r} is no status. Give finished, failed, timeout or over_budget.")
        write_json(self._folder.transcript_file, self._turns)
        reported = Attempt(status=status, activity=self._activity())
        _, grading = manual.submit(self._chain, reported, self._revisions)
        commit = self._chain.commit(self.checkpoint)
        assert commit, "a submitted tree is saved"
        [tree] = code.score_commits(self._chain.folder.trees, [commit], entry=self._chain.problem.entry)
        tests = asdict(verdict(grading.tests))
        self.score = Score(**tests, erosion=tree.erosion, verbosity=tree.verbosity, sloc=tree.sloc)
        return self.score

    def _activity(self) -> Activity:
        """What was never reported is unknown."""
        errors = sum(bool(tool.failed) for tool in self._tools)
        tools = replace(tool_activity(self._tools), tool_errors=errors) if self._tools else Activity()
        return replace(tools, interventions=self._interventions or None)

    def _require_open(self) -> None:
        if self.score or not self.workspace.exists():
            raise InputError(f"Checkpoint {self.checkpoint} of {self.problem} is closed. Use the next task.")


@dataclass(frozen=True)
class Benchmark:
    _run: RunFolder
    _chains: Sequence[Chain]

    def tasks(self) -> Iterator[Task]:
        """Every checkpoint not yet done, in order. One that was left unsubmitted starts afresh."""
        for chain in self._chains:
            while manual.next_checkpoint(chain):
                with scratch("workspace") as root:
                    task = Task(chain, manual.hand_out(chain, root / "workspace"))
                    yield task
                    if task.score is None:
                        raise InputError(f"{task.problem} cannot go on. Call submit() on each task.")

    def results(self) -> list[results.Row]:
        """The rows of `erodebench results`."""
        return results.rows(self._run)


@contextlib.contextmanager
def benchmark(
    out: str | Path,
    *,
    agent: str,
    model: str | None = None,
    problems: str | Sequence[str] = (),
    suite: str | Path | None = None,
    repeats: int = 1,
    start_from: str | Path = "own",
    prompt: str | Path = "plain",
    earlier_specs: bool = False,
    python: str | None = None,
    sandbox: SandboxName = "auto",
) -> Iterator[Benchmark]:
    """Start or resume the run in the folder `out`. The sandbox is for grading; your agent is not in it."""
    if repeats < 1:
        raise InputError(f"{repeats} repeats would run nothing. Give 1 or more.")
    folder = Path(out)
    chosen = load_suite(str(suite or ""), problems if isinstance(problems, str) else ",".join(problems))
    settings = with_conditions(manual.settings(agent, model), str(start_from), str(prompt), earlier_specs)
    grader = make_grader(chosen, sandbox, python, secrets=[folder, *arms.secrets(settings.start_from)])
    by_id = {problem.id: problem for problem in chosen.problems}
    plan = make_plan(folder, settings, chosen, grader, repeats, 1)
    arms.check(plan, chosen.problems)
    check_tests(chosen, grader)
    with open_run(folder, plan) as run:
        arms.inherit(run)
        yield Benchmark(
            run, [Chain(by_id[t.problem], t, run.info.settings, grader) for t in run.trajectories()]
        )


def _check(call: Call, amounts: Sequence[float | None]) -> None:
    """A record that could not be read back would damage the run."""
    if not all(0 <= amount < math.inf for amount in amounts if amount is not None):
        raise InputError("A turn has a negative or endless figure. Report None for what you do not know.")
    try:
        msgspec.json.decode(msgspec.json.encode(call), type=Call)
    except (msgspec.ValidationError, TypeError) as error:
        raise InputError(f"A turn cannot be stored: {error}. Report plain numbers.") from error
