"""Suites that are given by git URL. Each version has its own folder, so none changes under a run."""

import os
import re
import subprocess
import tempfile
from pathlib import Path

from filelock import FileLock

from erodebench.suites.model import text_hash
from erodebench.trees.store import run_git
from erodebench_analysis.errors import InputError
from erodebench_analysis.files import cache_dir


def is_url(source: str) -> bool:
    return bool(re.match(r"\w+://|[\w.-]+@[\w.-]+:", source))


def without_secret(url: str) -> str:
    """The user of an ssh URL stays: it is no secret, and the clone needs it."""
    return url if re.match(r"ssh://[\w.-]+@", url) else re.sub(r"(?<=://)[^/]*@", "", url)


def current(url: str) -> Path:
    """The version that runs use: the first one cloned, until another is adopted."""
    link = _link(url)
    with FileLock(link.with_suffix(".lock")):
        if not link.exists():
            link.unlink(missing_ok=True)
            link.symlink_to(newest(url))
        return link.resolve()


def adopt(url: str, version: Path) -> None:
    link = _link(url)
    with FileLock(link.with_suffix(".lock")):
        link.unlink(missing_ok=True)
        link.symlink_to(version)


def newest(url: str) -> Path:
    link = _link(url)
    with tempfile.TemporaryDirectory(dir=link.parent) as temporary:
        clone = Path(temporary, "clone")
        command = ["git", "clone", "--quiet", "--depth=1", "--", url, str(clone)]
        env = os.environ | {"GIT_TERMINAL_PROMPT": "0"}
        result = subprocess.run(command, env=env, capture_output=True, text=True)
        if result.returncode:
            raise InputError(f"Cannot clone the suite: {' '.join(result.stderr.split())} Check the URL.")
        commit = run_git(["rev-list", "--max-count=1", "--all"], clone).decode().strip()
        version = link.parent / (commit or "empty") / link.stem
        if not version.exists():
            version.parent.mkdir(exist_ok=True)
            clone.rename(version)
    return version


def _link(url: str) -> Path:
    """A run knows its URL only without the secret, and must find the same clone by it."""
    return cache_dir("suites").resolve() / f"{text_hash(without_secret(url))}.current"
