# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import re
from textwrap import dedent
from typing import NamedTuple

import pytest


class Outcome(NamedTuple):
    code: int
    lines: list[str]
    kind: str | None
    trace: list[str]

    @property
    def transcript(self):
        return " | ".join(self.lines)


def without_free_wording(line):
    """Cut the message from a report's heading, unless it is a thrown value."""
    return re.sub(r"^(error|also): (?!thrown)(\w+): .+", r"\1: \2", line)


@pytest.fixture
def pebble(run, tmp_path):
    """Run a source as main.peb, beside other files. `kind` is like "math" or "thrown: 1"."""

    def run_source(source, files=None, command="run"):
        for name, text in {"main.peb": source, **(files or {})}.items():
            path = tmp_path / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(dedent(text).strip("\n"), encoding="utf-8")
        result = run(command, "main.peb")
        heading, *trace = [without_free_wording(line) for line in result.err.splitlines()] or [""]
        kind = heading.removeprefix("error: ") if heading.startswith("error: ") else None
        return Outcome(result.code, result.out.splitlines(), kind, trace)

    return run_source


@pytest.fixture
def findings(pebble):
    """The findings of `check`, once its count and exit code are seen to agree with them."""

    def check_source(source, files=None):
        result = pebble(source, files, command="check")
        found = result.lines[:-1]
        assert result.lines[-1:] == [f"findings: {len(found)}"]
        assert result.code == (1 if found else 0)
        return found

    return check_source
