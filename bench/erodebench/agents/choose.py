"""From the command line's words to an agent. What would fail later is refused here, before any spending."""

import os
import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
from msgspec.structs import replace

from erodebench.agents.base import Agent
from erodebench.agents.command import CommandAgent
from erodebench.agents.connection import Access, NoModel
from erodebench.agents.definition import BUNDLED, Definition, bundled_names, fill, read_definition
from erodebench.agents.launch import Launch
from erodebench.agents.locate import Program, find_program
from erodebench.agents.login import find_subscription
from erodebench.agents.metered import Metered
from erodebench.agents.replay import REPLAYS
from erodebench.meter.providers import Model, find_upstream, parse_model
from erodebench.suites import Suite
from erodebench.suites.model import files_under, text_hash
from erodebench.trees.listing import TreeTooLarge, list_tree
from erodebench_analysis.errors import InputError, did_you_mean
from erodebench_analysis.records import Settings

SOLUTION_PYTHON = ("python", "python3")


@dataclass(frozen=True, kw_only=True)
class AgentOptions:
    model: str | None = None
    effort: str | None = None
    args: str | None = None
    home: Path | None = None
    mounts: Sequence[Path] = ()
    login: bool = False
    continued: bool = False
    in_image: bool = False  # a CLI given by name is the Docker image's, not the host's


def choose_agent(name: str | None, command: str | None, options: AgentOptions, suite: Suite) -> Agent:
    if (name is None) == (command is None):
        raise InputError("Give either --agent or --command, for example --agent reference.")
    if name is None:
        if not (command and command.strip()):
            raise InputError("--command is empty. Give the shell command that starts the agent.")
        return _command_agent("command", Definition(command=command), Path.cwd(), options)
    if name.lower() in REPLAYS:
        return _replay(name.lower(), options, suite)
    if name.lower() in bundled_names():
        file = BUNDLED / f"{name.lower()}.toml"
    elif name.lower().endswith(".toml"):
        file = Path(name).expanduser().absolute()
    else:
        remedy = did_you_mean(name, [*REPLAYS, *bundled_names()])
        raise InputError(f"Unknown agent {name!r}. {remedy} Or give a .toml file.")
    definition = read_definition(file)
    return _command_agent(definition.name or file.stem, definition, file.parent.resolve(), options)


def _replay(name: str, options: AgentOptions, suite: Suite) -> Agent:
    if options != AgentOptions(mounts=options.mounts, in_image=options.in_image):
        raise InputError(f"{name} uses no model. Leave out --model and the other agent options.")
    for problem in suite.problems if name == "recorded" else ():
        if not all(step.recording and step.recording.exists() for step in problem.checkpoints):
            raise InputError(f"{problem.id} has no recorded solution. Try --agent reference.")
    return REPLAYS[name]


def _command_agent(name: str, definition: Definition, here: Path, options: AgentOptions) -> Agent:
    if options.continued and not (definition.resume and definition.conversation):
        raise InputError(
            f"{name} cannot continue a conversation. Leave out --conversation, "
            "or use a definition with `resume` and `conversation`."
        )
    mounts = [*(here / Path(mount).expanduser() for mount in definition.mounts), *options.mounts]
    definition = replace(definition, mounts=[str(_existing(mount)) for mount in mounts])
    launch = Launch(
        definition=definition,
        here=here,
        model=_model(name, definition, options),
        effort=_effort(name, definition, options.effort),
        args=_split(options.args or ""),
        seed=options.home and _seed(options.home),
        program=_program(name, definition, here, options.in_image),
    )
    access = _access(name, definition, launch.model, options.login)
    return CommandAgent(_identity(name, launch, options.login), launch, access)


def _identity(name: str, launch: Launch, login: bool) -> Settings:
    definition, home = launch.definition, files_under(launch.seed) if launch.seed else {}
    seeded = {path: file.read_bytes() for path, file in home.items()}
    return Settings(
        agent=name,
        agent_hash=text_hash(msgspec.json.encode([definition, seeded]).decode()),
        agent_args=launch.args,
        command=definition.command if isinstance(definition.command, str) else None,
        model=str(launch.model) if launch.model else None,
        effort=launch.effort,
        login=login,
    )


def _model(name: str, definition: Definition, options: AgentOptions) -> Model | None:
    wanted = " or ".join(f"{provider}/NAME" for provider in definition.providers) or "PROVIDER/NAME"
    if options.model is None:
        if definition.needs_model() or options.login:
            raise InputError(f"{name} needs a model. Give --model (with make, MODEL=) {wanted}.")
        return None
    model = parse_model(options.model)
    if definition.providers and model.provider.name not in definition.providers:
        raise InputError(f"{name} cannot use {model}. Give a model as {wanted}.")
    return model


def _access(name: str, definition: Definition, model: Model | None, login: bool) -> Access:
    if model is None:
        return NoModel()
    if login:
        return find_subscription(name, definition, model)
    other_remedy = ", or pass --login to use your subscription" if definition.login else ""
    return Metered(find_upstream(model, os.environ, other_remedy), definition)


def _effort(name: str, definition: Definition, effort: str | None) -> str | None:
    if effort is None:
        if "effort" in definition.placeholders():
            raise InputError(f"{name} uses {{effort}}. Give --effort, or move it to the `effort` key.")
        return None
    if not (
        definition.effort or isinstance(definition.command, str) or "effort" in definition.placeholders()
    ):
        raise InputError(f"{name} has no effort setting. Leave out --effort.")
    if not re.fullmatch(r"\w[\w-]*", effort):
        raise InputError(f"{effort!r} is not an effort level. Give one word, such as high.")
    return effort.lower()


def _program(name: str, definition: Definition, here: Path, in_image: bool) -> Program | None:
    if isinstance(definition.command, str) or definition.command[0] in SOLUTION_PYTHON:
        return None
    wanted = fill(definition.command[0], {"here": str(here)})
    if in_image:  # A path is a script of the user's, which the image's interpreters run.
        script = here / Path(wanted).expanduser()
        return Program(script.resolve(), [script.resolve()]) if "/" in wanted and script.is_file() else None
    program = find_program(str(here / Path(wanted).expanduser()) if "/" in wanted else wanted)
    if program is None:
        remedy = f"Install it with `{definition.install}`." if definition.install else "Put it on PATH."
        raise InputError(f"{name} needs the program {wanted}, which is missing or not executable. {remedy}")
    return program


def _split(arguments: str) -> list[str]:
    try:
        return shlex.split(arguments)
    except ValueError as error:
        raise InputError(f"--agent-args cannot be read: {error}. Quote it as for a shell.") from error


def _seed(folder: Path) -> Path:
    seed = _existing(folder)
    if not seed.is_dir() or Path.home().resolve().is_relative_to(seed):
        raise InputError(f"{folder} cannot seed a home. Give a folder with only the files for the agent.")
    try:
        list_tree(seed)
    except TreeTooLarge as error:
        raise InputError(f"{folder}: {error} Keep only the files for the agent in it.") from error
    return seed


def _existing(path: Path) -> Path:
    if not path.expanduser().exists():
        raise InputError(f"{path} does not exist. Check the path.")
    return path.expanduser().resolve()
