"""SlopCodeBench's format: one folder per problem, with a config.yaml."""

import difflib
import math
from pathlib import Path
from typing import Annotated, Any

import yaml
from msgspec import Meta, Struct

from erodebench.suites.model import Checkpoint, Problem, read_spec
from erodebench_analysis.errors import InputError
from erodebench_analysis.files import read_text, validate

Seconds = Annotated[float, Meta(gt=0, le=86_400)]


class CheckpointConfig(Struct):
    include_prior_tests: bool = True
    timeout: Seconds | None = None


class Asset(Struct):
    path: str


class Config(Struct):
    entry_file: str
    checkpoints: dict[str, CheckpointConfig]
    description: str | None = None
    category: str | None = None
    timeout: Seconds = 30
    test_dependencies: list[str] | None = None
    static_assets: dict[str, Asset] | None = None


def find(root: Path) -> dict[str, Path]:
    configs = [*root.glob("config.yaml"), *root.glob("*/config.yaml"), *root.glob("problems/*/config.yaml")]
    return {file.parent.name: file.parent for file in sorted(configs) if (file.parent / "tests").is_dir()}


def read(folder: Path) -> Problem:
    config = _config(folder / "config.yaml")
    entry = config.entry_file.removesuffix(".py") + ".py"
    assets = _assets(folder, config)
    return Problem(
        id=folder.name,
        format="scbench",
        summary=" ".join((config.description or "").split()),
        kind=config.category or "",
        entry=entry,
        checkpoints=[_checkpoint(folder, n, config, entry) for n in range(1, len(config.checkpoints) + 1)],
        support=_support(folder / "tests"),
        assets={path: folder / path for path in assets.values()},
        test_assets={f"assets/{name}": folder / path for name, path in assets.items()},
        test_requirements=["jsonschema", "deepdiff", *(config.test_dependencies or [])],
    )


def _support(tests: Path) -> dict[str, Path]:
    """What the test files share."""
    shared = (path for path in tests.iterdir() if not path.match("test_*.py"))
    return {path.name: path for path in shared if path.name != "__pycache__"}


def _assets(folder: Path, config: Config) -> dict[str, str]:
    """Each asset's path by its name."""
    paths = {name: asset.path for name, asset in (config.static_assets or {}).items()}
    for path in paths.values():
        if not ((folder / path).exists() and (folder / path).resolve().is_relative_to(folder)):
            raise InputError(f"{folder} has no asset {path!r}. Add it, or correct config.yaml.")
    return paths


def _config(file: Path) -> Config:
    try:
        written = yaml.load(read_text(file), yaml.CSafeLoader)
    except yaml.YAMLError as error:
        raise InputError(f"{file} is not valid YAML: {' '.join(str(error).split())}. Correct it.") from error
    _refuse_misspellings(written, Config, file)
    config = validate(written, Config, file)
    for table in written["checkpoints"].values():
        _refuse_misspellings(table, CheckpointConfig, file)
    return config


def _refuse_misspellings(table: Any, shape: type[Struct], file: Path) -> None:
    """The format has keys that we have no use for, so only one that is nearly ours is an error."""
    for key in table.keys() - shape.__struct_fields__ if isinstance(table, dict) else ():
        for meant in difflib.get_close_matches(str(key).lower(), shape.__struct_fields__, n=1, cutoff=0.8):
            raise InputError(f"{file} has the unknown key {key!r}. Did you mean {meant!r}?")


def _checkpoint(folder: Path, number: int, config: Config, entry: str) -> Checkpoint:
    name = f"checkpoint_{number}"
    tests = folder / "tests" / f"test_{name}.py"
    if name not in config.checkpoints or not tests.is_file():
        raise InputError(f"{folder} needs {name} in config.yaml and tests/{tests.name}. Add what is missing.")
    spec = read_spec(folder / f"{name}.md", r"\A\s*<!--.*?-->")
    spec = spec.replace("%%%ENTRYPOINT:entry_file%%%", entry)
    spec = spec.replace("%%%ENTRYPOINT:entry_command%%%", f"python {entry}")
    own = config.checkpoints[name]
    tested = range(1 if own.include_prior_tests else number, number + 1)
    timeout_s = math.ceil(own.timeout or config.timeout)
    return Checkpoint(number, spec, tests, tested, folder / "solutions" / name, timeout_s)
