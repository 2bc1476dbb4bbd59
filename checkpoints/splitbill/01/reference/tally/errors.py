"""What is wrong with a ledger, line by line."""

from collections.abc import Iterator
from contextlib import contextmanager

Faults = dict[int, str]


def require(condition: object, message: str) -> None:
    if not condition:
        raise ValueError(message)


@contextmanager
def noting(faults: Faults, number: int) -> Iterator[None]:
    """Record a failed requirement under its line number, and go on."""
    try:
        yield
    except ValueError as error:
        faults[number] = str(error)
