"""Reads source files."""

from . import parse_statements, tree
from .cursor import Cursor
from .errors import LoadError
from .lexer import tokenize
from .resolver import resolve


def read(path: str) -> str:
    try:
        with open(path, encoding="utf-8-sig", newline="") as file:
            return file.read().replace("\r\n", "\n")
    except (OSError, UnicodeError) as error:
        raise LoadError("usage", f"cannot read {path}") from error


def parse(source: str, path: str) -> tree.Program:
    program = parse_statements.program(Cursor(tokenize(source, path)))
    resolve(program.body, {})
    return program


def load(path: str) -> tree.Program:
    return parse(read(path), path)
