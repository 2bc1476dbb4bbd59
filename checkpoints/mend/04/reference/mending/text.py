"""Files as lists of lines."""

import re
from pathlib import Path


class MendError(Exception):
    """Bad input."""


def list_files(root: Path) -> set[str]:
    return {path.relative_to(root).as_posix() for path in root.rglob("*") if path.is_file()}


def split_lines(text: str) -> list[str]:
    return re.findall("[^\n]*\n|[^\n]+", text)


def read_lines(path: Path) -> list[str]:
    return split_lines(path.read_bytes().decode())


def read_patch(path: Path) -> str:
    return "".join(line.removesuffix("\n") + "\n" for line in read_lines(path))


def join(lines: list[str]) -> str:
    """Only the last line may stay without a line feed."""
    return "".join([line if line.endswith("\n") else line + "\n" for line in lines[:-1]] + lines[-1:])
