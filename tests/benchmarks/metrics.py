"""Time erodebench beside scb-check, and compare their erosion. Whole processes, cold cache.

    python tests/benchmarks/metrics.py PEER trees FOLDER...   wall time and peak memory on each tree
    python tests/benchmarks/metrics.py PEER history REPO      30 commits; the peer's checkouts are not timed
    python tests/benchmarks/metrics.py PEER agree FOLDER...   erosion under --profile scbench

PEER is the path of scb-check 0.2.0. Compile both sides' bytecode first, and use a quiet machine.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

OURS = str(Path(sys.executable).with_name("erodebench"))
TOLERANCE = 0.005


def run(*command):
    """Seconds, the peak megabytes of the largest process, and the JSON printed."""
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryFile() as output:
        environment = os.environ | {"ERODEBENCH_CACHE": scratch}
        start = time.perf_counter()
        child = subprocess.Popen(
            command, cwd=scratch, env=environment, stdout=output, stderr=subprocess.DEVNULL
        )
        usage = os.wait4(child.pid, 0)[2]
        seconds = time.perf_counter() - start
        output.seek(0)
        return seconds, usage.ru_maxrss / 1024, json.loads(output.read() or "null")


def run_peer(peer, tree):
    return run(peer, "check", "--report", "--include-all", tree)


def trees(peer, folders):
    for folder in folders:
        rounds = [(run_peer(peer, folder), run(OURS, "measure", folder, "--json"))]
        if rounds[0][0][0] < 10:
            rounds += [(run_peer(peer, folder), run(OURS, "measure", folder, "--json")) for _ in range(4)]
        theirs, ours = (min(side, key=lambda result: result[0]) for side in zip(*rounds, strict=True))
        print(
            f"{folder}: {theirs[2]['total_loc']:,} lines, {theirs[0] / ours[0]:.1f}x as fast "
            f"({ours[0]:.2f} s against {theirs[0]:.2f} s), {ours[1]:.0f} MB against {theirs[1]:.0f} MB"
        )


def history(peer, repos):
    for repo in repos:
        rounds = [run(OURS, "history", repo, "--samples", "30", "--json") for _ in range(5)]
        ours, samples = statistics.fmean(seconds for seconds, _, _ in rounds), rounds[0][2]
        theirs = 0
        for sample in samples:
            with tempfile.TemporaryDirectory() as tree:
                archive = subprocess.check_output(["git", "-C", repo, "archive", sample["commit"]])
                subprocess.run(["tar", "-xC", tree], input=archive, check=True)
                theirs += run_peer(peer, tree)[0]
        print(f"{repo}: {len(samples)} commits, {theirs / ours:.1f}x ({ours:.2f} s against {theirs:.1f} s)")


def agree(peer, folders):
    gaps = {}
    for folder in folders:
        theirs = run_peer(peer, folder)[2]
        if theirs and list(theirs["syntax_by_language"]) == ["python"]:
            ours = run(OURS, "measure", folder, "--profile", "scbench", "--json")[2]
            gaps[folder] = abs(ours["erosion"] - theirs["erosion"])
    worst = max(gaps, key=gaps.get)
    print(f"{len(gaps)} Python-only trees. Largest gap in erosion: {gaps[worst]:.6f}, in {worst}")
    sys.exit(gaps[worst] > TOLERANCE)


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    task = {"trees": trees, "history": history, "agree": agree}[sys.argv[2]]
    task(os.path.abspath(sys.argv[1]), [os.path.abspath(path) for path in sys.argv[3:]])
