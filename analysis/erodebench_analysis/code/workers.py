"""Parse on all cores: the caller takes one share, and forks of it the others.

`multiprocessing` takes longer to import than a small tree does to parse, and refuses to start inside
another pool's worker.
"""

import gc
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import BinaryIO

import msgspec

from erodebench_analysis.code.extract import extract
from erodebench_analysis.code.facts import Facts
from erodebench_analysis.code.grammar import grammar_of
from erodebench_analysis.code.parsing import Job

SHARE_BYTES = 12_000  # Less than this is parsed before a fork pays off.

Jobs = dict[str, Job]


def extract_all(jobs: Jobs) -> dict[str, Facts]:
    own, *others = _shares(jobs)
    for _, language in jobs.values():
        grammar_of(language)  # Loaded once, not in each fork.
    with ExitStack() as forks:
        answers = [forks.enter_context(_forked(share)) for share in others]
        results = _extract(own)
        for share, answer in zip(others, answers, strict=True):
            try:
                results |= msgspec.msgpack.decode(answer.read(), type=dict[str, Facts])
            except msgspec.DecodeError:  # The fork died. If its share is at fault, the cause shows here.
                results |= _extract(share)
    return results


def _cores() -> int:
    """Forking is safe only on Linux, and only without other threads, which may hold locks."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" and threading.active_count() == 1 else 1


def _shares(jobs: Jobs) -> list[Jobs]:
    sizes = {key: len(text) for key, (text, _) in jobs.items()}
    count = max(1, min(_cores(), len(jobs), sum(sizes.values()) // SHARE_BYTES))
    shares: list[Jobs] = [{} for _ in range(count)]
    loads = [0] * count
    for key in sorted(jobs, key=sizes.__getitem__, reverse=True):
        lightest = loads.index(min(loads))
        shares[lightest][key] = jobs[key]
        loads[lightest] += sizes[key]
    return shares


def _extract(jobs: Jobs) -> dict[str, Facts]:
    return {key: extract(*job) for key, job in jobs.items()}


@contextmanager
def _forked(jobs: Jobs) -> Iterator[BinaryIO]:
    """The pipe on which a fork answers."""
    reading, writing = os.pipe()
    child = None
    with suppress(OSError):  # No process is to be had, so the answer is empty.
        child = os.fork()
    if child == 0:
        try:
            gc.disable()
            os.close(reading)
            with open(writing, "wb") as pipe:
                pipe.write(msgspec.msgpack.encode(_extract(jobs)))
        finally:
            os._exit(0)
    os.close(writing)
    try:
        with open(reading, "rb") as answer:
            yield answer
    finally:
        if child:
            os.waitpid(child, 0)
