"""Cuts standard input into command lines as it arrives."""

import os
from collections.abc import Iterator

CHUNK_SIZE = 65536


def commands(lines: list[bytes]) -> list[str]:
    texts = (line.decode(errors="surrogateescape").strip(" \t") for line in lines)
    return [text for text in texts if text and not text.startswith("#")]


def batches(descriptor: int) -> Iterator[list[str]]:
    """The commands that arrive together. The program may have to wait between two batches."""
    unfinished = b""
    while chunk := os.read(descriptor, CHUNK_SIZE):
        *lines, unfinished = (unfinished + chunk).split(b"\n")
        yield commands([line.removesuffix(b"\r") for line in lines])
    yield commands([unfinished])
