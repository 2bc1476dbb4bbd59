"""What a new user gets wrong first costs no money and earns no score."""

import json

import pytest

from harness import counting_suite, erodebench, write_files
from synthetic_runs import simple_run


@pytest.fixture
def run(tmp_path):
    counting_suite(tmp_path / "suite")
    common = ["--suite=suite", "--out=run", "--no-report", "--json"]
    return lambda *options, **more: erodebench("run", *common, *options, cwd=tmp_path, **more)


def statuses(result):
    return [row["status"] for row in json.loads(result.stdout)]


@pytest.mark.parametrize(
    ("command", "cause"),
    [("pyhton a.py", "pyhton: not found"), ("/etc", "126"), ("python a.py", "can't open")],
)
def test_a_command_that_cannot_start_is_no_score(run, command, cause):
    result = run("--command", command)
    assert (result.returncode, statuses(result)) == (1, ["infra_error", "not_run"])
    assert "could not start" in result.stderr and cause in result.stderr


def test_an_agent_that_worked_before_it_failed_is_scored(run):
    result = run("--command", "echo pass >> count.py; pyhton count.py")
    assert (result.returncode, statuses(result)) == (0, ["failed", "failed"])


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("checkpoints/count/02/tests.py", "\ndef test(:", "SyntaxError"),
        ("problems/count/conftest.py", "import nowhere", "No module named 'nowhere'"),
    ],
)
def test_tests_that_cannot_load_are_refused_before_the_agent_starts(run, tmp_path, file, text, cause):
    write_files(tmp_path / "suite", {file: text})
    result = run("--command", "true")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1), result.stderr
    assert file in result.stderr and cause in result.stderr
    assert not (tmp_path / "run").exists()


def test_an_unwritable_cache_stops_a_run_in_one_line_and_a_report_not_at_all(run, tmp_path):
    (tmp_path / "file").touch()
    env = {"ERODEBENCH_CACHE": str(tmp_path / "file/cache")}
    refused = run("--agent", "noop", env=env)
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1) and "ERODEBENCH_CACHE" in refused.stderr
    stored = simple_run(tmp_path / "a", {"p": "SF"})
    result = erodebench("report", stored.path, "--out", tmp_path / "site", env=env)
    assert result.returncode == 0, result.stderr
    assert "vegaEmbed" in (tmp_path / "site/index.html").read_text()


@pytest.mark.parametrize("command", ["exit 2", '[ "$ERODEBENCH_CHECKPOINT" = 1 ] && exit 1; pyhton'])
def test_a_command_that_did_start_is_scored_whatever_its_status(run, command):
    result = run("--command", command)
    assert (result.returncode, statuses(result)) == (0, ["failed", "failed"])
