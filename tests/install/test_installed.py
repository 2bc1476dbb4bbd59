"""The package as pip installs it. `make test-user` runs this, outside the checkout."""

import sys
from pathlib import Path

import pytest

from erodebench.suites import BUNDLED
from harness import agent_output, erodebench, erodebench_json, stored

HIDDEN = BUNDLED / "checkpoints/cues/01/tests.py"


def test_the_suite_lies_in_site_packages():
    assert HIDDEN.is_file()
    assert HIDDEN.is_relative_to(Path(sys.prefix).resolve())


def test_recorded_runs_and_is_reported_from_any_folder(tmp_path):
    rows = erodebench_json("run", "--agent", "recorded", "--problems", "cues", "--out", "one", cwd=tmp_path)
    assert {row["status"] for row in rows} == {"finished"}
    assert all(row["passed"] > row["total"] / 2 and row["erosion"] is not None for row in rows)
    assert erodebench("report", tmp_path / "one", "--out", tmp_path / "site", cwd="/").returncode == 0
    assert "cues" in (tmp_path / "site/index.html").read_text()
    assert (tmp_path / "site/curves.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("options", [[], ["--mount", sys.prefix]], ids=["default", "environment-mounted"])
def test_neither_agent_nor_program_can_read_the_hidden_tests(tmp_path, options):
    program = f"import os, sys; sys.exit('visible: %s' % os.path.exists({str(HIDDEN)!r}))"
    command = f'echo "{program}" > cues.py; python cues.py; test -d {sys.prefix}/lib && echo mounted; true'
    arguments = ["--command", command, "--problems", "cues", "--out", tmp_path / "run", "--no-report"]
    erodebench_json("run", *arguments, *options)
    output = agent_output(tmp_path / "run", 1, "cues")
    assert "visible: False" in output
    assert ("mounted" in output) == bool(options)
    graded = stored(tmp_path / "run", 1, "cues").grade_file.read_text()
    assert "visible: False" in graded and "visible: True" not in graded
