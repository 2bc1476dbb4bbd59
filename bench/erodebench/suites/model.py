"""Problems and checkpoints, whichever format they were read from."""

import hashlib
import re
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

from erodebench_analysis.errors import InputError
from erodebench_analysis.files import read_text


@dataclass(frozen=True)
class Checkpoint:
    number: int
    spec: str  # as the agent gets it
    tests: Path
    tested: Sequence[int]  # the checkpoints whose tests run here
    reference: Mapping[str, Path] | Path  # files by their place in the tree, or a whole tree
    timeout_s: int  # for each test
    retired: Mapping[str, str] = field(default_factory=dict)  # "2::test_name" -> reason, here or earlier
    recording: Path | None = None

    def write_reference(self, target: Path) -> None:
        if isinstance(self.reference, Mapping):
            copy_into(target, self.reference)
        elif self.reference.is_dir():
            shutil.copytree(self.reference, target, symlinks=True, dirs_exist_ok=True)


@dataclass(frozen=True)
class Problem:
    id: str
    format: Literal["erodebench", "scbench"]
    summary: str
    kind: str
    entry: str
    checkpoints: Sequence[Checkpoint]
    support: Mapping[str, Path]  # what lies beside the test files, by its place there
    assets: Mapping[str, Path] = field(default_factory=dict)  # public data, by its place in the workspace
    test_assets: Mapping[str, Path] = field(default_factory=dict)  # the same, by its place beside the tests
    test_requirements: Sequence[str] = ()
    fast: bool = False

    @property
    def needs_packages(self) -> bool:
        """Our format's problems are solved with the standard library; the peer's may use any package."""
        return self.format == "scbench"

    def checkpoint(self, number: int) -> Checkpoint:
        if not 1 <= number <= len(self.checkpoints):
            raise InputError(f"{self.id} has no checkpoint {number}. Choose 1 to {len(self.checkpoints)}.")
        return self.checkpoints[number - 1]

    def test_files(self, checkpoint: Checkpoint) -> dict[str, Path]:
        return {f"test_checkpoint_{number}.py": self.checkpoint(number).tests for number in checkpoint.tested}

    def tests_hash(self, checkpoint: Checkpoint) -> str:
        """Covers all that decides a verdict, apart from the tree."""
        rules = (self.entry, checkpoint.timeout_s, sorted(checkpoint.retired), list(self.test_requirements))
        return text_hash(f"{rules} {self._support_hash} {_files_hash(self.test_files(checkpoint))}")

    @cached_property
    def _support_hash(self) -> str:
        return _files_hash({**self.support, **self.test_assets})


@dataclass(frozen=True)
class Suite:
    name: str
    root: Path
    problems: Sequence[Problem]


def copy_into(target: Path, sources: Mapping[str, Path]) -> None:
    """Copy files and folders to their places under `target`."""
    for name, source in sources.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            shutil.copytree(source, target / name, dirs_exist_ok=True, copy_function=shutil.copy)
        else:
            shutil.copy(source, target / name)


def files_under(folder: Path) -> dict[str, Path]:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix(): path for path in paths}


def read_spec(file: Path, canary: str) -> str:
    """The text without the comment that matches the pattern `canary`."""
    spec = re.sub(canary, "", read_text(file), flags=re.DOTALL).strip()
    if not spec:
        raise InputError(f"{file} is empty. Write the checkpoint's specification in it.")
    return spec


def text_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _files_hash(sources: Mapping[str, Path]) -> str:
    digest = hashlib.sha256()
    for name, source in sorted(sources.items()):
        for inner, path in (files_under(source) if source.is_dir() else {"": source}).items():
            digest.update(f"{name}/{inner}\0".encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()
