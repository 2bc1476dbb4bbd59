"""Reading the reporter plugin's lines into per-test outcomes."""

from collections import defaultdict
from pathlib import Path

import msgspec
from msgspec import Struct

from erodebench_analysis.records import Group, Outcome, TestResult


class Listed(Struct):
    key: str
    group: Group
    sections: list[tuple[int | None, str]]  # the spec (None for the test's own) and heading that it cites
    timed_out: bool = False
    handed_over: bool = False  # to a later part of the same pass


class Collected(Struct, tag=True):
    tests: list[Listed]


class Phase(Struct, tag=True):
    key: str
    when: str
    outcome: Outcome
    seconds: float
    message: str
    timed_out: bool


class Handover(Struct, tag=True):
    left: int


def read_report(file: Path, checkpoint: int) -> list[tuple[Listed, TestResult]]:
    """Every collected test, in the order run. Empty if the tests could not be collected."""
    decoder = msgspec.json.Decoder(Collected | Phase | Handover)
    listed: list[Listed] = []
    phases = defaultdict(list)
    for line in file.read_bytes().split(b"\n")[:-1]:
        record = decoder.decode(line)
        if isinstance(record, Collected):
            listed = record.tests
        elif isinstance(record, Handover):
            for test in listed[-record.left :]:
                test.handed_over = True
        else:
            phases[record.key].append(record)
    for test in listed:
        test.timed_out = any(phase.timed_out for phase in phases[test.key])
    return [(test, _result(test, phases[test.key], checkpoint)) for test in listed]


def _result(test: Listed, phases: list[Phase], checkpoint: int) -> TestResult:
    number, _, name = test.key.partition("::")
    group: Group = test.group if int(number) == checkpoint else "regression"
    seconds = round(sum(phase.seconds for phase in phases), 4)
    for phase in phases:
        if phase.outcome != "passed":
            return TestResult(int(number), name, group, phase.outcome, seconds, phase.message)
    if phases and phases[-1].when == "teardown":
        return TestResult(int(number), name, group, "passed", seconds)
    return TestResult(int(number), name, group, "failed", None, "The grading ended before this test did.")
