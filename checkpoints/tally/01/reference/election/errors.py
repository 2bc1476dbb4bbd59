"""The one kind of failure that users see."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class TallyError(Exception):
    """Bad input."""


@contextmanager
def located(path: str, line: int) -> Iterator[None]:
    """Name the line that an error comes from."""
    try:
        yield
    except TallyError as error:
        raise TallyError(f"{path}:{line}: {error}") from error


def read_text(path: str) -> str:
    try:
        return Path(path).read_bytes().decode("utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise TallyError(f"cannot read {path}: {error}") from error


def numbered_lines(path: str) -> Iterator[tuple[int, str]]:
    return enumerate(read_text(path).replace("\r\n", "\n").split("\n"), start=1)
