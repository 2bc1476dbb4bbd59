"""The grammar of expressions."""

import re
from collections.abc import Callable

from . import tree
from .cursor import Cursor
from .lexer import Token
from .numerals import read_number

CONSTANTS = {"true": True, "false": False, "nil": None}
ESCAPES = {"n": "\n", "t": "\t"}


def chain(
    cursor: Cursor, parse: Callable[[Cursor], tree.Node], build: type[tree.Binary], *operators: str
) -> tree.Node:
    node = parse(cursor)
    while token := cursor.accept(*operators):
        node = build(token.at, token.kind, node, parse(cursor))
    return node


def operand(cursor: Cursor) -> tree.Operand:
    return tree.Operand(cursor.token.at, expression(cursor))


def expression(cursor: Cursor) -> tree.Node:
    return chain(cursor, conjunction, tree.Logic, "or")


def conjunction(cursor: Cursor) -> tree.Node:
    return chain(cursor, negation, tree.Logic, "and")


def negation(cursor: Cursor) -> tree.Node:
    if token := cursor.accept("not"):
        return tree.Unary(token.at, token.kind, negation(cursor))
    first = addition(cursor)
    links = []
    while token := cursor.accept("==", "!=", "<", "<=", ">", ">="):
        links.append(tree.Unary(token.at, token.kind, addition(cursor)))
    return tree.Comparison(first.at, first, links) if links else first


def addition(cursor: Cursor) -> tree.Node:
    return chain(cursor, product, tree.Binary, "+", "-")


def product(cursor: Cursor) -> tree.Node:
    return chain(cursor, signed, tree.Binary, "*", "/", "%")


def signed(cursor: Cursor) -> tree.Node:
    if token := cursor.accept("-"):
        return tree.Unary(token.at, token.kind, signed(cursor))
    base = primary(cursor)
    if token := cursor.accept("^"):
        return tree.Binary(token.at, token.kind, base, signed(cursor))
    return base


def primary(cursor: Cursor) -> tree.Node:
    token = cursor.expect(*PRIMARIES)
    return PRIMARIES[token.kind](cursor, token)


def group(cursor: Cursor, _: Token) -> tree.Node:
    inner = expression(cursor)
    cursor.expect(")")
    return inner


def unescape(text: str) -> str:
    return re.sub(r"\\(.)", lambda match: ESCAPES.get(match[1], match[1]), text)


def template(cursor: Cursor, opening: Token) -> tree.Node:
    parts: list[tree.Node] = []
    while not cursor.accept('"'):
        token = cursor.expect("text", "{")
        if token.kind == "text":
            parts.append(tree.Literal(token.at, unescape(token.text)))
        else:
            parts.append(expression(cursor))
            cursor.expect("}")
    return tree.Template(opening.at, parts)


def definition(cursor: Cursor, name: str, separator: str) -> tree.Node:
    """What follows a name: the separator and a value, or a formula."""
    token = cursor.expect(separator, ":=")
    value = expression(cursor)
    return tree.Formula(token.at, name, value) if token.kind == ":=" else value


def variable(cursor: Cursor) -> tree.Bind:
    token = cursor.expect("name")
    return tree.Bind(token.at, token.text)


PRIMARIES: dict[str, Callable[[Cursor, Token], tree.Node]] = {
    **dict.fromkeys(CONSTANTS, lambda _, token: tree.Literal(token.at, CONSTANTS[token.kind])),
    "number": lambda _, token: tree.Literal(token.at, read_number(token.text)),
    "name": lambda _, token: tree.Name(token.at, token.text),
    "(": group,
    '"': template,
}
