"""Cuts standard input into command lines as it arrives."""

import os
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

CHUNK_SIZE = 65536


class Line(NamedTuple):
    number: int
    text: str


def commands(lines: list[bytes], numbers: Iterator[int]) -> list[Line]:
    numbered = (Line(next(numbers), line.decode(errors="surrogateescape").strip(" \t")) for line in lines)
    return [line for line in numbered if line.text and not line.text.startswith("#")]


def batches(descriptor: int) -> Iterator[list[Line]]:
    """The commands that arrive together. The program may have to wait between two batches."""
    numbers = count(1)
    unfinished = b""
    while chunk := os.read(descriptor, CHUNK_SIZE):
        *lines, unfinished = (unfinished + chunk).split(b"\n")
        yield commands([line.removesuffix(b"\r") for line in lines], numbers)
    yield commands([unfinished], numbers)
