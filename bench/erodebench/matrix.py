"""A matrix file: a run for every combination of agents, models, efforts, prompts and arms."""

import dataclasses
import itertools
import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from erodebench import arms
from erodebench.agents.replay import REPLAYS
from erodebench.request import Request
from erodebench_analysis.errors import InputError, did_you_mean
from erodebench_analysis.files import read_toml, remedy_for
from erodebench_analysis.layout import RunFolder

MAX_RUNS = 1000
_AXES = {"agent": "agents", "model": "models", "effort": "efforts", "prompt": "prompts", "start_from": "arms"}
_LEAST = {"repeats": 1, "jobs": 1, "max_turns": 1, "timeout": 0.1, "grading_timeout": 1, "retries": 0}
_LEAST |= {"memory": 128, "processes": 32, "max_cost": 0.000001, "max_run_cost": 0.000001}
# The shared options that an agent without a model has no use for.
_NO_MODEL: dict[str, Any] = dict.fromkeys(
    ("max_turns", "max_cost", "max_run_cost", "agent_args", "agent_home")
)
_NO_MODEL |= {"login": False, "conversation": "new"}
_Words = Annotated[list[str], Meta(min_length=1)]


class Exclusion(Struct, frozen=True, forbid_unknown_fields=True):
    """Leaves out each run that has all the values given."""

    agent: str | None = None
    model: str | None = None
    effort: str | None = None
    prompt: str | None = None
    arm: str | None = None

    def matches(self, cell: tuple[str, ...]) -> bool:
        pairs = zip(msgspec.structs.astuple(self), cell, strict=True)
        return all(wanted is None or wanted.lower() == value.lower() for wanted, value in pairs)

    def remedy(self, cells: list[tuple[str, ...]]) -> str:
        for wanted, values in zip(msgspec.structs.astuple(self), zip(*cells, strict=True), strict=True):
            if wanted is not None and wanted.lower() not in map(str.lower, values):
                return f"No run has {wanted!r}. {did_you_mean(wanted, set(values))}"
        return "Remove it."


class Matrix(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """An empty model or effort leaves that option out. `options` are those of `erodebench run`."""

    agents: _Words
    models: _Words = msgspec.field(default_factory=lambda: [""])
    efforts: _Words = msgspec.field(default_factory=lambda: [""])
    prompts: _Words = msgspec.field(default_factory=lambda: ["plain"])
    arms: _Words = msgspec.field(default_factory=lambda: ["own"])
    exclude: list[Exclusion] = []
    options: dict[str, Any] = {}


class Work(Struct, frozen=True):
    """What is left of one run. `max_cost_usd` is None where nothing limits it."""

    name: str
    out: str
    checkpoints: int
    remaining: int
    max_cost_usd: float | None


def read_matrix(file: Path, out: Path) -> dict[str, Request]:
    """Each run by its name, which is its folder under `out`."""
    matrix, here = read_toml(file, Matrix), file.resolve().parent
    shared, requests = _shared_options(matrix.options, file, here), {}
    for cell in _cells(matrix, file):
        agent, model, effort, prompt, arm = cell
        if (name := _name(cell)) in requests:
            raise InputError(f"{file}: two runs would be called {name}. Remove one, or rename its file.")
        requests[name] = dataclasses.replace(
            shared,
            agent=_beside(here, agent) if Path(agent).suffix else agent,
            model=model or None,
            effort=effort or None,
            prompt=_beside(here, prompt) if Path(prompt).suffix else prompt,
            start_from=arm if arm.lower() in arms.NAMED else _beside(here, arm),
            out=out / name,
            **(_NO_MODEL if agent.lower() in REPLAYS else {}),
        )
    return requests


def work_left(name: str, request: Request) -> Work:
    suite, run = request.load_suite(), RunFolder(request.out or Path())
    done = [
        run.trajectory(problem.id, repeat + 1).checkpoint(checkpoint.number).grade_file.exists()
        for problem in suite.problems
        for repeat in range(request.repeats)
        for checkpoint in problem.checkpoints
    ]
    return Work(name, str(run.path), len(done), done.count(False), _max_cost(request, done.count(False)))


def _max_cost(request: Request, checkpoints: int) -> float | None:
    if not checkpoints or str(request.agent).lower() in REPLAYS:
        return 0.0
    limits = [request.max_run_cost, request.max_cost and request.max_cost * checkpoints]
    return min(filter(None, limits), default=None) if request.model else None


def _cells(matrix: Matrix, file: Path) -> list[tuple[str, ...]]:
    axes = [getattr(matrix, axis) for axis in _AXES.values()]
    if math.prod(map(len, axes)) > MAX_RUNS:
        raise InputError(f"{file} has over {MAX_RUNS} combinations. Split it into several files.")
    cells = list(dict.fromkeys(_combinations(axes)))
    for number, rule in enumerate(matrix.exclude, 1):
        if not any(map(rule.matches, cells)):
            raise InputError(f"{file}: [[exclude]] number {number} matches no run. {rule.remedy(cells)}")
    kept = [cell for cell in cells if not any(rule.matches(cell) for rule in matrix.exclude)]
    if not kept:
        raise InputError(f"{file} excludes every run. Remove an [[exclude]].")
    return kept


def _combinations(axes: list[list[str]]) -> Iterator[tuple[str, ...]]:
    """An agent that uses no model runs once, however many models and efforts there are."""
    for agent, model, effort, *conditions in itertools.product(*axes):
        yield (
            (agent, "", "", *conditions) if agent.lower() in REPLAYS else (agent, model, effort, *conditions)
        )


def _name(cell: tuple[str, ...]) -> str:
    """It depends on no other run, so a matrix can grow and still resume."""
    agent, model, effort, prompt, arm = (value.lower() for value in cell)
    parts = [Path(agent).stem, model, effort]
    parts += [Path(prompt).stem] if prompt != "plain" else []
    parts += [f"from-{Path(arm).name}"] if arm != "own" else []
    return re.sub(r"[^\w.-]+", "-", "_".join(filter(None, parts)))


def _shared_options(written: dict[str, Any], file: Path, here: Path) -> Request:
    options = {key.replace("-", "_"): value for key, value in written.items()}
    _check_keys(set(options), file)
    if isinstance(problems := options.get("problems"), list):
        options["problems"] = ",".join(map(str, problems))
    if isinstance(suite := options.get("suite"), str) and (here / suite).is_dir():
        options["suite"] = str(here / suite)
    try:
        request = msgspec.convert(options, Request, dec_hook=lambda _, path: Path(_beside(here, path)))
    except msgspec.ValidationError as error:
        raise InputError(f"{file}: [options]: {error}. {remedy_for(error, Request)}") from error
    for key in options.keys() & _LEAST:
        if not _LEAST[key] <= options[key] < math.inf:
            raise InputError(f"{file}: {key} is {options[key]}. Give a number from {_LEAST[key]:g} up.")
    return request


def _check_keys(keys: set[str], file: Path) -> None:
    allowed = {field.name for field in dataclasses.fields(Request)} - {*_AXES, "command", "out"}
    for key in keys - allowed:
        remedy = f"List it in `{_AXES[key]}`." if key in _AXES else did_you_mean(key, allowed)
        raise InputError(f"{file}: [options] cannot have `{key}`. {remedy}")


def _beside(here: Path, path: str) -> str:
    return str(here / Path(path).expanduser())
