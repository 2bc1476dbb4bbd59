import subprocess

import pytest

from erodebench import prompts
from erodebench.prompts import confidence
from erodebench.suites import load_suite
from erodebench_analysis.errors import InputError
from erodebench_analysis.records import Settings
from erodebench_analysis.results import rows
from harness import agent_output


def rendered(suite, prompt):
    problem = load_suite(str(suite)).problems[0]
    return prompts.render(prompts.choose(Settings(agent="a"), str(prompt)), problem, problem.checkpoint(2))


@pytest.mark.parametrize("name", ["keep-clean", "Plan-First", "confidence"])
def test_a_variant_only_adds_a_paragraph_to_plain(suite, name):
    plain, variant = (rendered(suite, prompt).split("\n\n") for prompt in ("plain", name))
    assert len(variant) == len(plain) + 1 and [part for part in variant if part in plain] == plain


def test_a_template_saved_on_windows_reads_the_same(suite, tmp_path):
    (tmp_path / "mine.md").write_bytes(b"\xef\xbb\xbfRun $entry for $$5.\r\n${spec}")
    assert rendered(suite, tmp_path / "mine.md") == "Run count.py for $5.\n# Spec number 2\nPrint word-2.\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [("Do it.", "never shows"), ("$specs", "Did you mean 'spec'"), ("$spec for $5", "starts no placeholder")],
)
def test_a_bad_template_is_refused(suite, tmp_path, text, message):
    (tmp_path / "mine.md").write_text(text)
    with pytest.raises(InputError, match=message):
        rendered(suite, tmp_path / "mine.md")


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("0.8\r\n", 0.8),
        ("\ufeff80 %", 0.8),
        ("1", 1),
        ("0", 0),
        ("80", None),
        ("nan", None),
        (".2 or .9", None),
    ],
)
def test_a_confidence_is_one_probability(tmp_path, text, answer):
    (tmp_path / confidence.FILE).write_text(text)
    assert confidence.answer(tmp_path) == answer


def test_a_link_is_no_answer(tmp_path):
    (tmp_path / "other").write_text("0.5")
    (tmp_path / confidence.FILE).symlink_to("other")
    assert confidence.answer(tmp_path) is None


def test_a_confidence_is_recorded_and_never_inherited(run):
    command = "ls; touch a; [ $ERODEBENCH_CHECKPOINT = 2 ] || echo 0.7 > $(grep -o 'CONF[A-Z]*.txt')"
    done = run("run", command=command, prompt="confidence")
    assert [row.confidence for row in rows(done)] == [0.7, None]
    assert agent_output(done.path, 2) == "a\n"
    files = ["git", "-C", done.trajectory("count", 1).trees, "ls-tree", "--name-only", "main~"]
    assert subprocess.check_output(files) == b"a\n"
