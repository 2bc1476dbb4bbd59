"""erodebench problems"""

import importlib.util
from concurrent.futures import Executor, ThreadPoolExecutor
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit, Option

from erodebench.audit.check import PREVIOUS, Audit, audit_checkpoint
from erodebench.audit.scaffold import scaffold
from erodebench.cli import new_app
from erodebench.cli.options import (
    GradingNetworkFlag,
    ProblemsOption,
    PythonOption,
    SandboxOption,
    SuiteOption,
)
from erodebench.cli.output import JsonFlag, note, number, plain, print_json, print_table
from erodebench.grading.grader import Grader
from erodebench.grading.setup import make_grader
from erodebench.machine import cores
from erodebench.suites import Suite, load_suite
from erodebench_analysis.errors import InputError

app = new_app("List, check or start problems. Example: erodebench problems list")

_CORES = cores()


@app.command("list")
def list_problems(suite: SuiteOption = None, as_json: JsonFlag = False) -> None:
    """List a suite's problems.

    Example: erodebench problems list --suite ../scb-problems
    """
    problems = load_suite(suite).problems
    if as_json:
        keys = ("id", "kind", "summary", "fast")
        print_json(
            [{key: getattr(p, key) for key in keys} | {"checkpoints": len(p.checkpoints)} for p in problems]
        )
    else:
        rows = [[p.id, p.kind, str(len(p.checkpoints)), "yes" * p.fast, p.summary[:90]] for p in problems]
        print_table(["id", "kind", "checkpoints", "fast", "summary"], rows, left=5)


@app.command()
def check(
    suite: SuiteOption = None,
    problems: ProblemsOption = None,
    checkpoint: Annotated[int | None, Option(help="Audit this checkpoint only.")] = None,
    mutants: Annotated[
        int, Option(min=0, help="Instead, plant this many faults in each last reference.")
    ] = 0,
    seed: Annotated[int, Option(help="Picks the mutants.")] = 0,
    jobs: Annotated[int, Option(min=1, help="Gradings at once.")] = _CORES,
    python: PythonOption = None,
    sandbox: SandboxOption = "auto",
    grading_network: GradingNetworkFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Audit a suite: references pass, empty programs fail, and tests cite their spec.

    Example: erodebench problems check --problems reflow
    """
    chosen = load_suite(suite, problems)
    grader = make_grader(chosen, sandbox, python, network=grading_network, trusted=True)
    with ThreadPoolExecutor(jobs) as pool:
        if mutants:
            results, passed = _check_mutants(grader, chosen, mutants, seed, pool, as_json)
        else:
            results, passed = _check_checkpoints(grader, chosen, checkpoint, pool, as_json)
    if as_json:
        print_json({"passed": passed, "results": results})
    else:
        print("The check passed." if passed else "The check failed.")
    raise Exit(0 if passed else 1)


@app.command()
def new(
    name: Annotated[str, Argument(help="The problem's id.")],
    suite: Annotated[Path, Option(help="The suite's folder; it is created if need be.")] = Path(),
    as_json: JsonFlag = False,
) -> None:
    """Start a problem from a small one that passes the check.

    Example: erodebench problems new wordcount --suite my-suite
    """
    folders = scaffold(suite, name)
    if as_json:
        print_json({"id": name, "folders": folders})
        return
    for folder in folders:
        print(f"Wrote {folder}")
    print(f"Edit them, then run: erodebench problems check --suite {suite} --problems {name}")


def _check_checkpoints(
    grader: Grader, suite: Suite, only: int | None, pool: Executor, quiet: bool
) -> tuple[list[Any], bool]:
    steps = [(p, c) for p in suite.problems for c in ([p.checkpoint(only)] if only else p.checkpoints)]
    audits = []
    for audit in pool.map(lambda step: audit_checkpoint(grader, *step), steps):
        (note if quiet else print)(plain(_describe(audit)))
        audits.append(audit)
    return audits, not any(audit.faults for audit in audits)


def _describe(audit: Audit) -> str:
    lines = [
        f"{audit.problem} {audit.checkpoint}: {audit.tests} new tests, {'FAILED' if audit.faults else 'ok'}"
    ]
    lines += [f"fault: {fault}" for fault in audit.faults] + audit.remarks
    for control, tests in audit.passed_by.items():
        if tests:
            lines.append(f"{'the ' * (control == PREVIOUS)}{control} passes: {', '.join(tests)}")
    return "\n  ".join(lines)


def _check_mutants(
    grader: Grader, suite: Suite, count: int, seed: int, pool: Executor, quiet: bool
) -> tuple[list[Any], bool]:
    if not importlib.util.find_spec("libcst"):
        raise InputError("Mutants need libcst. Install erodebench with the extra [audit].")
    from erodebench.audit.mutants import REQUIRED_SHARE, score_mutants

    scores = []
    for problem in suite.problems:
        note(plain(f"{problem.id}: grading up to {count} mutants"))
        score = score_mutants(grader, problem, count, seed, pool)
        headline = f"{problem.id}: {number(score.caught, '.0%')} of {score.mutants} mutants caught"
        (note if quiet else print)(plain("\n  survived: ".join([headline, *score.survivors])))
        scores.append(score)
    return scores, all((score.caught or 0) >= REQUIRED_SHARE for score in scores)
