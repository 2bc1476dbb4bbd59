"""How every command prints: results on standard output, all else on standard error."""

import re
import sys
from collections.abc import Iterable, Sequence
from typing import Annotated

import msgspec
import typer

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]


def print_json(value: object) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(value, enc_hook=str) + b"\n")


def note(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def plain(text: str) -> str:
    """Untrusted text without the control characters that would steer a terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", "\ufffd", text)


def number(value: float | None, style: str = ".3f") -> str:
    return "unknown" if value is None else format(value, style)


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]], left: int = 1) -> None:
    """Aligned columns, never cut to the terminal's width. The first `left` are text, the rest figures."""
    lines = [[plain(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for index, line in enumerate(lines):
        cells = [cell.ljust(widths[i]) if i < left else cell.rjust(widths[i]) for i, cell in enumerate(line)]
        typer.secho("  ".join(cells).rstrip(), bold=index == 0)
