import pytest

from erodebench_analysis.baseline import Baseline
from erodebench_analysis.baseline.table import Repository, Sample
from erodebench_analysis.report import Options, write_report
from synthetic_runs import full_run

NAMES = ["</script><script>window.hacked=1</script>", "=1+1", "<img src=x onerror='window.hacked=1'>\"\x1b"]


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    root = tmp_path_factory.mktemp("runs")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ERODEBENCH_CACHE", str(tmp_path_factory.getbasetemp() / "report-cache"))
        settings = {"model": "made/up", "command": "agent --token secret-token", "suite": "/home/ann/suite"}
        settings["start_from"] = "/home/ann/runs/earlier"
        yield [
            full_run(root / effort, {"one": 3, "two": 2}, seed, name=name, effort=effort, **settings)
            for seed, (name, effort) in enumerate(zip(NAMES, ["high", "low", "medium"], strict=True))
        ]


@pytest.fixture(scope="module")
def site(runs, tmp_path_factory):
    samples = [Sample("c", "2020-01-01", 2**power, 0.3, 0.1, 2**power, 0.3) for power in range(4, 12)]
    humans = Baseline([Repository("made-up", None, 1, samples)])
    return write_report(runs, tmp_path_factory.mktemp("site"), Options(humans=humans)).parent
