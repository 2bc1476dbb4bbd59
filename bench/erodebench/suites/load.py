"""Finding a suite by path or git URL, and reading the chosen problems."""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from erodebench.suites import clones, native, scbench
from erodebench.suites.model import Suite
from erodebench_analysis.errors import InputError, did_you_mean

_INSTALLED = Path(__file__).resolve().parents[2] / "erodebench_suite"
BUNDLED = _INSTALLED if _INSTALLED.is_dir() else Path(__file__).resolve().parents[3]


def load_suite(source: str | None = None, problems: str | None = None, *, fast: bool = False) -> Suite:
    """`problems` is a comma-separated list of ids; `fast` keeps only those marked as small."""
    name, root = _locate(source)
    reader = scbench if scbench.find(root) else native
    folders = reader.find(root)
    if not folders:
        raise InputError(
            f"No problems in {name}. A suite has problems/<id>/problem.toml or <id>/config.yaml."
        )
    chosen = [reader.read(folders[key]) for key in _choose(problems, list(folders))]
    if fast:
        chosen = [problem for problem in chosen if problem.fast]
    if not chosen:
        raise InputError(
            "None of these problems is marked as fast. Leave out --fast, and name a few instead."
        )
    return Suite(name, root, chosen)


def load_one(source: str | None, problem: str) -> Suite:
    """The suite with just this problem, for a command that takes one."""
    if len(_words(problem)) != 1:
        raise InputError(f"--problem is {problem!r}. Give one id from `erodebench problems list`.")
    return load_suite(source, problem)


@contextlib.contextmanager
def load_newest(source: str, problems: str) -> Iterator[Suite]:
    """A URL is cloned again. Later runs use that version, unless the block raises."""
    if not clones.is_url(source):
        yield load_suite(source, problems)
        return
    version = clones.newest(source)
    yield replace(load_suite(str(version), problems), name=clones.without_secret(source))
    clones.adopt(source, version)


def _words(problems: str | None) -> list[str]:
    return re.findall(r"[^,\s]+", problems or "")


def _choose(problems: str | None, known: list[str]) -> list[str]:
    by_lower = {key.lower(): key for key in known}
    words = _words(problems)
    for word in words:
        if word.lower() not in by_lower:
            raise InputError(f"Unknown problem {word!r}. {did_you_mean(word, known)}")
    return sorted({by_lower[word.lower()] for word in words} or known)


def _locate(source: str | None) -> tuple[str, Path]:
    if not source or source == "bundled":
        return "bundled", BUNDLED
    if clones.is_url(source):
        return clones.without_secret(source), clones.current(source)
    folder = Path(source).expanduser().resolve()
    if not folder.is_dir():
        raise InputError(f"The suite {source} is not a folder. Give a folder or a git URL.")
    return ("bundled" if folder == BUNDLED else str(folder)), folder
