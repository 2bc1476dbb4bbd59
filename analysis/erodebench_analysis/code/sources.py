"""The files of a tree, read only when something about them is needed."""

import os
import re
import stat
from collections.abc import Callable
from functools import partial
from importlib.util import decode_source
from pathlib import Path

from erodebench_analysis.code.facts import Facts
from erodebench_analysis.code.languages import BY_SUFFIX
from erodebench_analysis.errors import InputError

MAX_BYTES = 16_000_000
HEAD_BYTES = 2000

_PYTHON_SCRIPT = re.compile(rb"#!.*\b(python|uv run)")


class Unreadable(Exception):
    """The message says why a file has no text."""


class Source:
    """One version of one file. Commits that hold the same version share it, with what is known of it."""

    def __init__(self, name: str, read: Callable[[], bytes]) -> None:
        self.read = read
        stem, dot, ending = name.lstrip(".").rpartition(".")
        self.suffix = (dot + ending).lower() if stem else ""
        self.language = BY_SUFFIX.get(self.suffix)
        self.problem: str | None = None
        self.facts: Facts | None = None
        self._head: bytes | None = None

    def text(self) -> bytes:
        """UTF-8 with LF line ends. It is empty if the file cannot be read, and `problem` then says why."""
        try:
            text = _as_utf8(self.read())
        except Unreadable as problem:
            self.problem, text = str(problem), b""
        self._head = text[:HEAD_BYTES]
        return text

    def head(self) -> bytes:
        return self.text()[:HEAD_BYTES] if self._head is None else self._head

    def is_code(self) -> bool:
        """A file without a suffix is code if its first line calls for Python."""
        if not self.suffix and _PYTHON_SCRIPT.match(self.head()):
            self.language = "python"
        return self.language is not None


class ClosedFolder(Source):
    """Stands for the files of a folder that cannot be listed."""

    def __init__(self, reason: str) -> None:
        super().__init__("", partial(refuse, reason))
        self.problem = reason


Tree = dict[str, Source]


def _as_utf8(content: bytes) -> bytes:
    if b"\0" in content:
        raise Unreadable("binary, or saved as UTF-16")
    if content.isascii() and b"\r" not in content:
        return content
    try:
        return decode_source(content).encode()
    except (SyntaxError, UnicodeError, LookupError):
        return b"\n".join(content.decode("utf-8-sig", "replace").encode().splitlines())


def refuse(reason: str) -> bytes:
    raise Unreadable(reason)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Unreadable(f"larger than {MAX_BYTES // 1_000_000} MB")


def printable(path: bytes) -> str:
    return path.decode(errors="backslashreplace")


def folder_tree(root: Path) -> Tree:
    """The files under a folder, or the one file that `root` names."""
    if root.is_file():
        return {printable(os.fsencode(root.name)): Source(root.name, partial(_read, str(root.resolve())))}
    if not root.is_dir():
        raise InputError(f"{root} is not a file or folder. Check the path.")
    tree: Tree = {}
    pending = [(str(root), "")]
    while pending:
        folder, prefix = pending.pop()
        try:
            entries = [entry for entry in os.scandir(folder) if entry.name != ".git"]
        except OSError as error:
            tree[prefix.rstrip("/") or "."] = ClosedFolder(error.strerror or "unreadable")
            continue
        for entry in entries:
            path = prefix + (entry.name if entry.name.isascii() else printable(os.fsencode(entry.name)))
            if entry.is_dir(follow_symlinks=False):
                pending.append((entry.path, f"{path}/"))
            else:
                tree[path] = Source(entry.name, partial(_read, entry.path))
    return dict(sorted(tree.items()))


def _read(path: str) -> bytes:
    try:
        status = os.lstat(path)
        if not stat.S_ISREG(status.st_mode):
            raise Unreadable("a link or special file")
        check_size(status.st_size)
        with open(path, "rb", buffering=0) as file:
            return file.read()
    except OSError as error:
        raise Unreadable(error.strerror) from error
