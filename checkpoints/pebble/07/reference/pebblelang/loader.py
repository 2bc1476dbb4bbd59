"""Reads source files."""

import os

from . import parse_statements, tree
from .cursor import Cursor
from .errors import LoadError, Position
from .lexer import tokenize
from .resolver import resolve


def read(path: str, importer: Position | None) -> str:
    try:
        with open(path, encoding="utf-8-sig", newline="") as file:
            return file.read().replace("\r\n", "\n")
    except (OSError, UnicodeError) as error:
        raise LoadError("import" if importer else "usage", f"cannot read {path}", importer) from error


def parse(source: str, path: str) -> tree.Program:
    program = parse_statements.program(Cursor(tokenize(source, path)))
    resolve(program.body, {})
    return program


def load_file(path: str, importer: Position | None, loaded: dict[str, tree.Program]) -> tree.Program:
    identity = os.path.realpath(path)
    if identity not in loaded:
        loaded[identity] = parse(read(path, importer), path)
        for node in tree.descendants(loaded[identity].body):
            if isinstance(node, tree.Import):
                target = os.path.normpath(os.path.join(os.path.dirname(path), node.path))
                node.program = load_file(target, node.at, loaded)
    return loaded[identity]


def load(path: str) -> tree.Program:
    return load_file(path, None, {})
