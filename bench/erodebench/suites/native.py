"""Our format: problems/<id>/ holds what stays the same, checkpoints/<id>/<NN>/ what evolves."""

import re
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from erodebench.suites.model import Checkpoint, Problem, files_under, read_spec
from erodebench_analysis.errors import InputError, did_you_mean
from erodebench_analysis.files import read_text, read_toml

CANARY = (
    "erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora."
)


class Manifest(Struct, forbid_unknown_fields=True):
    summary: str
    entry: Annotated[str, Meta(pattern=r"^\w[\w.-]*\.py$")]
    kind: str = ""
    fast: bool = False
    timeout: Annotated[int, Meta(gt=0)] = 30


class Changes(Struct, forbid_unknown_fields=True):
    removed: list[str] = []
    retired: dict[str, Annotated[str, Meta(min_length=1)]] = {}


def find(root: Path) -> dict[str, Path]:
    return {folder.name: folder for folder in sorted(root.glob("problems/[!._]*")) if folder.is_dir()}


def read(folder: Path) -> Problem:
    manifest = read_toml(folder / "problem.toml", Manifest)
    checkpoints: list[Checkpoint] = []
    reference: dict[str, Path] = {}
    retired: dict[str, str] = {}
    for number, step in enumerate(_steps(folder.parents[1] / "checkpoints" / folder.name), 1):
        changes = _changes(step / "checkpoint.toml", reference, checkpoints)
        kept = {name: path for name, path in reference.items() if name not in changes.removed}
        reference = kept | files_under(step / "reference")
        retired = retired | changes.retired
        spec = read_spec(step / "spec.md", r"<!--\s*erodebench-canary\s.*?-->")
        tested = range(1, number + 1)
        tests, recording = step / "tests.py", step / "recorded.patch"
        checkpoints.append(
            Checkpoint(number, spec, tests, tested, reference, manifest.timeout, retired, recording)
        )
    assets = {"assets": folder / "assets"} if (folder / "assets").is_dir() else {}
    return Problem(
        id=folder.name,
        format="erodebench",
        summary=manifest.summary,
        kind=manifest.kind,
        entry=manifest.entry,
        checkpoints=checkpoints,
        support={path.name: path for path in folder.glob("*.py")},
        assets=assets,
        test_assets=assets,
        fast=manifest.fast,
    )


def _steps(folder: Path) -> list[Path]:
    steps = sorted(path for path in folder.glob("[!._]*") if path.is_dir())
    if not steps or [step.name for step in steps] != [f"{n:02}" for n in range(1, len(steps) + 1)]:
        raise InputError(f"{folder} must hold the folders 01, 02, ... with no gap. Add or rename them.")
    for step in steps:
        if not (step / "tests.py").is_file():
            raise InputError(f"{step} has no tests.py. Add the checkpoint's hidden tests.")
    return steps


def _changes(file: Path, reference: dict[str, Path], earlier: list[Checkpoint]) -> Changes:
    changes = read_toml(file, Changes) if file.exists() else Changes()
    for name in set(changes.removed) - reference.keys():
        raise InputError(f"{file} removes {name!r}, which is not there. {did_you_mean(name, reference)}")
    if changes.retired:
        tests = {
            f"{checkpoint.number}::{name}"
            for checkpoint in earlier
            for name in re.findall(r"def (test\w*)", read_text(checkpoint.tests))
        }
        for name in {key.partition("[")[0] for key in changes.retired} - tests:
            raise InputError(
                f"{file} retires {name!r}, which is no earlier test. {did_you_mean(name, tests)}"
            )
    return changes
