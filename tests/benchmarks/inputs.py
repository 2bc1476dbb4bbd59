"""The inputs of commands.py, each `scale` times its small size."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import yaml

from harness import counting_suite, write_files
from synthetic_runs import full_run

GIT = ["git", "-c", "user.name=bench", "-c", "user.email=bench@example.com"]
MANY_TESTS = """
import pytest

@pytest.mark.{group}("Spec number 1")
@pytest.mark.parametrize("again", range({count}))
def test_{group}(run, again):
    assert run(1).out == "word-1\\n"
"""


def make_inputs(folder, scale):
    counting_suite(folder / "suite", 5, [f"count{n}" for n in range(scale)])
    many_tests(folder, 6 * scale)
    repository(folder / "repo", 4000 * scale)
    scbench_output(folder / "output", scale)
    for seed, name in enumerate("ab"):
        full_run(folder / name, {f"problem{n}": 7 for n in range(12 * scale)}, seed)
    files = {
        "study.toml": 'agents = ["reference"]\narms = ["own", "scratch"]\n[options]\nsuite = "suite"\n',
        "humans.toml": '[[repository]]\nurl = "repo"\n',
    }
    write_files(folder, files)


def many_tests(folder, count):
    checkpoint = counting_suite(folder / "wide", 1) / "checkpoints/count/01"
    tests = [MANY_TESTS.format(group=group, count=count) for group in ("core", "functionality", "error")]
    (checkpoint / "tests.py").write_text("".join(tests))
    shutil.copytree(checkpoint / "reference", folder / "tree")


def repository(folder, lines):
    """A commit for each of the first modules of the interpreter's own library."""
    subprocess.run([*GIT, "init", "-q", folder], check=True)
    for module in sorted(Path(os.__file__).parent.glob("[a-z]*.py")):
        if lines <= 0:
            return
        shutil.copy(module, folder)
        lines -= module.read_bytes().count(b"\n")
        subprocess.run([*GIT, "add", "."], cwd=folder, check=True)
        subprocess.run([*GIT, "commit", "-qm", module.name], cwd=folder, check=True)


def scbench_output(folder, problems):
    names = [f"problem{n}" for n in range(problems)]
    steps = {f"checkpoint_{n}": {"order": n} for n in range(1, 6)}
    config = {"agent": {"type": "codex"}, "model": {"name": "m"}, "problems": names}
    files = {"config.yaml": yaml.dump(config)}
    for name in names:
        files[f"{name}/problem.yaml"] = yaml.dump({"entry_file": "main", "checkpoints": steps})
        for step in steps:
            tests = {f"{step}-Core": {"passed": [f"test_{n}" for n in range(50)]}}
            files[f"{name}/{step}/evaluation.json"] = json.dumps({"tests": tests})
            files[f"{name}/{step}/snapshot/main.py"] = f"{name} = {step!r}\n{Path(json.__file__).read_text()}"
    write_files(folder, files)
