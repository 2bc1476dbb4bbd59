"""Sandboxed grading beside plain serial pytest, on reference trees: verdicts and wall time.

    python tests/benchmarks/grading.py cues:5 larder:6     `grade` on these checkpoints
    python tests/benchmarks/grading.py --run cues larder   a whole `run --agent reference` on these problems

With --runner, `grade` is timed beside SlopCodeBench's `eval-snapshot` too, after a call that fills both
sides' caches. Give a checkout with its `.venv`, its problems as --suite and a Python 3.12 as --python.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from erodebench.environments import PYTHON_ALIAS
from erodebench.grading import inside
from erodebench.grading.report import read_report
from erodebench.grading.setup import make_grader
from erodebench.scratch import scratch
from erodebench.suites import load_suite
from erodebench.suites.model import copy_into

OURS = Path(sys.executable).with_name("erodebench")


def plain_pytest(grader, problem, checkpoint, prefix=()):
    """Outcomes by test, and the seconds that pytest alone took."""
    with scratch("tree", "plugins", "home", "tmp") as root:
        tree, plugins = root / "tree", root / "plugins"
        tests = tree / ".evaluation_tests"
        checkpoint.write_reference(tree)
        solution, _ = grader.environments.for_tree(tree, root / "environment")
        copy_into(tests, {**problem.support, **problem.test_assets, **problem.test_files(checkpoint)})
        for name in ("reporter.py", "fixtures.py", "pytest.ini"):
            shutil.copy(Path(inside.__file__).with_name(name), plugins)
        (plugins / "fixtures.py").rename(plugins / "our_fixtures.py")  # pytest has a plugin of that name
        (plugins / "plan.json").write_text(json.dumps({"retired": list(checkpoint.retired), "shuffle": None}))
        (plugins / "report.jsonl").touch()
        command = [
            *prefix,
            grader.test_environment(problem).python.with_name("pytest"),
            *("-q", "-p", "reporter", "-o", f"pythonpath={plugins}", "-c", plugins / "pytest.ini"),
            *(["-p", "our_fixtures"] if problem.format == "erodebench" else []),
            *(f"--rootdir={tests}", f"--confcutdir={tests}", f"--timeout={checkpoint.timeout_s}"),
            f"--entrypoint={PYTHON_ALIAS} {problem.entry}",
            f"--checkpoint=checkpoint_{checkpoint.number}",
            *(tests / name for name in problem.test_files(checkpoint)),
        ]
        started = time.perf_counter()
        env = solution.variables(root / "home", root / "tmp")
        subprocess.run(command, cwd=tree, env=env, capture_output=True)
        seconds = time.perf_counter() - started
        results = read_report(plugins / "report.jsonl", checkpoint.number)
    return {(test.checkpoint, test.name): test.outcome for _, test in results}, seconds


def timed(command, **options):
    started = time.perf_counter()
    output = subprocess.run(command, capture_output=True, check=True, **options).stdout
    return output, time.perf_counter() - started


def sandboxed(problem, checkpoint, arguments):
    """The same from the whole command, metrics included."""
    with scratch() as tree:
        checkpoint.write_reference(tree)
        command = [OURS, "grade", tree, "--json", "--suite", arguments.suite, "--python", arguments.python]
        output, seconds = timed([*command, "--problem", problem.id, "--checkpoint", str(checkpoint.number)])
    return {(t["checkpoint"], t["name"]): t["outcome"] for t in json.loads(output)["tests"]}, seconds


def eval_snapshot(problem, checkpoint, arguments):
    """How many tests pass under the peer's runner, without Docker, and its seconds."""
    scripts = arguments.runner / ".venv/bin"
    env = os.environ | {
        "SCBENCH_PROBLEMS_PATH": arguments.suite,
        "UV_PYTHON": arguments.python,
        "PATH": f"{scripts}:{OURS.parent}:{os.environ['PATH']}",
    }
    with scratch("tree", "out") as root:
        checkpoint.write_reference(root / "tree")
        command = [scripts / "slop-code", "eval-snapshot", root / "tree", "-o", root / "out"]
        command += ["-p", problem.id, "-c", str(checkpoint.number)]
        command += ["-e", arguments.runner / "configs/environments/local-py.yaml"]
        seconds = timed(command, env=env, cwd=root)[1]  # Its `uv run` would rebuild a project's .venv.
        return sum(json.loads((root / "out/evaluation.json").read_text())["pass_counts"].values()), seconds


def time_grade(word, arguments):
    """Seconds for us and for each other way to grade."""
    name, number = word.split(":")
    suite = load_suite(arguments.suite, name)
    place = suite.problems[0], suite.problems[0].checkpoint(int(number))
    if arguments.runner:
        sandboxed(*place, arguments), eval_snapshot(*place, arguments)
    expected, plain_s = plain_pytest(make_grader(suite, "auto", arguments.python), *place)
    got, our_s = sandboxed(*place, arguments)
    passed = list(got.values()).count("passed")
    remark = f"{passed} of {len(got)} pass, {'as' if got == expected else 'NOT AS'} in pytest"
    seconds = {"ours": our_s, "pytest": plain_s}
    if arguments.runner:
        their_passed, seconds["eval-snapshot"] = eval_snapshot(*place, arguments)
        remark += f", {their_passed} in eval-snapshot"
    print(f"{word}: {remark}; {describe(seconds)}", flush=True)
    return seconds


def time_run(arguments):
    suite = load_suite(arguments.suite, ",".join(arguments.names))
    grader = make_grader(suite, "auto", arguments.python)
    plain = [plain_pytest(grader, one, step)[1] for one in suite.problems for step in one.checkpoints]
    with scratch() as out:
        command = [OURS, "run", "--agent", "reference", "--problems", ",".join(arguments.names)]
        seconds = timed([*command, "--suite", arguments.suite, "--python", arguments.python, "--out", out])[1]
    return {"ours": seconds, "pytest": sum(plain)}


def describe(seconds):
    ours = seconds["ours"]
    others = [f"{name} {s:.1f} s ({s / ours:.2f}x ours)" for name, s in seconds.items() if name != "ours"]
    return ", ".join([f"ours {ours:.1f} s", *others])


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--suite", default="bundled")
    parser.add_argument("--python", default=sys.executable)
    parser.add_argument("--runner", type=Path)
    parser.add_argument("--run", action="store_true")
    parser.add_argument("names", nargs="+", metavar="PROBLEM[:N]")
    arguments = parser.parse_args()
    rows = [time_run(arguments)] if arguments.run else [time_grade(one, arguments) for one in arguments.names]
    print("In all:", describe({name: sum(row[name] for row in rows) for name in rows[0]}))


if __name__ == "__main__":
    main()
