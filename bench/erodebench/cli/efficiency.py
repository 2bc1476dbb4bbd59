"""erodebench efficiency"""

from typing import Annotated

import msgspec
from typer import Option

from erodebench.cli import new_app
from erodebench.cli.compare import Runs
from erodebench.cli.options import ImageOption, PythonOption, SandboxOption
from erodebench.cli.output import JsonFlag, note, plain, print_json, print_table
from erodebench.grading.setup import grader_for_run
from erodebench.inspection.inspector import inspect_run
from erodebench.inspection.tools import Tools, pinned
from erodebench.sandbox import SandboxName
from erodebench.suites import BUNDLED, Suite
from erodebench_analysis import efficiency
from erodebench_analysis.compare import compare, entrants
from erodebench_analysis.compare.entrants import Entrant
from erodebench_analysis.compare.experiment_tables import efficiency_table
from erodebench_analysis.errors import InputError
from erodebench_analysis.layout import RunFolder

app = new_app()


@app.command()
def main(
    runs: Runs,
    again: Annotated[bool, Option("--no-cache", help="Inspect every checkpoint again.")] = False,
    python: PythonOption = None,
    sandbox: SandboxOption = "auto",
    image: ImageOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Score how cleanly, quickly and cheaply agents reach good code. Later reports show it too.

    Example: erodebench efficiency runs/claude-code runs/codex
    """
    loaded = entrants.load([RunFolder(path.resolve()) for path in runs])
    toolsets = [_tools(each, sandbox, python, image) for each in loaded]
    for each, tools in zip(loaded, toolsets, strict=True):
        for row in inspect_run(each.run, each.rows, tools, again):
            note(plain(f"Inspected {each.name}: {row.problem} {row.checkpoint}"))
    comparison = compare(loaded)
    if as_json:
        print_json({"runs": comparison.efficiency, "checkpoints": _checkpoints(loaded)})
    else:
        table = efficiency_table(comparison.efficiency)
        print_table(table.header, table.lines, left=table.text_columns)
    for remark in comparison.notes:
        note(plain(remark))
    if any(run.parts.cleanliness is None for run in comparison.efficiency):
        note("Cleanliness and convergence need revisions, which the meter and the Python API record.")


def _tools(entrant: Entrant, sandbox: SandboxName, python: str | None, image: str | None) -> Tools:
    if not any(row.commit for row in entrant.rows):
        raise InputError(f"{entrant.run.path} has no graded tree to inspect. Leave it out, or finish it.")
    grader = grader_for_run(entrant.run, Suite("bundled", BUNDLED, []), sandbox, python, image)
    return Tools(grader.environments, pinned())


def _checkpoints(loaded: list[Entrant]) -> list[dict[str, object]]:
    return [
        {"run": each.name, "problem": row.problem, "repeat": row.repeat, "checkpoint": row.checkpoint}
        | msgspec.structs.asdict(parts)
        for each in loaded
        for row, parts in efficiency.checkpoint_parts(each.run, each.rows) or ()
    ]
