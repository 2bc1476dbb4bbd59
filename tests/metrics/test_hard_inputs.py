import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest

from erodebench_analysis.code import measure_path, sources, workers
from erodebench_analysis.errors import InputError
from metrics.trees import HEAVY, LIGHT, REPORT, function, roles, write


@pytest.mark.parametrize(
    ("code", "lines", "complexity"),
    [
        (LIGHT * 25_000, 50_000, 2),
        ("x = 1\n" + "# comment\n" * 50_000 + LIGHT, 3, 2),
        (function("return " + " + ".join(["x"] * 6000)), 2, 1),
        (function("return " + "(1 if x else " * 200 + "0" + ")" * 200), 2, 201),
        (function("return 'a\fb\x1c\u2028'\n") + "\f\n" + LIGHT, 4, 2),
        (b"# not UTF-8: \xe9\xff\n" + LIGHT.encode(), 2, 2),
        (b"# coding: no-such-codec\n" + LIGHT.encode(), 2, 2),
    ],
    ids=["long", "comments", "sum", "ternaries", "form feed", "bad bytes", "bad codec"],
)
def test_an_awkward_file_is_measured(measure, code, lines, complexity):
    measured = measure({"awkward.py": code, "main.py": HEAVY})
    assert (measured.sloc, measured.unparsed_share) == (lines + 25, 0)
    assert max(one.complexity for one in measured.functions if one.path == "awkward.py") == complexity
    assert "heavy" in {one.name for one in measured.functions}


def test_what_cannot_be_read_is_listed_and_costs_no_other_score(tmp_path):
    outside = write(tmp_path / "outside", {"secret.py": LIGHT})
    tree = write(tmp_path / "tree", {"main.py": HEAVY, "binary.py": bytes(range(256)), "huge.py": ""})
    os.truncate(tree / "huge.py", sources.MAX_BYTES + 1)
    os.mkfifo(tree / "pipe.py")
    links = {"loop": tree, "self.py": "self.py", "folder": outside, "link.py": outside / "secret.py"}
    for name, target in links.items():
        (tree / name).symlink_to(target)
    measured = measure_path(tree)
    assert (measured.erosion, measured.sloc) == (1, 25)
    unreadable = {path for path, role in roles(measured).items() if role == "unreadable"}
    assert unreadable == {"binary.py", "huge.py", "pipe.py", "self.py", "link.py"}


def test_a_file_name_need_not_be_utf8(measure):
    assert roles(measure({os.fsdecode(b"caf\xe9.py"): LIGHT})) == {"caf\\xe9.py": "implementation"}


def test_bad_arguments_name_a_remedy(tmp_path):
    with pytest.raises(InputError, match="Check the path"):
        measure_path(tmp_path / "absent")
    with pytest.raises(InputError, match="Did you mean 'scbench'"):
        measure_path(tmp_path, profile="scb-bench")


def test_a_damaged_or_unwritable_cache_changes_nothing(measure, own_cache, monkeypatch):
    expected = measure(HEAVY, cache=False)
    assert not list(own_cache.iterdir())
    assert measure(HEAVY) == measure(HEAVY) == expected
    [entry] = [path for path in own_cache.rglob("*") if path.is_file()]
    entry.write_bytes(entry.read_bytes()[:20])
    assert measure(HEAVY) == expected
    monkeypatch.setenv("ERODEBENCH_CACHE", str(entry))
    assert measure(HEAVY) == expected


FORKING = """
import os, sys, msgspec
from erodebench_analysis.code import measure_path, workers

os.sched_getaffinity = lambda _: range(3)
workers.SHARE_BYTES = 1
os.register_at_fork(after_in_parent=lambda: print("fork", file=sys.stderr), after_in_child=lambda: {child})
print(msgspec.json.encode(measure_path(sys.argv[1], cache=False)).decode())
"""


@pytest.mark.parametrize("child", ["None", "os._exit(9)"], ids=["answering", "dying"])
def test_forks_agree_with_one_process(tmp_path, child):
    tree = write(tmp_path, {"a.py": HEAVY + REPORT, "b.py": REPORT, "c.py": HEAVY})
    command = [sys.executable, "-c", FORKING.format(child=child), tree]
    forked = subprocess.run(command, capture_output=True, check=True)
    assert forked.stderr.split() == [b"fork"] * 2
    assert forked.stdout.strip() == msgspec.json.encode(measure_path(tree, cache=False))


def test_threads_agree_with_one_thread_and_never_fork(tmp_path, monkeypatch):
    tree = write(tmp_path, {"a.py": HEAVY + REPORT, "b.py": REPORT})
    expected = measure_path(tree, cache=False)
    monkeypatch.setattr(workers, "SHARE_BYTES", 1)
    monkeypatch.delattr("os.fork")
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(measure_path, [tree] * 3)) == [expected] * 3


@pytest.mark.parametrize("profile", ["erodebench", "scbench"])
def test_a_folder_that_cannot_be_listed_is_named(tmp_path, monkeypatch, profile):
    tree = write(tmp_path, {"a.py": LIGHT, "locked/b.py": HEAVY})
    scandir = os.scandir  # Permissions would not stop root.
    monkeypatch.setattr(os, "scandir", lambda folder: scandir(folder.replace("/locked", "/a.py")))
    files = measure_path(tree, profile=profile).files
    assert [(file.path, file.role) for file in files] == [
        ("a.py", "implementation"),
        ("locked", "unreadable"),
    ]
