"""erodebench regrade"""

from pathlib import Path
from typing import Annotated

from typer import Argument

from erodebench.cli import new_app
from erodebench.cli.options import ImageOption, PythonOption, SandboxOption, SuiteOption
from erodebench.cli.output import JsonFlag, note, print_json
from erodebench.grading.setup import grader_for_run
from erodebench.regrade import regrade
from erodebench.suites import load_newest
from erodebench_analysis.layout import RunFolder
from erodebench_analysis.verdict import verdict
from erodebench_analysis.wording import several

app = new_app()


@app.command()
def main(
    folder: Annotated[Path, Argument(metavar="RUN")],
    suite: SuiteOption = None,
    python: PythonOption = None,
    sandbox: SandboxOption = "auto",
    image: ImageOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Grade a run's stored trees again wherever the tests have changed.

    Example: erodebench regrade runs/first
    """
    run = RunFolder(folder.resolve())
    changes = []
    with load_newest(suite or run.info.settings.suite, ",".join(run.info.problems)) as chosen:
        grader = grader_for_run(run, chosen, sandbox, python, image)
        for chain, number, old, new in regrade(run, chosen, grader):
            problem, before, after = chain.problem.id, verdict(old.tests), verdict(new.tests)
            place = {"problem": problem, "repeat": chain.folder.repeat, "checkpoint": number}
            changes.append(place | {"before": before, "after": after})
            note(f"{problem} {number}: {before.passed}/{before.total}, now {after.passed}/{after.total}")
    if as_json:
        print_json(changes)
    else:
        print(f"Regraded {several(len(changes), 'checkpoint')}.")
