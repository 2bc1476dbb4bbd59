"""What a checkpoint's test outcomes add up to."""

from collections.abc import Sequence
from typing import get_args

from msgspec import Struct

from erodebench_analysis.records import Group, TestResult

TestId = tuple[int, str]  # The checkpoint that introduced a test, and its name.


class Count(Struct, frozen=True):
    passed: int
    total: int


class Verdict(Struct, frozen=True):
    strict: bool
    isolated: bool
    core: bool
    passed: int
    total: int
    groups: dict[Group, Count]


def verdict(tests: Sequence[TestResult]) -> Verdict:
    """A skipped test counts as failed, and no tests solve nothing."""
    groups = {group: _count([test for test in tests if test.group == group]) for group in get_args(Group)}
    everything = _count(tests)
    own = _count([test for test in tests if test.group != "regression"])
    return Verdict(
        strict=_solved(everything),
        isolated=_solved(own),
        core=_solved(groups["core"]),
        passed=everything.passed,
        total=everything.total,
        groups=groups,
    )


def passed_ids(tests: Sequence[TestResult]) -> set[TestId]:
    return {(test.checkpoint, test.name) for test in tests if test.outcome == "passed"}


def broken(tests: Sequence[TestResult], passed_before: set[TestId]) -> list[TestResult]:
    """The failures among tests that the trajectory had passed at some earlier checkpoint."""
    return [
        test for test in tests if test.outcome != "passed" and (test.checkpoint, test.name) in passed_before
    ]


def _count(tests: Sequence[TestResult]) -> Count:
    return Count(sum(test.outcome == "passed" for test in tests), len(tests))


def _solved(count: Count) -> bool:
    return 0 < count.passed == count.total
