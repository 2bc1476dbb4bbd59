"""A pytest plugin: runs one part of the tests, while later parts run in sandboxes of their own.

A later part starts from a fresh sandbox. So at its end a part hands over only if its own sandbox is still
fresh: no file, process, thread or value is left that a later test could meet. Otherwise it goes on.
"""

import json
import os
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any

import pytest

_HERE = Path(__file__).parent
_PART, _PARTS = json.loads((_HERE / "plan.json").read_text())["part"]
_FEWEST_TESTS = 4

# What the program can see. Temporary files with random names are out of any later test's reach.
_LOOK = """import os, re, sys
private = re.compile("__pycache__|" + re.escape(os.environ["TMPDIR"]) + r"/(pytest-of-|tmp\\w{8})")
print(sum(name.isdigit() for name in os.listdir("/proc")))
for root in sys.argv[1:]:
    for folder, folders, files in os.walk(root):
        folders[:] = sorted(name for name in folders if not private.search(f"{folder}/{name}"))
        paths = [path for name in sorted(files) if not private.search(path := f"{folder}/{name}")]
        print(ascii([folder, folders, paths, [os.lstat(path).st_ctime_ns for path in paths]]))
"""
_LOOK_COMMAND = [sys.executable, "-ISc", _LOOK, "/tmp", "/dev/shm", str(_HERE.parent)]


class Part:
    def __init__(self, items: "list[pytest.Item]") -> None:
        parts = max(1, min(_PARTS, len(items) // _FEWEST_TESTS))
        start, end = (len(items) * number // parts for number in (_PART, _PART + 1))
        self._others = set(items[:start])
        self._later = items[end:]
        self._modules = {item.module for item in items if isinstance(item, pytest.Function)}
        self._fixtures: list[tuple[object, str]] = []
        self._shares_folder = False
        self._fresh = self._state() if self._later else None

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> "bool | None":
        """True passes over the test."""
        if [item] == self._later[:1] and self._fresh and self._state() == self._fresh:
            self._others.update(self._later)
            with (_HERE / "report.jsonl").open("a") as report:
                print(json.dumps({"type": "Handover", "left": len(self._later)}), file=report)
        return item in self._others or None

    @pytest.hookimpl(wrapper=True)
    def pytest_fixture_setup(self, fixturedef: "pytest.FixtureDef[object]") -> Any:
        """A fixture that outlives its test shares state if it makes a temporary folder, or is changed."""
        if fixturedef.scope == "function" or fixturedef.argname == "tmp_path_factory":
            return (yield)
        before = os.listdir(tempfile.gettempdir())
        value = yield
        self._shares_folder |= os.listdir(tempfile.gettempdir()) != before
        self._shares_folder |= "tmp_path_factory" in fixturedef.argnames
        self._fixtures.append((value, repr(value)))
        return value

    def _state(self) -> "tuple[object, ...] | None":
        try:
            seen = subprocess.check_output(_LOOK_COMMAND, stdin=subprocess.DEVNULL, cwd="/")
        except (Exception, pytest.fail.Exception):  # The program has wrecked its sandbox: no fault of ours.
            return None
        if self._shares_folder or any(repr(value) != shown for value, shown in self._fixtures):
            return None
        return seen, threading.active_count(), os.getcwd(), _variables(), [*map(_globals, self._modules)]


def _globals(module: object) -> str:
    return repr([value for name, value in vars(module).items() if not name.startswith("__")])


def _variables() -> "dict[str, str]":
    return {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}


def pytest_collection_finish(session: pytest.Session) -> None:
    session.config.pluginmanager.register(Part(session.items))
