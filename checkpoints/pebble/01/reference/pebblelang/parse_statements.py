"""The grammar of statements."""

from collections.abc import Callable

from . import parse_expressions as expressions
from . import tree
from .cursor import Cursor
from .errors import LoadError
from .lexer import Token


def program(cursor: Cursor) -> tree.Program:
    at = cursor.token.at
    statements = []
    while not cursor.sees("end"):
        statements.append(statement(cursor))
    return tree.Program(at, tree.Block(at, statements))


def block(cursor: Cursor) -> tree.Block:
    at = cursor.expect("{").at
    statements = []
    while not cursor.accept("}"):
        statements.append(statement(cursor))
    return tree.Block(at, statements)


def statement(cursor: Cursor) -> tree.Node:
    if cursor.sees("{"):
        return block(cursor)
    if keyword := cursor.accept(*STATEMENTS):
        return STATEMENTS[keyword.kind](cursor, keyword)
    start = expressions.operand(cursor)
    operator = cursor.expect(";", "=", "+=", "-=", "*=", "/=", "%=")
    if operator.kind == ";":
        return start
    if not isinstance(start.value, tree.Name):
        raise LoadError("syntax", "cannot assign to this", operator.at)
    return tree.Assign(
        start.at, start.value, operator.kind.removesuffix("="), operator.at, final_expression(cursor)
    )


def final_expression(cursor: Cursor) -> tree.Node:
    value = expressions.expression(cursor)
    cursor.expect(";")
    return value


def let(cursor: Cursor, keyword: Token) -> tree.Let:
    target = expressions.variable(cursor)
    value = expressions.definition(cursor, target.name, "=")
    cursor.expect(";")
    return tree.Let(keyword.at, target, value)


def print_(cursor: Cursor, keyword: Token) -> tree.Node:
    values = [] if cursor.sees(";") else [expressions.expression(cursor)]
    while cursor.expect(",", ";").kind == ",":
        values.append(expressions.expression(cursor))
    return tree.Print(keyword.at, values)


def if_(cursor: Cursor, keyword: Token) -> tree.Node:
    node = tree.If(keyword.at, expressions.operand(cursor), block(cursor), None)
    if cursor.accept("else"):
        node.otherwise = statement(cursor) if cursor.sees("if") else block(cursor)
    return node


def loop_body(cursor: Cursor) -> tree.Block:
    with cursor.allowing(cursor.allowed | {"break", "continue"}):
        return block(cursor)


def while_(cursor: Cursor, keyword: Token) -> tree.Node:
    return tree.While(keyword.at, expressions.operand(cursor), loop_body(cursor))


def watch(cursor: Cursor, keyword: Token) -> tree.Node:
    with cursor.allowing(set()):
        return tree.Watch(keyword.at, expressions.expression(cursor), block(cursor))


def jump(cursor: Cursor, keyword: Token) -> tree.Node:
    cursor.require_allowed(keyword)
    cursor.expect(";")
    return tree.Jump(keyword.at, keyword.kind)


STATEMENTS: dict[str, Callable[[Cursor, Token], tree.Node]] = {
    "let": let,
    "print": print_,
    "if": if_,
    "while": while_,
    "watch": watch,
    "break": jump,
    "continue": jump,
}
