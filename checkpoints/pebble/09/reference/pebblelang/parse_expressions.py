"""The grammar of expressions."""

import re
from collections.abc import Callable

from . import parse_statements, tree
from .cursor import Cursor, require_distinct
from .errors import LoadError, Position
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
    return chain(cursor, signed, tree.Binary, "*", "/", "//", "%")


def signed(cursor: Cursor) -> tree.Node:
    if token := cursor.accept("-"):
        return tree.Unary(token.at, token.kind, signed(cursor))
    base = postfix(cursor)
    if token := cursor.accept("^"):
        return tree.Binary(token.at, token.kind, base, signed(cursor))
    return base


def postfix(cursor: Cursor) -> tree.Node:
    node = primary(cursor)
    while token := cursor.accept("(", "[", "."):
        node = suffix(cursor, token, node)
    return node


def suffix(cursor: Cursor, token: Token, node: tree.Node) -> tree.Node:
    if token.kind == "(":
        return tree.Call(token.at, node, arguments(cursor))
    if token.kind == ".":
        return tree.Index(token.at, node, tree.Literal(token.at, cursor.expect("name").text))
    key = expression(cursor)
    cursor.expect("]")
    return tree.Index(token.at, node, key)


def argument(cursor: Cursor) -> tree.Argument:
    token = cursor.token
    if cursor.sees("name", ":") or cursor.sees("name", ":="):
        cursor.expect("name")
        return tree.Argument(token.at, token.text, definition(cursor, token.text, ":"))
    return tree.Argument(token.at, None, expression(cursor))


def arguments(cursor: Cursor) -> list[tree.Argument]:
    items = cursor.separated(argument, ")")
    for previous, item in zip(items, items[1:], strict=False):
        if previous.name and not item.name:
            raise LoadError("syntax", "positional argument after a named one", item.at)
    require_distinct([(item.name, item.at) for item in items if item.name])
    return items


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


def plain_string(cursor: Cursor) -> str:
    cursor.expect('"')
    token = cursor.accept("text")
    cursor.expect('"')
    return unescape(token.text) if token else ""


def definition(cursor: Cursor, name: str, separator: str) -> tree.Node:
    """What follows a name: the separator and a value, or a formula."""
    token = cursor.expect(separator, ":=")
    value = expression(cursor)
    return tree.Formula(token.at, name, value) if token.kind == ":=" else value


def variable(cursor: Cursor) -> tree.Bind:
    token = cursor.expect("name")
    return tree.Bind(token.at, token.text)


def parameter(cursor: Cursor) -> tree.Parameter:
    target = variable(cursor)
    has_default = cursor.sees("=") or cursor.sees(":=")
    return tree.Parameter(target.at, target, definition(cursor, target.name, "=") if has_default else None)


def function(cursor: Cursor, at: Position, name: str | None) -> tree.Function:
    cursor.expect("(")
    parameters = cursor.separated(parameter, ")")
    require_distinct([(item.target.name, item.at) for item in parameters])
    cursor.yields.append(False)
    with cursor.allowing({"return", "yield"}):
        body = parse_statements.block(cursor)
    return tree.Function(at, name, parameters, body, cursor.yields.pop())


def entry(cursor: Cursor) -> tree.Entry:
    key = operand(cursor)
    cursor.expect(":")
    return tree.Entry(key.at, key, expression(cursor))


PRIMARIES: dict[str, Callable[[Cursor, Token], tree.Node]] = {
    **dict.fromkeys(CONSTANTS, lambda _, token: tree.Literal(token.at, CONSTANTS[token.kind])),
    "number": lambda _, token: tree.Literal(token.at, read_number(token.text)),
    "name": lambda _, token: tree.Name(token.at, token.text),
    "(": group,
    '"': template,
    "fn": lambda cursor, token: function(cursor, token.at, None),
    "[": lambda cursor, token: tree.ListOf(token.at, cursor.separated(expression, "]")),
    "{": lambda cursor, token: tree.MapOf(token.at, cursor.separated(entry, "}")),
}
