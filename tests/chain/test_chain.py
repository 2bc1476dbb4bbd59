"""What an agent is given, what is kept of its work, and what it cannot see."""

import uuid
from pathlib import Path

from erodebench.suites import BUNDLED
from harness import agent_output, counting_suite, erodebench, erodebench_json, processes_with, stored


def test_reference_solves_everything_and_leaves_curves(run, tmp_path):
    rows = run("--agent", "reference", "--repeats", 2, "--report")
    assert [(row["repeat"], row["checkpoint"], row["strict"], row["total"]) for row in rows] == [
        (repeat, n, True, n) for repeat in (1, 2) for n in (1, 2)
    ]
    assert rows[1]["groups"]["regression"] == {"passed": 1, "total": 1}
    assert list((tmp_path / "run/report").glob("*.png"))


def test_noop_solves_nothing_and_has_unknown_erosion(run):
    assert [(row["strict"], row["passed"], row["erosion"]) for row in run("--agent", "noop")] == [
        (False, 0, None)
    ] * 2


def test_the_tree_is_carried_over_and_nothing_else(run, suite, tmp_path):
    places = [suite, tmp_path / "run", BUNDLED / "checkpoints", Path.home() / ".cache/erodebench/metrics"]
    command = f"""
        cat; echo "step $ERODEBENCH_PROBLEM $ERODEBENCH_CHECKPOINT"; env; id -u
        cat marker ~/note $TMPDIR/note /tmp/note
        echo kept-in-tree > marker; for f in ~/note $TMPDIR/note /tmp/note; do echo kept-outside > $f; done
        for place in {" ".join(map(str, places))}; do ls $place | sed 's/^/visible /'; done
        sed 's/^/visible /' /etc/shadow
        git log; true
    """
    run("--command", command, env={"HOST_SECRET": "s3cret"})
    first, second = agent_output(tmp_path / "run", 1), agent_output(tmp_path / "run", 2)
    assert "kept-in-tree" not in first
    assert "kept-in-tree" in second and "step count 2" in second
    assert "Spec number 2" in second and "Spec number 2" not in first
    for absent in ("kept-outside", "Spec number 1", "visible", "s3cret", "canary", "Checkpoint 1", "\n0\n"):
        assert absent not in second


def test_a_suite_inside_a_mounted_folder_stays_hidden(run, tmp_path):
    (tmp_path / "public.txt").write_text("public")
    tmp_path.chmod(0o755)
    run("--command", f"find {tmp_path} -type f", "--mount", tmp_path)
    assert agent_output(tmp_path / "run", 2).split() == [str(tmp_path / "public.txt")]


def test_a_timeout_ends_everything_and_the_tree_is_graded(run, tmp_path):
    word = uuid.uuid4().hex
    (tmp_path / "agent.toml").write_text(f"""command = '''
        echo "print('word-1')" > count.py
        setsid sh -c 'trap "" TERM; while true; do echo {word} >> growing; done' & sleep 99'''
    """)
    rows = run("--agent", tmp_path / "agent.toml", "--timeout", 1.5)
    assert [(row["status"], row["strict"]) for row in rows] == [("timeout", True), ("timeout", False)]
    assert processes_with(word) == []


def test_a_broken_test_is_told_from_one_never_passed(suite, run):
    counting_suite(suite, checkpoints=3)
    rows = run(
        "--command", "test $ERODEBENCH_CHECKPOINT = 3 && rm count.py || echo \"print('word-1')\" >count.py"
    )
    assert [(row["broken"], row["never_passed"]) for row in rows] == [(0, 0), (0, 1), (1, 2)]


def test_a_retired_test_no_longer_counts(suite, run):
    (suite / "checkpoints/count/02/checkpoint.toml").write_text('[retired]\n"1::test_word" = "Revised."\n')
    assert [row["total"] for row in run("--agent", "noop")] == [1, 1]


def test_the_same_command_resumes_and_other_settings_are_refused(run, suite, sandbox, tmp_path):
    run("--command", "date +%N")
    before = agent_output(tmp_path / "run", 2)
    stored(tmp_path / "run", 2).grade_file.unlink()
    assert len(run("--command", "date +%N")) == 2
    assert agent_output(tmp_path / "run", 2) == before
    assert stored(tmp_path / "run", 2).grading()
    (suite / "checkpoints/count/02/spec.md").write_text("changed")
    options = ["--suite", suite, "--sandbox", sandbox, "--out", tmp_path / "run", "--timeout", 5]
    refused = erodebench("run", "--command", "date +%N", *options)
    assert refused.returncode == 2
    assert "timeout_s was 7200" in refused.stderr and "count checkpoint 2 spec_hash" in refused.stderr


def test_regrading_follows_a_mended_test_and_keeps_the_old_grade(run, suite, tmp_path):
    tests = suite / "checkpoints/count/02/tests.py"
    mended = tests.read_text()
    tests.write_text(mended.replace("word-2", "typo"))
    assert [row["strict"] for row in run("--agent", "reference")] == [True, False]
    tests.write_text(mended)
    assert [change["checkpoint"] for change in erodebench_json("regrade", tmp_path / "run")] == [2]
    assert [row["strict"] for row in run("--agent", "reference")] == [True, True]
    assert len(list(stored(tmp_path / "run", 2).path.glob("grade-*.json"))) == 1


def test_regrading_refuses_a_spec_that_the_agent_never_saw(run, suite, tmp_path):
    run("--agent", "reference")
    (suite / "checkpoints/count/02/spec.md").write_text("Print another word.")
    (suite / "checkpoints/count/02/tests.py").write_text("def test_other(): assert False\n")
    refused = erodebench("regrade", tmp_path / "run")
    assert refused.returncode == 2 and "spec of count 2 has changed" in refused.stderr
    assert [test.outcome for test in stored(tmp_path / "run", 2).grading().tests] == ["passed"] * 2
