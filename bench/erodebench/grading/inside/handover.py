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

# What the program can see, without tests' own folders and randomly named files, which no later test finds.
_LOOK = r"""import os, re, sys
tmp = re.escape(os.environ["TMPDIR"])
own = re.compile(rf"/__pycache__$|{tmp}/(tmp\w{{8}}(\.\w+)?|pytest-of-[^/]*/pytest-0/test[^/]*)$")
of_pytest = re.compile(rf"{tmp}/pytest-of-[^/]*(/pytest-0(/\.lock)?|/pytest-current)?$")
print(sum(name.isdigit() for name in os.listdir("/proc")))
for root in sys.argv[1:]:
    for folder, folders, files in os.walk(root):
        folders[:] = sorted(name for name in folders if not own.search(f"{folder}/{name}"))
        for name in folders + sorted(files):
            if not (own.search(path := f"{folder}/{name}") or of_pytest.search(path)):
                print(ascii(path), os.path.isdir(path) or os.lstat(path).st_ctime_ns)
"""
_LOOK_COMMAND = [sys.executable, "-ISc", _LOOK, "/tmp", "/dev/shm", str(_HERE.parent)]


class Part:
    def __init__(self, session: pytest.Session) -> None:
        items = session.items
        parts = max(1, min(_PARTS, len(items) // _FEWEST_TESTS))
        start, end = (len(items) * number // parts for number in (_PART, _PART + 1))
        self._others = set(items[:start])
        self._later = items[end:]
        self._namespaces = _namespaces(session)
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
        if fixturedef.scope == "function" or fixturedef.argname in ("tmp_path_factory", "pytestconfig"):
            return (yield)
        before = os.listdir(tempfile.gettempdir())
        value = yield
        self._shares_folder |= os.listdir(tempfile.gettempdir()) != before
        self._shares_folder |= "tmp_path_factory" in fixturedef.argnames
        self._fixtures.append((value, _contents(value)))
        return value

    def _state(self) -> "tuple[object, ...] | None":
        try:
            seen = subprocess.check_output(_LOOK_COMMAND, stdin=subprocess.DEVNULL, cwd="/")
        except (Exception, pytest.fail.Exception):  # The program has wrecked its sandbox: no fault of ours.
            return None
        if self._shares_folder or any(_contents(value) != shown for value, shown in self._fixtures):
            return None
        return seen, threading.active_count(), os.getcwd(), _variables(), [*map(_contents, self._namespaces)]


def _namespaces(session: pytest.Session) -> "list[object]":
    """The suite's modules and test classes."""
    suite = str(session.config.rootpath)
    modules = [one for one in sys.modules.values() if str(getattr(one, "__file__", "")).startswith(suite)]
    return [*modules, *{getattr(item, "cls", None) for item in session.items}]


def _contents(value: object) -> str:
    inside = {name: each for name, each in getattr(value, "__dict__", {}).items() if name[:2] != "__"}
    return repr((value, inside))


def _variables() -> "dict[str, str]":
    return {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}


def pytest_collection_finish(session: pytest.Session) -> None:
    session.config.pluginmanager.register(Part(session))
