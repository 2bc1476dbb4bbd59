"""erodebench task"""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from typer import Option

from erodebench import manual
from erodebench.chain import Chain
from erodebench.cli import new_app
from erodebench.cli.options import PythonOption, SandboxOption, SuiteOption
from erodebench.cli.output import JsonFlag, note, print_json
from erodebench.grading.preflight import check_tests
from erodebench.grading.setup import make_grader
from erodebench.plan import make_plan, open_run
from erodebench.sandbox import SandboxName
from erodebench.suites import load_one
from erodebench_analysis.errors import InputError
from erodebench_analysis.layout import RunFolder
from erodebench_analysis.records import Activity, Attempt, Totals

app = new_app(
    "Solve a chain by hand or with an IDE agent: start, work, submit, and start again. "
    "Example: erodebench task start --problem reflow --out runs/me --workspace step1"
)
ProblemOption = Annotated[str, Option("--problem", help="The problem's id.")]
RunOption = Annotated[Path, Option("--out", metavar="RUN", help="The run folder.")]


@app.command()
def start(
    problem: ProblemOption,
    out: RunOption,
    workspace: Annotated[
        Path | None, Option(help="A new folder to work in. Default: a temporary one.")
    ] = None,
    agent: Annotated[str | None, Option(help="Who solves it, as reports name them. Default: manual.")] = None,
    model: Annotated[str | None, Option(metavar="PROVIDER/NAME", help="The model that they use.")] = None,
    suite: SuiteOption = None,
    python: PythonOption = None,
    sandbox: SandboxOption = "auto",
    as_json: JsonFlag = False,
) -> None:
    """Print the next prompt, and put your last tree in the workspace.

    Example: erodebench task start --problem reflow --out runs/me --workspace step1
    """
    with _chain(problem, out, suite, python, sandbox, agent, model) as chain:
        task = manual.start(chain, workspace)
    if as_json:
        print_json({"checkpoint": task.checkpoint.number, "workspace": task.workspace, "prompt": task.prompt})
    else:
        print(task.prompt)
        note(f"Work in {task.workspace}, then run `erodebench task submit`.")


@app.command()
def submit(
    problem: ProblemOption,
    out: RunOption,
    turns: Annotated[int | None, Option(min=0, help="Model calls, as you counted them.")] = None,
    cost: Annotated[float | None, Option(min=0, metavar="USD", help="What they cost.")] = None,
    interventions: Annotated[int | None, Option(min=0, help="How often a person stepped in.")] = None,
    suite: SuiteOption = None,
    python: PythonOption = None,
    sandbox: SandboxOption = "auto",
    as_json: JsonFlag = False,
) -> None:
    """Save and grade the workspace. The verdict is not shown, since agents never see theirs.

    Example: erodebench task submit --problem reflow --out runs/me
    """
    if not RunFolder(out).info_file.exists():
        raise InputError(f"No task is open in {out}. Check --out, or run `erodebench task start` first.")
    totals = (
        None if turns is None and cost is None else Totals(source="self-reported", turns=turns, cost_usd=cost)
    )
    reported = Attempt(status="finished", totals=totals, activity=Activity(interventions=interventions))
    with _chain(problem, out, suite, python, sandbox) as chain:
        task, _ = manual.submit(chain, reported)
    if (record := task.folder.record()) and record.detail:
        note(record.detail)
    left = len(chain.remaining())
    if as_json:
        print_json({"checkpoint": task.checkpoint.number, "remaining": left})
    else:
        print(f"Saved checkpoint {task.checkpoint.number} of {chain.problem.id}; {left} to go.")


@contextlib.contextmanager
def _chain(
    problem: str,
    out: Path,
    suite: str | None,
    python: str | None,
    sandbox: SandboxName,
    agent: str | None = None,
    model: str | None = None,
) -> Iterator[Chain]:
    stored = RunFolder(out)
    before = stored.info.settings if stored.info_file.exists() else manual.settings("manual", None)
    chosen = load_one(suite or before.suite, problem)
    grader = make_grader(chosen, sandbox, python, secrets=[out])
    if not stored.info_file.exists():
        check_tests(chosen, grader)
    settings = manual.settings(agent or before.agent, model or before.model)
    with open_run(out, make_plan(out, settings, chosen, grader, 1, 1)) as run:
        target = chosen.problems[0]
        yield Chain(target, run.trajectory(target.id, 1), run.info.settings, grader)
