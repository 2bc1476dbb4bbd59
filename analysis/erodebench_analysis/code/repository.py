"""Trees read from git objects. Nothing is checked out, and the repository is never changed."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Self

import git

from erodebench_analysis.code.languages import BY_SUFFIX
from erodebench_analysis.code.paths import basename
from erodebench_analysis.code.sources import Source, Tree, check_size, printable, refuse
from erodebench_analysis.errors import InputError

_LINK = "120000"
_LISTINGS_AT_ONCE = 3


class Repository:
    """For one thread at a time."""

    def __init__(self, path: Path) -> None:
        if not path.is_dir():
            raise InputError(f"{path} is not a folder. Give the folder of a git clone.")
        self._git = git.Git(path.absolute())
        self._git.set_persistent_git_options(c="core.quotePath=false")
        self.path = path
        self._files: dict[bytes, tuple[str, Source] | None] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._git.clear_cache()

    @property
    def is_shallow(self) -> bool:
        return self.run("rev-parse", "--is-shallow-repository") == b"true"

    def run(self, command: str, *arguments: str) -> bytes:
        status, output, complaint = getattr(self._git, command)(
            *arguments, stdout_as_string=False, with_extended_output=True, with_exceptions=False
        )
        if status:
            cause = complaint.partition("\n")[0].removeprefix("fatal: ")
            raise InputError(f"git cannot read {self.path}: {cause}. Give the folder of a complete clone.")
        return bytes(output)

    def resolve(self, rev: str) -> str:
        """The full id of the commit that `rev` names."""
        try:
            return self.run("rev-parse", "--verify", "--end-of-options", f"{rev}^{{commit}}").decode()
        except InputError as error:
            if not self.run("rev-list", "--all", "--max-count=1"):
                raise InputError(f"{self.path} has no commits yet. Commit something first.") from error
            remedy = "Run `git fetch --unshallow`." if self.is_shallow else "Check the name, or fetch it."
            raise InputError(f"{self.path} has no commit {rev!r}. {remedy}") from error

    def dates(self, *selection: str) -> dict[str, str]:
        """The commits that `git rev-list` selects, each with its committer's date in ISO format."""
        lines = self.run("rev-list", "--format=%cI", *selection, "--").decode().splitlines()
        return {
            head.removeprefix("commit "): date.replace("Z", "+00:00")  # Only newer gits write UTC as Z.
            for head, date in zip(lines[::2], lines[1::2], strict=True)
        }

    def trees(self, commits: Sequence[str]) -> list[Tree]:
        with ThreadPoolExecutor(_LISTINGS_AT_ONCE) as pool:
            return list(map(self._tree, pool.map(self._listing, commits)))

    def tree(self, commit: str) -> Tree:
        return self._tree(self._listing(commit))

    def _listing(self, commit: str) -> bytes:
        return self.run("ls-tree", "-r", "-z", "--full-tree", commit)

    def _tree(self, listing: bytes) -> Tree:
        entries = listing.split(b"\0")[:-1]
        for entry in entries:
            if entry not in self._files:
                self._files[entry] = self._file(entry)
        return dict(sorted(filter(None, map(self._files.get, entries))))

    def _file(self, entry: bytes) -> tuple[str, Source] | None:
        description, _, path = printable(entry).partition("\t")
        mode, kind, blob = description.split()
        read = partial(refuse, "a link") if mode == _LINK else partial(self._read, blob, path)
        return (path, Source(basename(path), read)) if kind == "blob" else None

    def _read(self, blob: str, name: str) -> bytes:
        try:
            _, _, size, stream = self._git.stream_object_data(blob)
        except ValueError as error:
            if os.path.splitext(name)[1].lower() in BY_SUFFIX:
                raise InputError(f"{self.path} lacks a version of {name}. Make a full clone.") from error
            return b""
        content = stream.read()
        check_size(size)
        return content
