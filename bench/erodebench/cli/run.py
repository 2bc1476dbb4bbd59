"""erodebench run"""

import dataclasses
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from erodebench.cli import new_app
from erodebench.cli.options import (
    RESOURCES,
    GradingNetworkFlag,
    GradingTimeoutOption,
    ImageOption,
    MemoryOption,
    ProblemsOption,
    ProcessesOption,
    PythonOption,
    SandboxOption,
    SuiteOption,
)
from erodebench.cli.output import JsonFlag, note, print_json
from erodebench.cli.progress import show_progress
from erodebench.cluster import Runnable, prepare_anywhere
from erodebench.machine import signals_as_ctrl_c
from erodebench.request import Request
from erodebench.runner import run_trajectories
from erodebench_analysis.errors import InfraError
from erodebench_analysis.layout import RunFolder
from erodebench_analysis.records import Conversation

app = new_app()


@app.command()
def run(
    agent: Annotated[str | None, Option(metavar="NAME|FILE.toml", help="The agent to benchmark.")] = None,
    command: Annotated[str | None, Option(metavar="SHELL", help="An agent that reads its prompt.")] = None,
    model: Annotated[str | None, Option(metavar="PROVIDER/NAME", help="Its calls are metered.")] = None,
    effort: Annotated[str | None, Option(metavar="LEVEL", help="Reasoning effort, such as high.")] = None,
    agent_args: Annotated[str | None, Option(metavar="'ARGS'", help="More arguments for the agent.")] = None,
    agent_home: Annotated[
        Path | None, Option(metavar="DIR", help="Files for the agent's home folder.")
    ] = None,
    login: Annotated[
        bool, Option("--login", help="Give the agent your subscription login, not a key.")
    ] = False,
    mount: Annotated[list[Path] | None, Option(help="A path that the agent may read; repeatable.")] = None,
    start_from: Annotated[
        str, Option(metavar="own|reference|scratch|RUN", help="Whose tree each checkpoint starts from.")
    ] = "own",
    prompt: Annotated[
        str, Option(metavar="NAME|FILE", help="plain, keep-clean, plan-first, confidence or a template.")
    ] = "plain",
    conversation: Annotated[Conversation, Option(help="For each checkpoint, or one for a chain.")] = "new",
    earlier_specs: Annotated[bool, Option("--earlier-specs", help="Show the earlier specs too.")] = False,
    suite: SuiteOption = None,
    problems: ProblemsOption = None,
    fast: Annotated[bool, Option("--fast", help="Only the small problems.")] = False,
    repeats: Annotated[int, Option(min=1, help="Trajectories per problem.")] = 1,
    jobs: Annotated[int, Option(min=1, help="Trajectories at once.")] = 4,
    retries: Annotated[int, Option(min=0, help="More tries after a fault that is not the agent's.")] = 3,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Dask cluster.")] = None,
    sandbox: SandboxOption = "auto",
    python: PythonOption = None,
    image: ImageOption = None,
    memory: MemoryOption = RESOURCES.memory_mb,
    processes: ProcessesOption = RESOURCES.processes,
    grading_timeout: GradingTimeoutOption = RESOURCES.grading_s,
    grading_network: GradingNetworkFlag = False,
    timeout: Annotated[float, Option(min=0.1, help="The agent's seconds per checkpoint.")] = 7200,
    max_turns: Annotated[int | None, Option(min=1, help="Model calls per checkpoint.")] = None,
    max_cost: Annotated[float | None, Option(metavar="USD", help="Dollars per checkpoint.")] = None,
    max_run_cost: Annotated[float | None, Option(metavar="USD", help="Dollars for the whole run.")] = None,
    prices: Annotated[Path | None, Option(metavar="FILE.toml", help="Your own prices.")] = None,
    out: Annotated[Path | None, Option(metavar="RUN", help="The run folder; the same one resumes.")] = None,
    report: Annotated[bool, Option(help="Write RUN/report at the end.")] = True,
    as_json: JsonFlag = False,
) -> None:
    """Run an agent through chains of specs and grade every step.

    Example: erodebench run --agent reference --fast --out runs/first
    """
    given = locals()
    prepared = prepare_anywhere(
        Request(**{field.name: given[field.name] for field in dataclasses.fields(Request)})
    )
    complete = carry_out(prepared)
    _present(prepared.out, report, as_json)
    if not complete:
        note(f"The run is incomplete. To go on, run the same command with --out {prepared.out}")
        raise Exit(1)


def carry_out(prepared: Runnable, resume_at: Path | None = None) -> bool:
    """Run what is left, with live progress. True if every checkpoint now has a grade."""
    out = resume_at or prepared.out
    try:
        with (
            signals_as_ctrl_c(),
            prepared.open() as trajectories,
            show_progress(trajectories, prepared.out) as notify,
        ):
            run_trajectories(trajectories, prepared.request.jobs, prepared.request.retries, notify)
    except KeyboardInterrupt:
        note(f"Stopped. To go on, run the same command with --out {out}")
        raise Exit(1) from None
    except OSError as error:
        raise InfraError(f"{error}. To go on, run the same command with --out {out}") from error
    return not any(trajectory.remaining() for trajectory in trajectories)


def _present(out: Path, report: bool, as_json: bool) -> None:
    from erodebench.cli.results import print_run
    from erodebench_analysis.results import rows

    stored = RunFolder(out.resolve())
    if as_json:
        print_json([row.as_dict() for row in rows(stored)])
    else:
        print_run(stored)
    if report:
        from erodebench_analysis.report import write_report

        note(f"Report and curves: {write_report([stored], out / 'report')}")
