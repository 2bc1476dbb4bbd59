"""erodebench grade"""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec
from typer import Argument, Option

from erodebench.cli import new_app
from erodebench.cli.options import (
    RESOURCES,
    GradingNetworkFlag,
    GradingTimeoutOption,
    ImageOption,
    MemoryOption,
    ProcessesOption,
    PythonOption,
    SandboxOption,
    SuiteOption,
)
from erodebench.cli.output import JsonFlag, number, plain, print_json, print_table
from erodebench.grading.setup import make_grader
from erodebench.machine import cores
from erodebench.suites import load_one
from erodebench.trees.listing import TreeTooLarge, copy_tree
from erodebench_analysis.errors import InputError
from erodebench_analysis.records import Grading, Resources
from erodebench_analysis.verdict import verdict

app = new_app()
SHOWN_FAILURES = 10


@app.command()
def grade(
    tree: Annotated[Path, Argument(help="The folder that holds the program. It is not changed.")],
    problem: Annotated[str, Option(help="The problem's id.")],
    checkpoint: Annotated[int, Option(help="From 1.")],
    suite: SuiteOption = None,
    python: PythonOption = None,
    sandbox: SandboxOption = "auto",
    image: ImageOption = None,
    memory: MemoryOption = RESOURCES.memory_mb,
    processes: ProcessesOption = RESOURCES.processes,
    grading_timeout: GradingTimeoutOption = RESOURCES.grading_s,
    grading_network: GradingNetworkFlag = False,
    jobs: Annotated[int, Option(min=1, help="Cores to spread the tests over.")] = min(cores(), 4),
    as_json: JsonFlag = False,
) -> None:
    """Run a checkpoint's hidden tests on a tree, and measure it.

    Example: erodebench grade my-tree --problem reflow --checkpoint 2
    """
    if not tree.is_dir():
        raise InputError(f"{tree} is not a folder. Name the folder that holds the program.")
    chosen = load_one(suite, problem)
    target = chosen.problems[0]
    step = target.checkpoint(checkpoint)
    resources = Resources(memory_mb=memory, processes=processes, grading_s=grading_timeout)
    grader = make_grader(chosen, sandbox, python, network=grading_network, image=image, resources=resources)
    with ThreadPoolExecutor(1) as pool:
        measuring = pool.submit(_measure, tree, target.entry)
        try:
            grading = replace(grader, cores=jobs).grade(target, step, partial(copy_tree, tree))
        except TreeTooLarge as error:
            raise InputError(f"{error} Name the program's own folder.") from error
    if as_json:
        print_json(
            msgspec.to_builtins(verdict(grading.tests)) | measuring.result() | msgspec.to_builtins(grading)
        )
    else:
        _print(grading, measuring.result())


def _measure(tree: Path, entry: str) -> dict[str, float | None]:
    from erodebench_analysis.code import measure_path

    scores = measure_path(tree, entry=entry)
    return {"erosion": scores.erosion, "verbosity": scores.verbosity, "sloc": scores.sloc}


def _print(grading: Grading, scores: dict[str, float | None]) -> None:
    failures = [test for test in grading.tests if test.outcome != "passed"]
    for index, test in enumerate(failures):
        print(plain(f"{test.outcome.upper()} {test.checkpoint}::{test.name}"))
        if index < SHOWN_FAILURES:
            print(plain(test.message), end="\n\n")
    if grading.install_error:
        print(plain(f"requirements.txt could not be installed: {grading.install_error}"))
    for breach in grading.breaches:
        print(breach)
    result = verdict(grading.tests)
    print_table(["group", "passed"], [[name, f"{n.passed}/{n.total}"] for name, n in result.groups.items()])
    levels = {"strict": result.strict, "isolated": result.isolated, "core": result.core}
    print(", ".join(f"{level}: {'solved' if solved else 'not solved'}" for level, solved in levels.items()))
    print(f"erosion: {number(scores['erosion'])}, verbosity: {number(scores['verbosity'])}")
