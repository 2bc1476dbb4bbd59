"""What a checkpoint did to the code: its diff, and the functions that grew worst."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from msgspec import Struct

from erodebench_analysis import code
from erodebench_analysis.code.cache import Cache, key_of

LONGEST_DIFF = 200_000
_WORST_FUNCTIONS = 8
_EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904"


class Growth(Struct, frozen=True):
    """`complexity_before` is None for a new function."""

    name: str
    path: str
    line: int
    complexity_before: int | None
    complexity: int
    mass_added: float
    heavy: bool


class Change(Struct, frozen=True):
    """`diff` holds the first LONGEST_DIFF of `diff_length` characters, the implementation first."""

    diff: str
    diff_length: int
    functions: list[Growth]


def changes(trees: Path, commits: Sequence[str], entry: str | None) -> Iterator[Change]:
    """Each commit against the one before it, and the first against nothing."""
    known = Cache(Change, enabled=True)
    measure = cache(partial(code.measure_commit, trees, entry=entry))
    for before, commit in zip([None, *commits], commits, strict=False):
        key = key_of(ascii((before, commit, entry)).encode())
        if (change := known.get(key)) is None:
            now = measure(commit)
            diff = _diff(trees, before or _EMPTY_TREE, commit, now)
            grown = _grown(measure(before).functions if before else [], now.functions)
            change = Change(diff[:LONGEST_DIFF], len(diff), grown)
            known.put(key, change)
        yield change


def _diff(trees: Path, before: str, commit: str, measured: code.Measurement) -> str:
    from erodebench_analysis.code.repository import Repository

    options = ["--patch", "--find-renames", "--irreversible-delete", "--no-ext-diff", "--no-textconv"]
    with Repository(trees) as repository:
        patch = repository.run("diff-tree", *options, "--end-of-options", before, commit)
    text = patch.decode(errors="replace")
    implementation = {file.path for file in measured.files if file.role == "implementation"}
    files = re.split(r"(?m)^(?=diff --git )", text + "\n" if text else "")
    return "".join(
        sorted(files, key=lambda file: file.partition("\n")[0].rpartition(" b/")[2] not in implementation)
    )


def _grown(before: Sequence[code.Function], after: Sequence[code.Function]) -> list[Growth]:
    """A function that moved to another file is still known by its name."""
    lightest_first = sorted(before, key=lambda function: function.mass)
    by_name = {function.name: function for function in lightest_first}
    by_place = {(function.path, function.name): function for function in lightest_first}
    staying = {(function.path, function.name) for function in after}
    grown = []
    for new in after:
        namesake = by_name.get(new.name)
        moved = namesake if namesake and (namesake.path, namesake.name) not in staying else None
        old = by_place.get((new.path, new.name), moved)
        added = round(new.mass - (old.mass if old else 0), 1)
        if added > 0:
            grown.append(
                Growth(
                    new.name,
                    new.path,
                    new.line,
                    old.complexity if old else None,
                    new.complexity,
                    added,
                    new.heavy,
                )
            )
    return sorted(grown, key=lambda growth: (not growth.heavy, -growth.mass_added))[:_WORST_FUNCTIONS]
