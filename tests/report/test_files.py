import base64
import csv
import gzip
import json
import random
import re
import subprocess
from xml.etree import ElementTree

import pytest

from erodebench_analysis.charts.effort import Standing, unbeaten
from erodebench_analysis.compare import entrants
from erodebench_analysis.errors import InputError
from erodebench_analysis.report import write_report
from erodebench_analysis.report.changes import changes
from erodebench_analysis.report.details import packed_details
from synthetic_runs import SECRET, commit_sources, function, simple_run


def unpacked(details):
    return "".join(gzip.decompress(base64.b64decode(item)).decode() for item in details.values())


def test_every_picture_and_table_is_written(site):
    for name in ("curves", "progress", "frontiers", "distributions", "context"):
        assert "=1+1" in "".join(ElementTree.parse(site / f"{name}.svg").getroot().itertext())
        assert (site / f"{name}.png").read_bytes().startswith(b"\x89PNG")
    assert "middle half of human code" in (site / "curves.svg").read_text()
    for name, lines in {"board": 3, "pairs": 3, "checkpoints": 15}.items():
        cells = list(csv.reader((site / f"{name}.csv").read_text().splitlines()))
        assert len(cells) == 1 + lines
        assert {cell for line in cells for cell in line if "1+1" in cell} == {"'=1+1"}


def test_hidden_test_text_is_only_in_a_private_page(runs, site):
    details = re.search('id="details">(.*?)</script>', (site / "index.html").read_text())[1]
    public = unpacked(json.loads(details)) + "".join(f.read_text(errors="replace") for f in site.iterdir())
    assert "test_case_" in public
    assert not [text for text in (SECRET, "secret-token", "/home/ann", str(runs[0].path)) if text in public]
    assert f"assert output == '{SECRET}'" in unpacked(packed_details(entrants.load(runs), private=True))


def test_a_second_report_leaves_no_stale_file(runs, tmp_path):
    write_report(runs[:2], tmp_path / "site")
    write_report([simple_run(tmp_path / "bare", {"p": "-"})], tmp_path / "site")
    assert {file.stem for file in (tmp_path / "site").iterdir()} == {
        "index",
        "board",
        "checkpoints",
        "curves",
        "progress",
    }


def test_an_unwritable_folder_is_explained(runs, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="Choose another folder"):
        write_report(runs[:1], tmp_path / "file/site")


def test_the_function_that_grew_worst_comes_first(runs, tmp_path):
    def program(**branches):
        return "".join(function(name, number, random.Random(0)) for name, number in branches.items())

    sources = [program(still=14, grows=3), program(still=14, new=2, grows=12)]
    _, change = changes(tmp_path / "trees.git", commit_sources(tmp_path / "trees.git", sources), None)
    assert [(f.name, f.complexity_before, f.complexity) for f in change.functions] == [
        ("grows", 4, 13),
        ("new", None, 3),
    ]
    assert "+def new(" in change.diff


def test_a_diff_spells_out_any_file_name_and_puts_the_implementation_first(runs, tmp_path):
    (tmp_path / "README.md").write_text("Words\n")
    (tmp_path / "größe.py").write_text("size = 1\n")
    git = ["git", "-C", tmp_path, "-c", "user.name=t", "-c", "user.email=t@example.com"]
    for command in ("init -q", "add .", "commit -qm first", "rev-parse HEAD"):
        output = subprocess.check_output([*git, *command.split()], text=True)
    (change,) = changes(tmp_path, output.split(), None)
    assert change.diff.startswith("diff --git a/größe.py b/größe.py\n")


def test_the_frontier_leaves_out_the_beaten_and_the_partly_known():
    points = {
        "cheap": (1, 0.2, False),
        "beaten": (3, 0.4, False),
        "good": (2, 0.5, False),
        "partial": (1, 0.9, True),
    }
    standings = [
        Standing(name, x, rate, None, None, "", partial, name, 0)
        for name, (x, rate, partial) in points.items()
    ]
    assert [run.name for run in unbeaten(standings)] == ["cheap", "good"]
