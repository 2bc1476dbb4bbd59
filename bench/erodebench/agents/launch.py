"""From a definition and its options to the job that the sandbox runs."""

import shutil
import stat
from dataclasses import dataclass
from pathlib import Path

import yaml

from erodebench.agents.base import Task
from erodebench.agents.connection import Connection
from erodebench.agents.definition import Definition, fill
from erodebench.agents.locate import Program
from erodebench.environments import Environment, index_access
from erodebench.meter.providers import Model
from erodebench.sandbox import Job
from erodebench.trees.listing import list_tree

MAX_LISTED_FILE_BYTES = 2**20


@dataclass(frozen=True, kw_only=True)
class Launch:
    definition: Definition
    here: Path  # the definition's folder
    program: Program | None  # None for a shell command, or a program that the sandbox has anyway
    model: Model | None
    effort: str | None
    args: list[str]
    seed: Path | None

    def job(self, task: Task, root: Path, connection: Connection) -> Job:
        """Also fills the home folder. `root` has empty `home`, `tmp` and `given` folders."""
        values = self._values(task, root) | connection.values
        shutil.copy(task.folder.prompt_file, values["prompt_file"])
        self._fill_home(root / "home", self.definition.files | connection.setup.files, values)
        python, _ = task.environments.for_tree(task.workspace, root / "environment")
        online = task.problem.needs_packages or (self.model and connection.network == "open")
        index, certificates = index_access() if online else ({}, [])
        own = {
            name: fill(text, values) for name, text in (self.definition.env | connection.setup.env).items()
        }
        env = _direct_to_loopback(index) | self._identity(task) | connection.env | own
        arguments = self._arguments(task, connection.setup.args, values)
        return self._in_sandbox(arguments, task.workspace, root, python, env, certificates)

    def version_job(self, root: Path, python: Environment) -> Job:
        values = {"home": str(root / "home"), "here": str(self.here)}
        env = {name: fill(text, values) for name, text in self.definition.env.items()}
        return self._in_sandbox(self.definition.version, root / "tmp", root, python, env, [])

    def _in_sandbox(
        self,
        arguments: list[str],
        cwd: Path,
        root: Path,
        python: Environment,
        env: dict[str, str],
        extra: list[Path],
    ) -> Job:
        basics = python.variables(root / "home", root / "tmp")
        if self.program and self.program.interpreter:
            name, interpreter = self.program.interpreter
            (root / "given" / name).symlink_to(interpreter)
            basics["PATH"] = f"{root / 'given'}:{basics['PATH']}"
        shown = [*(self.program.paths if self.program else []), *map(Path, self.definition.mounts)]
        return Job(
            [*self._start(), *arguments],
            cwd,
            basics | env,
            read_only=[*python.paths, *shown, *extra, root / "given"],
            writable=[cwd, root / "home", root / "tmp"],
        )

    def _start(self) -> list[str]:
        command = self.definition.command
        if isinstance(command, str):
            return ["sh", "-c", command, "sh"]
        return [str(self.program.executable) if self.program else command[0]]

    def _arguments(self, task: Task, provider_args: list[str], values: dict[str, str]) -> list[str]:
        definition = self.definition
        words = definition.command[1:] if isinstance(definition.command, list) else []
        words += [*definition.args, *provider_args, *(definition.effort if self.effort else [])]
        groups = [_own_files(task) if word == "{workspace_files}" else [fill(word, values)] for word in words]
        resume = [fill(word, values) for word in definition.resume] if task.earlier_conversation else []
        return [*(word for group in groups for word in group), *self.args, *resume]

    def _values(self, task: Task, root: Path) -> dict[str, str]:
        return {
            "model": str(self.model),
            "model_name": self.model.name if self.model else "",
            "effort": self.effort or "",
            "prompt_file": str(root / "given/prompt.md"),
            "prompt_quoted": yaml.safe_dump(task.prompt, default_style='"', width=2**31).strip(),
            "home": str(root / "home"),
            "here": str(self.here),
        }

    def _identity(self, task: Task) -> dict[str, str]:
        facts = {
            "ERODEBENCH_PROBLEM": task.problem.id,
            "ERODEBENCH_CHECKPOINT": task.checkpoint.number,
            "ERODEBENCH_MODEL": self.model,
            "ERODEBENCH_EFFORT": self.effort,
        }
        return {name: str(value) for name, value in facts.items() if value}

    def _fill_home(self, home: Path, files: dict[str, str], values: dict[str, str]) -> None:
        for name, template in files.items():
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_text(fill(template, values), encoding="utf-8")
        if self.seed:
            shutil.copytree(self.seed, home, dirs_exist_ok=True, ignore_dangling_symlinks=True)


def _direct_to_loopback(settings: dict[str, str]) -> dict[str, str]:
    """Calls to the meter must not be sent to the host's proxy."""
    if not settings.keys() & {"HTTP_PROXY", "HTTPS_PROXY"}:
        return settings
    return settings | {"NO_PROXY": f"127.0.0.1,{settings.get('NO_PROXY', 'localhost')}"}


def _own_files(task: Task) -> list[str]:
    """The text files of the agent's tree. The ./ keeps a file's name from being read as an option."""
    tree = list_tree(task.workspace, task.problem.assets)
    files = [task.workspace / name for name, mode in tree.items() if stat.S_ISREG(mode)]
    small = [file for file in files if file.stat().st_size <= MAX_LISTED_FILE_BYTES]
    return [f"./{file.relative_to(task.workspace)}" for file in small if b"\0" not in file.read_bytes()]
