"""Inspecting a run's checkpoints, each once."""

import stat
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import dropwhile
from pathlib import Path

from erodebench.inspection.rounds import round_ends
from erodebench.inspection.tools import Tools
from erodebench.machine import cores
from erodebench.scratch import scratch
from erodebench.trees.listing import list_tree
from erodebench.trees.store import restore_tree
from erodebench_analysis import code
from erodebench_analysis.efficiency.inspection import Errors, Inspection, stored_inspection
from erodebench_analysis.files import write_json
from erodebench_analysis.layout import RunFolder
from erodebench_analysis.records import Revision
from erodebench_analysis.results import Row


def inspect_run(run: RunFolder, rows: Sequence[Row], tools: Tools, again: bool = False) -> Iterator[Row]:
    """Each checkpoint that needed it, once its findings are stored."""

    def inspect(row: Row) -> Row | None:
        trajectory = run.trajectory(row.problem, row.repeat)
        folder = trajectory.checkpoint(row.checkpoint)
        record, known = folder.last_record(), stored_inspection(folder, row.commit)
        if not (record and row.commit) or (known and known.tools == tools.pins and not again):
            return None
        entry = run.info.entries.get(row.problem)
        maintainability, coverage = _final_tree(trajectory.trees, row.commit, entry, tools)
        found = Inspection(
            tools=tools.pins,
            commit=row.commit,
            revisions=_errors(trajectory.trees, record.revisions, entry, tools),
            maintainability=maintainability,
            coverage=coverage,
        )
        write_json(folder.inspection_file, found)
        return row

    with ThreadPoolExecutor(cores()) as pool:
        yield from filter(None, pool.map(inspect, rows))


def _errors(
    trees: Path, revisions: list[Revision] | None, entry: str | None, tools: Tools
) -> list[Errors] | None:
    if not revisions:
        return None if revisions is None else []
    judged = round_ends(trees, revisions)
    names = [f"trees/{number}" for number in range(len(judged))]
    with scratch("trees", *names) as root:
        for name, revision in zip(names, judged, strict=True):
            restore_tree(trees, revision.commit, root / name)
        runnable = list(dropwhile(lambda name: entry and not (root / name / entry).exists(), names))
        folders = [str(root / name) for name in runnable or names]
        return tools.ask("lint.py", folders, root / "trees", tools.own_environment(), list[Errors])


def _final_tree(
    trees: Path, commit: str, entry: str | None, tools: Tools
) -> tuple[float | None, float | None]:
    """Its maintainability index and its coverage."""
    files = code.measure_commit(trees, commit, entry=entry).files
    with scratch("tree") as root:
        tree = root / "tree"
        restore_tree(trees, commit, tree)
        regular = {name for name, mode in list_tree(tree).items() if stat.S_ISREG(mode)}
        present = [file for file in files if file.path in regular]
        sources, tests = _python_paths(present, "implementation"), _python_paths(present, "test")
        if not sources:
            return None, None
        index = tools.ask("maintainability.py", sources, tree, tools.own_environment(), float)
        return index, _coverage(tree, tests, sources, tools) if tests else 0


def _python_paths(files: Sequence[code.File], role: str) -> list[str]:
    """The ./ keeps a file's name from being read as an option."""
    return [
        f"./{file.path}" for file in files if file.sloc and (file.language, file.role) == ("python", role)
    ]


def _coverage(tree: Path, tests: list[str], sources: list[str], tools: Tools) -> float | None:
    python = tools.test_environment(tree)
    share = tools.ask("cover.py", [*tests, "--", *sources], tree, python, float) if python else None
    return share if share is not None and 0 <= share <= 1 else None
