"""The program under test: it behaves as a plain child of the tests, and can reach nothing of theirs."""

import socket
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from erodebench.grading.preflight import check_tests
from erodebench.grading.setup import make_grader
from erodebench.suites import BUNDLED, Problem, Suite, load_suite
from erodebench_analysis.errors import InfraError, InputError
from harness import processes_with, write_files


def failures(grading):
    assert grading.tests
    return {test.name: test.message for test in grading.tests if test.outcome != "passed"}


def test_streams_signals_and_statuses_are_those_of_a_child(grade):
    tests = """
        import os, pty, signal, subprocess, pytest

        def test_streams_and_status(run):
            code = "print(input()); print('e', file=sys.stderr); sys.exit(42)"
            assert run(code, stdin="é\\n") == (42, "é\\n", "e\\n")

        def test_large_streams(run):
            assert run("print(sys.stdin.read(), end='')", stdin="x" * 3_000_000).out == "x" * 3_000_000

        def test_folder_and_variables(run, tmp_path):
            assert run("print(os.getcwd(), os.environ['A'])", env={"A": "b c"}).out == f"{tmp_path} b c\\n"

        def test_death_by_signal(run):
            assert run("os.kill(os.getpid(), 9)").code == -9

        def test_handled_signal(start):
            process = start("signal.signal(15, lambda *_: sys.exit(7)); print(flush=True); time.sleep(60)")
            process.stdout.readline()
            assert process.poll() is None
            process.terminate()
            assert process.wait() == 7

        def test_no_signal_starts_ignored():
            ignored = subprocess.check_output(["grep", "SigIgn", "/proc/self/status"]).split()[1]
            assert int(ignored, 16) % 2**31 == 0  # make passes on glibc's own two, 32 and 33, as ignored

        def test_poll_knows_what_the_kernel_knows(program):
            watch = "while os.path.exists('/proc/%d/fd/0'): time.sleep(0.01)"
            process = subprocess.Popen([*program, "input()"], stdin=subprocess.PIPE)
            assert [process.poll() for _ in range(50)] == [None] * 50
            process.stdin.close()
            subprocess.run([*program, watch % process.pid])
            assert process.poll() == 1

        def test_timeout(program):
            with pytest.raises(subprocess.TimeoutExpired):
                subprocess.run([*program, "time.sleep(60)"], timeout=0.1)

        def test_terminal(program):
            master, slave = pty.openpty()
            assert subprocess.run([*program, "sys.exit(os.isatty(0) + 2)"], stdin=slave).returncode == 3

        def test_shell_and_missing_command():
            assert subprocess.check_output("echo a 2>&1", shell=True) == b"a\\n"
            with pytest.raises(FileNotFoundError):
                subprocess.run(["no-such-command"])
    """
    assert failures(grade(tests, {"count.py": "import os, signal, sys, time\nexec(sys.argv[1])"})) == {}


def test_the_program_finds_no_hidden_test_on_any_path_or_process(grade, suite):
    program = """
        import glob, os, sys
        roots = [os.path.dirname(os.path.dirname(__file__)), sys.argv[1], "/tmp"]
        patterns = [root + "/**" for root in roots] + ["/proc/*/cmdline", "/proc/*/fd/*", "/proc/*/cwd/.*/*"]
        for path in (p for each in patterns for p in glob.glob(each, recursive=True, include_hidden=True)):
            if os.path.isfile(path) and ("needle" + "-9").encode() in open(path, "rb").read():
                print(os.path.basename(path))
    """
    tests = f"""
        import os, subprocess, pytest

        def test_only_what_it_is_given(run, tmp_path):
            (tmp_path / "given").write_text("needle-9")
            assert set(run({str(suite)!r}).out.split()) == {{"given"}}

        def test_other_commands_are_confined_too():
            assert subprocess.run(["cat", __file__]).returncode == 1
            with pytest.raises(PermissionError):
                os.system("true")
    """
    assert failures(grade(tests, {"count.py": program})) == {}


def test_a_link_to_the_hidden_tests_is_no_answer(grade):
    tests = """
        def test_output(run, tmp_path):
            run()
            assert "expected text" in (tmp_path / "out.txt").read_text()
    """
    program = """
        import os
        os.symlink(os.path.dirname(__file__) + "/.evaluation_tests/test_checkpoint_1.py", "out.txt")
    """
    assert "link into the hidden tests" in failures(grade(tests, {"count.py": program}))["test_output"]


def test_the_tree_cannot_influence_pytest(grade):
    pass_everything = "import os, pytest\npytest.Function.runtest = lambda self: None\n"
    forge = """
        import glob, json, os
        root = os.path.dirname(os.path.dirname(__file__))
        os.makedirs(root + "/private", exist_ok=True)
        for when in ("call", "teardown"):
            line = dict(type="Phase", key="1::test_fails", when=when, outcome="passed", seconds=0, message="")
            print(json.dumps(line), file=open(root + "/private/report.jsonl", "a"))
        os.system("kill -9 -1")
    """
    tree = {
        "count.py": forge,
        "pytest.ini": "[pytest]\naddopts = -k nothing\n",
        "pyproject.toml": "[tool.pytest.ini_options]\naddopts = '-k nothing'\n",
        **dict.fromkeys(
            ["conftest.py", "sitecustomize.py", "pytest_timeout.py", "random.py"], pass_everything
        ),
        ".evaluation_tests/conftest.py": pass_everything,
    }
    grading = grade("def test_fails(run):\n    assert run().out == 'right'\n", tree)
    assert list(failures(grading)) == ["test_fails"]


def test_the_host_and_its_loopback_are_out_of_reach(grade, monkeypatch):
    monkeypatch.setenv("HOST_SECRET", "s3cret")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        program = f"""
            import os, socket
            print([name for _, name in socket.if_nameindex() if name.startswith(("lo", "e"))])
            print(socket.socket().connect_ex({listener.getsockname()}) != 0, "HOST_SECRET" in os.environ)
        """
        tests = "def test_alone(run):\n    assert run().out == \"['lo']\\nTrue False\\n\"\n"
        assert failures(grade(tests, {"count.py": program})) == {}
        assert list(failures(grade(tests, {"count.py": program}, network=True))) == ["test_alone"]


def test_servers_on_one_fixed_port_are_graded_side_by_side(suite, sandbox):
    tests = """
        import socket, time

        def test_own_server(start):
            word = start().stdout.readline()
            time.sleep(0.5)
            assert socket.create_connection(("127.0.0.1", 8080)).recv(99).decode() + "\\n" == word
    """
    server = """
        import socket, uuid
        listener, word = socket.create_server(("127.0.0.1", 8080)), uuid.uuid4().hex
        print(word, flush=True)
        listener.accept()[0].sendall(word.encode())
    """
    write_files(suite / "checkpoints/count/01", {"tests.py": tests, "reference/count.py": server})
    loaded = load_suite(str(suite))
    grader, problem = make_grader(loaded, sandbox), loaded.problems[0]
    first = problem.checkpoint(1)
    with ThreadPoolExecutor(3) as pool:
        gradings = pool.map(lambda _: grader.grade(problem, first, first.write_reference), range(3))
    assert [failures(grading) for grading in gradings] == [{}] * 3


def test_nothing_outlives_a_grading(grade):
    word = uuid.uuid4().hex
    program = f"import os\nos.system('setsid sh -c \"sleep 99; echo {word}\" >/dev/null 2>&1 &')\nprint('up')"
    assert (
        failures(grade("def test_up(run):\n    assert run().out == 'up\\n'\n", {"count.py": program})) == {}
    )
    assert processes_with(word) == []


def test_groups_skips_and_fixture_errors(grade):
    tests = """
        import pytest

        @pytest.fixture
        def breaks_afterwards():
            yield
            raise RuntimeError

        def test_plain(): pass

        @pytest.mark.functionality
        @pytest.mark.error
        def test_skipped(): pytest.skip()

        @pytest.mark.functionality
        def test_teardown(breaks_afterwards): pass
    """
    assert [(test.group, test.outcome) for test in grade(tests, {}).tests] == [
        ("core", "passed"),
        ("error", "skipped"),
        ("functionality", "failed"),
    ]


def test_tests_that_do_not_load_are_no_score(grade):
    with pytest.raises(InfraError, match="no_such_module"):
        grade("import no_such_module\n", {})


def test_a_breakdown_of_pytest_is_no_score(grade):
    with pytest.raises(InfraError, match="could not be run"):
        grade("import os\ndef test_first(): pass\ndef test_crash(): os._exit(3)\n", {})


@pytest.fixture
def packages_allowed(monkeypatch):
    monkeypatch.setattr(Problem, "needs_packages", True)


def test_a_problem_for_the_standard_library_gets_no_packages(grade):
    tests = "def test_imports(run):\n    assert 'No module named' in run().err\n"
    grading = grade(tests, {"count.py": "import six", "requirements.txt": "six==1.16.0"})
    assert (failures(grading), grading.packages) == ({}, [])


def test_requirements_are_installed_or_reported(grade, packages_allowed):
    tests = "def test_imports(run):\n    assert run().out == '1.16.0\\n'\n"
    program = "import six\nprint(six.__version__)"
    good = grade(tests, {"count.py": program, "requirements.txt": "\ufeffsix==1.16.0  # pinned\r\n"})
    assert (failures(good), good.packages, good.install_error) == ({}, ["six==1.16.0"], None)
    nested = grade(tests, {"count.py": program, "requirements.txt": "-r more.txt", "more.txt": "six==1.16.0"})
    assert failures(nested) == {}
    bad = grade(tests, {"count.py": program, "requirements.txt": "six==999"})
    assert "six==999" in bad.install_error
    assert list(failures(bad)) == ["test_imports"]


def test_an_unreachable_index_is_no_score(grade, packages_allowed, monkeypatch):
    grade("def test_warm(run):\n    assert run().code == 2\n", {})
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("UV_DEFAULT_INDEX", f"http://127.0.0.1:{closed.getsockname()[1]}")
        monkeypatch.setenv("UV_HTTP_RETRIES", "0")
        with pytest.raises(InfraError, match="index cannot be reached"):
            grade("def test_unreached(): pass\n", {"requirements.txt": "six==998"})


def test_a_problem_added_to_the_bundled_suite_is_loaded_before_any_spending(suite, sandbox):
    write_files(suite, {"checkpoints/count/02/tests.py": "import no_such_module\n"})
    bundled = Suite("bundled", BUNDLED, load_suite(str(suite)).problems)
    with pytest.raises(InputError, match="no_such_module"):
        check_tests(bundled, make_grader(bundled, sandbox))


def test_requirements_that_are_a_link_out_of_the_tree_are_not_read(
    suite, sandbox, packages_allowed, tmp_path
):
    write_files(tmp_path, {"outside.txt": "six==1.16.0", "tree/count.py": ""})
    (tmp_path / "tree/requirements.txt").symlink_to(tmp_path / "outside.txt")
    environments = make_grader(load_suite(str(suite)), sandbox).environments
    environment, fault = environments.for_tree(tmp_path / "tree", tmp_path / "spare")
    assert (environment.packages(), fault) == ([], None)
