"""Reading the files that people write, and writing ours so that a crash leaves no half of one."""

import difflib
import os
import re
import uuid
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import platformdirs

from erodebench_analysis.errors import InputError, did_you_mean

T = TypeVar("T")


class UnusableCache(InputError, OSError):
    """An OSError too, for callers that can do without the cache."""


def cache_dir(name: str) -> Path:
    """A folder for things that can be made again. ERODEBENCH_CACHE moves them all."""
    root = os.environ.get("ERODEBENCH_CACHE") or platformdirs.user_cache_dir("erodebench")
    folder = Path(root).absolute() / name
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UnusableCache(
            f"Cannot write to the cache {root}: {error.strerror}. Set ERODEBENCH_CACHE to another folder."
        ) from error
    return folder


def read_text(path: Path) -> str:
    """A user's UTF-8 file, with or without a BOM, with any line ends."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error


def read_toml(path: Path, shape: type[T]) -> T:
    import tomllib  # `measure` reads none.

    text = read_text(path)
    try:
        return validate(tomllib.loads(text), shape, path)
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path} is not valid TOML: {error}. {_toml_remedy(text, error)}") from error


def _toml_remedy(text: str, error: ValueError) -> str:
    """Quotes the line with escapes, since a no-break space or a curly quote looks right on a screen."""
    place = re.search(r"at line (\d+)", str(error))
    line = text.split("\n")[int(place[1]) - 1] if place else text.strip().rpartition("\n")[2]
    backslash = " Text with a backslash goes in 'single quotes'." if "\\" in line else ""
    return f"Correct {line[:120]!a}.{backslash}"


def validate(data: object, shape: type[T], source: Path) -> T:
    """Check parsed data against a Struct. A misspelt key is answered with the right one."""
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        raise InputError(f"{source}: {error}. {remedy_for(error, shape)}") from error


def remedy_for(error: msgspec.ValidationError, shape: type) -> str:
    message = str(error)
    if unknown := re.search("unknown field `(.*?)`", message):
        return _unknown_key_remedy(unknown[1], _keys(shape))
    if "missing required field" in message:
        return "Add that key."
    if re.match("Expected `(int|float|bool).*got `str`", message):
        return "Write a number, true or false without quotes."
    return "Correct that key."


def _unknown_key_remedy(key: str, known: set[str]) -> str:
    if key[:1].isdigit():
        return 'Put a name that has a dot in "quotes".'
    others = known - {key}
    if key in known and not difflib.get_close_matches(key, others, cutoff=0.85):
        return "Move it: a key belongs to the last [table] above it."
    return did_you_mean(key, others)


def _keys(shape: type) -> set[str]:
    _, tables = msgspec.json.schema_components([shape])
    return {key for table in tables.values() for key in table.get("properties", ())}


def read_json(path: Path, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(read_text(path), type=shape)
    except msgspec.DecodeError as error:
        raise InputError(f"{path} is damaged: {error}. Restore it from a copy.") from error


def write_json(path: Path, value: Any) -> None:
    write_atomically(path, msgspec.json.format(msgspec.json.encode(value), indent=1) + b"\n")


def write_atomically(path: Path, content: bytes) -> None:
    partial = path.with_name(f".{path.name}.{uuid.uuid4().hex}")
    with partial.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)
