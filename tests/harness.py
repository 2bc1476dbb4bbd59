"""Small suites, and the real command line, for tests of the runner."""

import json
import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

from erodebench_analysis.layout import RunFolder

ERODEBENCH = str(Path(sys.executable).with_name("erodebench"))


def erodebench(*arguments, env=None, **options):
    command = [ERODEBENCH, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | (env or {}), **options)


def erodebench_json(*arguments, **options):
    result = erodebench(*arguments, "--json", **options)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def write_files(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(dedent(text))
    return root


def counting_suite(root, checkpoints=2, problems=("count",)):
    """At checkpoint N, `python count.py K` must print word-K for every K up to N."""
    for problem in problems:
        write_files(root, {f"problems/{problem}/problem.toml": 'summary = "Counts"\nentry = "count.py"\n'})
        for n in range(1, checkpoints + 1):
            files = {
                "spec.md": f"<!-- erodebench-canary x -->\n# Spec number {n}\nPrint word-{n}.\n",
                "tests.py": f"def test_word(run):\n    assert run({n}).out == 'word-{n}\\n'\n",
                "reference/count.py": f"import sys\nk = sys.argv[1]\nif int(k) <= {n}: print('word-' + k)\n",
            }
            write_files(root / "checkpoints" / problem / f"{n:02}", files)
    return root


def stored(run, number, problem="count"):
    return RunFolder(run).trajectory(problem, 1).checkpoint(number)


def agent_output(run, number, problem="count"):
    return stored(run, number, problem).attempts()[-1].output_file.read_text()


def processes_with(word):
    """The ids of running processes whose command line holds the word."""
    found = []
    for file in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            found += [int(file.parent.name)] * (word.encode() in file.read_bytes())
        except OSError:
            continue
    return found
