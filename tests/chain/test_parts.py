"""A grading that is spread over cores gives the verdicts of a serial one."""

from dataclasses import replace

import pytest

from erodebench.grading.setup import make_grader
from erodebench.suites import load_suite
from erodebench_analysis.records import Resources
from harness import write_files

PROGRAM = {"count.py": "import sys\nexec(sys.argv[1])"}
# Each failure's text names the sandbox that it ran in.
TESTS = """
import os, pytest, tempfile, threading, time
{first}
@pytest.mark.parametrize("n", {cases})
def test_where(n): pytest.fail("<%s>" % os.environ["HOME"], pytrace=False)
{last}
"""
FIXTURE = "@pytest.fixture(scope='session')\ndef shared({argument}): return {made}\n"
USES_FOLDER = (
    "def test_first(shared): open(f'{shared}/x', 'w').close()",
    "def test_last(shared): assert os.listdir(shared)",
)


@pytest.fixture
def spread(suite):
    def spread(first, last, cases="range(10)", **options):
        tests = TESTS.format(first=first, last=last, cases=cases)
        write_files(suite, {"checkpoints/count/01/tests.py": tests})
        loaded = load_suite(str(suite))
        problem, grader = loaded.problems[0], replace(make_grader(loaded, "bwrap", **options), cores=3)
        grading = grader.grade(problem, problem.checkpoint(1), lambda tree: write_files(tree, PROGRAM))
        first, *middle, last = grading.tests
        assert [test.outcome for test in middle] == ["failed"] * 10
        return first.outcome, last.outcome, len({test.message for test in middle})

    return spread


def test_independent_tests_run_in_several_sandboxes(spread):
    first = """def test_first(run): assert not run("import tempfile as t; t.mkdtemp(); open('x', 'w')").err"""
    last = "def test_last(run): assert run('print(1)').out.strip() == '1'"
    assert spread(first, last) == ("passed", "passed", 3)


@pytest.mark.parametrize(
    "path",
    ["'/tmp/x'", "os.environ['HOME'] + '/x'", "os.environ['TMPDIR'] + '/x'", "sys.path[0] + '/x'", "'../x'"],
)
def test_a_file_that_the_program_leaves_keeps_the_tests_together(spread, path):
    first = f"def test_first(run): run(\"import os; open({path}, 'w')\")"
    last = f'def test_last(run): assert run("import os; open({path})").code == 0'
    assert spread(first, last) == ("passed", "passed", 1)


@pytest.mark.parametrize(
    ("first", "last"),
    [
        (
            "def test_first(run): run('import os; os.system(\"sleep 99 >&- 2>&- &\")')",
            "def test_last(run): assert run('import os; os.system(\"cat /proc/*/comm\")').out.count('sleep')",
        ),
        (
            "def test_first(): threading.Thread(target=time.sleep, args=[99], daemon=True).start()",
            "def test_last(): assert threading.active_count() == 2",
        ),
        ("def test_first(): os.environ['X'] = '1'", "def test_last(): assert 'X' in os.environ"),
        ("class TestA:\n    def test_first(self): TestA.x = 1", "def test_last(): assert TestA.x"),
        (
            FIXTURE.format(argument="", made="type('A', (), {})()") + "def test_first(shared): shared.x = 1",
            "def test_last(shared): assert shared.x",
        ),
        ("ids = []\ndef test_first(): ids.append(1)", "def test_last(): assert ids"),
        (
            FIXTURE.format(argument="", made="[]") + "def test_first(shared): shared.append(1)",
            "def test_last(shared): assert shared",
        ),
        (FIXTURE.format(argument="", made="tempfile.mkdtemp()") + USES_FOLDER[0], USES_FOLDER[1]),
        (
            FIXTURE.format(argument="tmp_path_factory", made="tmp_path_factory.mktemp('a')") + USES_FOLDER[0],
            USES_FOLDER[1],
        ),
    ],
    ids=[
        "process",
        "thread",
        "variable",
        "class",
        "object",
        "global",
        "fixture",
        "folder",
        "pytest's folder",
    ],
)
def test_so_does_other_shared_state(spread, first, last):
    assert spread(first, last) == ("passed", "passed", 1)


def test_tests_that_are_named_by_chance_run_together(spread):
    cases = "[os.urandom(4).hex() for _ in range(10)]"
    assert spread("def test_first(): pass", "def test_last(): pass", cases) == ("passed", "passed", 1)


def test_a_program_that_ends_its_sandbox_is_still_graded(spread):
    first = "def test_first(run): run('import os; os.kill(os.getppid(), 9)')"
    assert spread(first, "def test_last(run): run('')") == ("failed", "failed", 1)


def test_the_time_limit_is_for_all_parts_together(spread):
    first, last = (f"def test_{name}(): time.sleep(3)" for name in ("first", "last"))
    assert spread(first, last, resources=Resources(grading_s=5.5))[1] == "failed"
