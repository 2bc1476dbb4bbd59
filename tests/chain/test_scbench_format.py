import subprocess

import pytest

from erodebench.suites import load_suite
from harness import agent_output, erodebench, erodebench_json, write_files

CONFIG = """
    entry_file: count
    timeout: 20
    static_assets:
      words_dir: {path: words}
    checkpoints:
      checkpoint_1: {order: 1}
      checkpoint_2: {order: 2}
      checkpoint_3: {order: 3, include_prior_tests: false}
"""
CONFTEST = """
    import pathlib, shlex, subprocess, pytest

    def pytest_addoption(parser):
        parser.addoption("--entrypoint")
        parser.addoption("--checkpoint")

    @pytest.fixture
    def output(pytestconfig):
        asset = pathlib.Path(__file__).parent / "assets/words_dir/list"
        command = [*shlex.split(pytestconfig.getoption("--entrypoint")), asset]
        return subprocess.run(command, capture_output=True, text=True).stdout
"""


@pytest.fixture
def suite(tmp_path):
    files = {"config.yaml": CONFIG, "tests/conftest.py": CONFTEST, "words/list": "alpha"}
    for n in (1, 2, 3):
        files[f"checkpoint_{n}.md"] = "<!-- canary\nmore -->\n\nRun %%%ENTRYPOINT:entry_command%%% now."
        files[f"tests/test_checkpoint_{n}.py"] = "def test_reads(output):\n    assert output == 'alpha\\n'\n"
        files[f"solutions/checkpoint_{n}/count.py"] = "import sys\nprint(open(sys.argv[1]).read())\n"
    return write_files(tmp_path / "suite/count", files).parent


def commit(suite):
    script = "git init -q && git add . && git -c user.name=t -c user.email=t@example.com commit -qm t"
    subprocess.run(script, shell=True, cwd=suite, check=True)


def test_from_a_git_url_and_regraded_after_a_test_is_mended_there(suite, tmp_path):
    command = ["run", "--agent", "reference", "--suite", suite.as_uri(), "--out", tmp_path / "run"]
    tests = suite / "count/tests/test_checkpoint_3.py"
    mended = tests.read_text()
    tests.write_text(mended.replace("alpha", "typo"))
    commit(suite)
    rows = erodebench_json(*command, "--no-report")
    assert [(row["strict"], row["total"]) for row in rows] == [(True, 1), (True, 2), (False, 1)]
    in_use = load_suite(suite.as_uri()).problems[0].checkpoint(3).tests

    tests.write_text(mended)
    commit(suite)
    assert [change["checkpoint"] for change in erodebench_json("regrade", tmp_path / "run")] == [3]
    assert "typo" in in_use.read_text()

    (suite / "count/checkpoint_1.md").write_text("Another spec.")
    commit(suite)
    assert erodebench("regrade", tmp_path / "run").returncode == 2
    assert [row["strict"] for row in erodebench_json(*command, "--no-report")] == [True] * 3


@pytest.mark.parametrize(
    ("url", "stored"),
    [
        ("https://me:token@example.com/s.git", "https://example.com/s.git"),
        ("https://token@example.com/s.git", "https://example.com/s.git"),
        ("ssh://git@example.com/s.git", "ssh://git@example.com/s.git"),
    ],
)
def test_a_run_finds_its_suite_by_the_url_that_it_stored(suite, tmp_path, monkeypatch, url, stored):
    commit(suite)
    monkeypatch.setenv("ERODEBENCH_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")
    monkeypatch.setenv("GIT_CONFIG_COUNT", "1")
    monkeypatch.setenv("GIT_CONFIG_KEY_0", f"url.{suite.as_uri()}.insteadOf")
    monkeypatch.setenv("GIT_CONFIG_VALUE_0", url)
    first = load_suite(url)
    assert (first.name, load_suite(first.name).root) == (stored, first.root)


def test_requirements_are_installed(suite):
    tree = write_files(suite / "count/solutions/checkpoint_1", {"requirements.txt": "six==1.16.0"})
    graded = erodebench_json("grade", tree, "--suite", suite, "--problem", "count", "--checkpoint", 1)
    assert graded["packages"] == ["six==1.16.0"]


def test_the_agent_gets_the_spec_and_the_assets(suite, tmp_path):
    erodebench_json(
        "run", "--command", "cat - words/list", "--suite", suite, "--out", tmp_path / "run", "--no-report"
    )
    output = agent_output(tmp_path / "run", 2)
    assert output.endswith("\n\nRun python count.py now.\nalpha") and "canary" not in output


def test_a_named_input_is_lent_without_its_expected_output(suite, tmp_path):
    tests = """
        import pathlib, subprocess

        def test_lent():
            case = pathlib.Path(__file__).parent / "data/case"
            assert subprocess.check_output(["cat", case / "input"]) == b"in"
            assert subprocess.check_output(["ls", case]) == b"input\\n"
            assert subprocess.run(["sh", "-c", f"cat {case}/expected.txt"]).returncode == 1
    """
    files = {"test_checkpoint_1.py": tests, "data/case/input": "in", "data/case/expected.txt": "out"}
    write_files(suite / "count/tests", files)
    tree = suite / "count/solutions/checkpoint_1"
    assert erodebench_json("grade", tree, "--suite", suite, "--problem", "count", "--checkpoint", 1)["strict"]
