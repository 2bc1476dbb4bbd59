"""erodebench matrix"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from erodebench import arms, plan
from erodebench.cli import compare, new_app
from erodebench.cli.output import JsonFlag, note, plain, print_json, print_table
from erodebench.cli.run import carry_out
from erodebench.cluster import Runnable, prepare_anywhere
from erodebench.matrix import read_matrix, work_left
from erodebench.request import Request
from erodebench_analysis.compare import MAX_RUNS
from erodebench_analysis.errors import InputError
from erodebench_analysis.layout import RunFolder
from erodebench_analysis.report import write_report
from erodebench_analysis.wording import dollars

app = new_app()


@app.command()
def main(
    file: Annotated[Path, Argument(metavar="FILE.toml")],
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Holds the runs; the same one resumes. Default: runs/FILE.")
    ] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="List the work and its maximum spend.")] = False,
    report: Annotated[bool, Option(help="Write DIR/report at the end.")] = True,
    as_json: JsonFlag = False,
) -> None:
    """Run every combination of agents, models, efforts, prompts and arms, then compare them.

    Example: erodebench matrix study.toml --dry-run
    """
    out = out or Path("runs", file.stem)
    requests = read_matrix(file, out)
    if dry_run:
        _list_work(requests, as_json)
        return
    prepared = {name: _checked(name, request) for name, request in requests.items()}
    complete = True
    for number, (name, each) in enumerate(prepared.items(), 1):
        note(f"Run {number} of {len(prepared)}: {name}")
        complete &= carry_out(each, resume_at=out)
    _present([out / name for name in prepared], out / "report" if report else None, as_json)
    if not complete:
        note("A run is incomplete. To go on, run the same command again.")
        raise Exit(1)


def _checked(name: str, request: Request) -> Runnable:
    """Every run is checked before the first one spends anything."""
    try:
        prepared = prepare_anywhere(request)
        arms.check(prepared.plan, request.load_suite().problems)
        stored = RunFolder(prepared.out)
        if stored.info_file.exists() and (changes := plan.differences(stored.info, prepared.plan)):
            raise InputError(f"It was started differently: {changes}. Choose another --out.")
    except InputError as error:
        raise InputError(f"{name}: {error}") from error
    return prepared


def _list_work(requests: dict[str, Request], as_json: bool) -> None:
    work = [work_left(name, request) for name, request in requests.items()]
    limits = [each.max_cost_usd for each in work if each.max_cost_usd is not None]
    total = sum(limits) if len(limits) == len(work) else None
    remaining = sum(each.remaining for each in work)
    if as_json:
        print_json({"runs": work, "remaining": remaining, "max_cost_usd": total})
    else:
        lines = [_line(each.name, each.remaining, each.max_cost_usd) for each in work]
        print_table(["Run", "Checkpoints to do", "Maximum spend"], [*lines, _line("All", remaining, total)])
    if total is None:
        note("To limit the spend, name a model and set max_cost or max_run_cost under [options].")
    elif total:
        note("Calls in flight can pass a limit. An attempt retried after an outage has a new max_cost.")
    _note_obstacles(requests)


def _line(name: str, remaining: int, max_cost_usd: float | None) -> list[str]:
    return [name, str(remaining), "no limit" if max_cost_usd is None else dollars(max_cost_usd)]


def _note_obstacles(requests: dict[str, Request]) -> None:
    for name, request in requests.items():
        try:
            _checked(name, request)
        except InputError as error:
            note(plain(f"Cannot start yet: {error}"))


def _present(runs: list[Path], site: Path | None, as_json: bool) -> None:
    if len(runs) > MAX_RUNS:
        note(f"Choose up to {MAX_RUNS} of the runs in {runs[0].parent} for `compare` and `report`.")
        if as_json:
            print_json({"runs": [{"name": run.name} for run in runs]})
        return
    compare.main(runs, as_json=as_json)
    if site:
        note(f"Report and curves: {write_report([RunFolder(run) for run in runs], site)}")
