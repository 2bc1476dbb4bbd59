"""One pass of the tests on several cores. `inside/handover.py` says when a later part's results count."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from msgspec.structs import replace

from erodebench.grading.report import Listed
from erodebench.grading.stage import Order
from erodebench.sandbox.supervise import interrupted
from erodebench_analysis.records import Grading

Pass = tuple[Grading, list[Listed]]


def in_parts(examine: Callable[[Order], Pass], count: int, limit_s: float) -> Pass:
    """`limit_s` is for all parts together."""
    done = threading.Event()
    with ThreadPoolExecutor(count) as pool:
        try:
            parts = [pool.submit(examine, Order(part=(n, count), stop=done.is_set)) for n in range(count)]
            grading, listed = parts[0].result()
            for part in parts[1:]:
                if not any(test.handed_over for test in listed):
                    break
                if _keys(part.result()[1]) != _keys(listed):  # The suite names or orders its tests by chance.
                    return examine(Order())
                grading, listed = _joined((grading, listed), part.result())
                if sum(test.seconds or 0 for test in grading.tests) > limit_s:
                    return examine(Order())
            return grading, listed
        except KeyboardInterrupt:
            interrupted.set()
            raise
        finally:
            done.set()


def _keys(listed: list[Listed]) -> list[str]:
    return [test.key for test in listed]


def _joined(earlier: Pass, later: Pass) -> Pass:
    (first, first_listed), (second, second_listed) = earlier, later
    cut = sum(not test.handed_over for test in first_listed)
    tests, breaches = first.tests[:cut] + second.tests[cut:], sorted({*first.breaches, *second.breaches})
    return replace(first, tests=tests, breaches=breaches), first_listed[:cut] + second_listed[cut:]
