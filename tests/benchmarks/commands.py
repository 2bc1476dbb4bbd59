"""Whole-process time and peak memory of each command and library call, at two sizes.

Run: python tests/benchmarks/commands.py [RUNNER]. RUNNER is a checkout of SlopCodeBench with its `.venv`.
Each row runs once, in order, so a later one may find the scores that an earlier one cached.
"""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from erodebench.cli import COMMANDS

sys.path.insert(0, str(Path(__file__).parents[1]))

from harness import ERODEBENCH

TASK = "--suite wide --problem count --out manual"
CALLS = {
    "--help": "",
    "doctor": "",
    "problems list": "--suite suite",
    "problems new": "fresh --suite new",
    "problems check": "--suite wide",
    "grade": "tree --suite wide --problem count --checkpoint 1",
    "task start": f"{TASK} --workspace workspace",
    "task submit": TASK,
    "run": "--agent reference --suite suite --out run --no-report",
    "matrix": "study.toml --out study --no-report",
    "efficiency": "run",
    "regrade": "run",
    "import": "output --out imported",
    "results": "a",
    "compare": "a b",
    "report": "a b --out page",
    "route": "a b",
    "cost": "a --model anthropic/claude-sonnet-4-5",
    "export": "a --out atif",
    "measure": "repo --no-cache",
    "history": "repo --no-cache",
    "gate": "HEAD~2..HEAD --repo repo",
    "baseline build": "humans.toml --out humans",
    "baseline show": "",
}
LIBRARY = {
    "measure_path": "from erodebench_analysis.code import measure_path as f; f('repo', cache=False)",
    "measure_commit": "from erodebench_analysis.code import measure_commit as f; f('repo', '@', cache=False)",
    "score_history": "from erodebench_analysis.history import score_history as f; f('repo', cache=False)",
    "check_change": "from erodebench_analysis.gate import check_change as f; f('repo', '@~..@', cache=False)",
    "baseline.load": "from erodebench_analysis.baseline import load; load().percentile('erosion', 900, 0.5)",
    "dataframe": "from erodebench_analysis.frame import dataframe; dataframe(['a', 'b'])",
    "benchmark": "from erodebench.api import benchmark\n"
    "with benchmark('mine', agent='idle', suite='suite') as bench: [t.submit() for t in bench.tasks()]",
}


def timed(command, folder):
    """Seconds, and the peak megabytes of the largest process."""
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        child = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - started
        if os.waitstatus_to_exitcode(status) not in ((0, 1) if "gate" in command else (0,)):
            output.seek(0)
            sys.exit(f"{command} failed: {output.read().decode()}")
    return seconds, usage.ru_maxrss / 1024


def print_row(name, command, folders):
    small, large = (timed(command, folder) for folder in folders)
    cells = [f"{seconds:.2f} s, {megabytes:.0f} MB" for seconds, megabytes in (small, large)]
    print(f"| `{name}` | {' | '.join(cells)} | {large[0] / small[0]:.1f} |", flush=True)


def prepare(folder, scale):
    """In another process, because a child's peak memory starts at its parent's."""
    from inputs import make_inputs

    make_inputs(folder, scale)
    timed([ERODEBENCH, "grade", *CALLS["grade"].split()], folder)  # builds the Python environments


def main(root, runner=None):
    assert {name.split()[0] for name in CALLS} >= COMMANDS.keys()
    os.environ["ERODEBENCH_CACHE"] = str(root / "cache")
    folders = [root / "small", root / "large"]
    with ProcessPoolExecutor(1) as pool:
        list(pool.map(prepare, folders, (1, 10)))
    print("| Call | Small | Ten times | Ratio |\n|---|--:|--:|--:|")
    if runner:
        print_row("slop-code --help", [Path(runner, ".venv/bin/slop-code").absolute(), "--help"], folders)
    for name, arguments in CALLS.items():
        if name == "regrade":
            for tests in root.glob("*/suite/checkpoints/*/*/tests.py"):
                tests.write_text(f"{tests.read_text()}# mended\n")
        print_row(name, [ERODEBENCH, *name.split(), *arguments.split()], folders)
    for name, code in LIBRARY.items():
        print_row(f"{name}()", [sys.executable, "-c", code], folders)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), *sys.argv[1:])
