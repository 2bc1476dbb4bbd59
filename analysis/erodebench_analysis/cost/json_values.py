"""The JSON values in a trace file, one at a time."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from erodebench_analysis.errors import InputError
from erodebench_analysis.files import read_text

MAX_JSON_BYTES = 10**9
_LINE_SUFFIXES = (".jsonl", ".ndjson")
SUFFIXES = (".json", ".traj", ".parquet", *_LINE_SUFFIXES)


def read_records(path: Path) -> Iterator[tuple[str, Any]]:
    """Each value with its place: the path, and a line or row number where the file has many."""
    try:
        if path.suffix.lower() == ".parquet":
            yield from _rows(path)
        elif path.suffix.lower() in _LINE_SUFFIXES:
            yield from _lines(path)
        else:
            yield str(path), read_document(path)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror or error}. Check the path.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error


def read_document(path: Path) -> Any:
    if path.is_file() and path.stat().st_size > MAX_JSON_BYTES:
        raise InputError(f"{path} is over 1 GB. Save it as .jsonl, with one trace on each line.")
    return _parse(read_text(path), str(path), "Correct it, or name it .jsonl if each line is a value.")


def _lines(path: Path) -> Iterator[tuple[str, Any]]:
    remedy = "Correct or remove that line, or name the file .json if it is one value."
    with path.open(encoding="utf-8-sig") as file:
        for number, line in enumerate(file, 1):
            if line.strip():
                yield f"{path}:{number}", _parse(line, f"{path}:{number}", remedy)


def _parse(text: str, place: str, remedy: str) -> Any:
    # Not msgspec: agents write NaN and halves of surrogate pairs, which it refuses.
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{place} is not valid JSON: {error}. {remedy}") from error


def _rows(path: Path) -> Iterator[tuple[str, Any]]:
    try:
        import pyarrow
        import pyarrow.parquet
    except ImportError as error:
        raise InputError(f"Reading {path} needs pyarrow. Install erodebench[parquet].") from error
    try:
        with path.open("rb") as file:
            batches = pyarrow.parquet.ParquetFile(file).iter_batches(batch_size=16, use_threads=False)
            rows = (row for batch in batches for row in batch.to_pylist())
            yield from ((f"{path}:{number}", row) for number, row in enumerate(rows, 1))
    except pyarrow.ArrowException as error:
        raise InputError(f"{path} is not a whole Parquet file. Download or write it again.") from error
