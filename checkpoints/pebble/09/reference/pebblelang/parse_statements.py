"""The grammar of statements."""

from collections.abc import Callable

from . import parse_expressions as expressions
from . import tree
from .cursor import Cursor, require_distinct
from .errors import LoadError, Position
from .lexer import Token
from .parse_patterns import pattern


def program(cursor: Cursor) -> tree.Program:
    at = cursor.token.at
    statements = []
    exported: list[tree.Bind] = []
    while not cursor.sees("end"):
        statements.append(export(cursor, exported) if cursor.sees("export") else statement(cursor))
    require_distinct([(target.name, target.at) for target in exported])
    return tree.Program(at, checked_block(at, statements), {target.name: target for target in exported})


def export(cursor: Cursor, exported: list[tree.Bind]) -> tree.Node:
    keyword = cursor.expect("export")
    is_variable = cursor.expect("let", "fn").kind == "let"
    node = let(cursor, keyword) if is_variable else declaration(cursor, keyword)
    exported += tree.binders(node.target).values()
    return node


def checked_block(at: Position, statements: list[tree.Node]) -> tree.Block:
    require_distinct(
        [(node.target.name, node.target.at) for node in statements if isinstance(node, tree.Declare)]
    )
    return tree.Block(at, statements)


def block(cursor: Cursor) -> tree.Block:
    at = cursor.expect("{").at
    statements = []
    while not cursor.accept("}"):
        statements.append(statement(cursor))
    return checked_block(at, statements)


def statement(cursor: Cursor) -> tree.Node:
    if cursor.sees("{"):
        return block(cursor)
    if cursor.sees("fn", "name"):
        return declaration(cursor, cursor.expect("fn"))
    if keyword := cursor.accept(*STATEMENTS):
        return STATEMENTS[keyword.kind](cursor, keyword)
    start = expressions.operand(cursor)
    operator = cursor.expect(";", "=", "+=", "-=", "*=", "/=", "//=", "%=")
    if operator.kind == ";":
        return start
    if not isinstance(start.value, tree.Name | tree.Index):
        raise LoadError("syntax", "cannot assign to this", operator.at)
    return tree.Assign(
        start.at, start.value, operator.kind.removesuffix("="), operator.at, final_expression(cursor)
    )


def final_expression(cursor: Cursor) -> tree.Node:
    value = expressions.expression(cursor)
    cursor.expect(";")
    return value


def let(cursor: Cursor, keyword: Token) -> tree.Let:
    if cursor.sees("name", ":="):
        name = expressions.variable(cursor)
        formula = expressions.definition(cursor, name.name, "=")
        cursor.expect(";")
        return tree.Let(keyword.at, name, formula)
    target = pattern(cursor)
    cursor.expect("=")
    return tree.Let(keyword.at, target, final_expression(cursor))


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


def declaration(cursor: Cursor, keyword: Token) -> tree.Declare:
    target = expressions.variable(cursor)
    return tree.Declare(keyword.at, target, expressions.function(cursor, keyword.at, target.name))


def return_(cursor: Cursor, keyword: Token) -> tree.Node:
    cursor.require_allowed(keyword)
    value = tree.Literal(keyword.at, None) if cursor.accept(";") else final_expression(cursor)
    return tree.Return(keyword.at, value)


def for_(cursor: Cursor, keyword: Token) -> tree.Node:
    target = pattern(cursor)
    cursor.expect("in")
    source = expressions.operand(cursor)
    return tree.For(keyword.at, source, tree.Clause(target.at, target, None, loop_body(cursor)))


def clause(cursor: Cursor, arrow: bool = False) -> tree.Clause:
    target = pattern(cursor)
    guard = expressions.operand(cursor) if cursor.accept("if") else None
    if arrow:
        cursor.expect("=>")
    return tree.Clause(target.at, target, guard, block(cursor))


def throw(cursor: Cursor, keyword: Token) -> tree.Node:
    if cursor.accept(";"):
        cursor.require_allowed(keyword)
        return tree.Throw(keyword.at, None)
    return tree.Throw(keyword.at, final_expression(cursor))


def try_(cursor: Cursor, keyword: Token) -> tree.Node:
    body = block(cursor)
    cursor.expect("catch")
    with cursor.allowing(cursor.allowed | {"throw"}):
        clauses = [clause(cursor)]
        while cursor.accept("catch"):
            clauses.append(clause(cursor))
    return tree.Try(keyword.at, body, clauses)


def match(cursor: Cursor, keyword: Token) -> tree.Node:
    subject = expressions.expression(cursor)
    cursor.expect("{")
    clauses = [clause(cursor, arrow=True)]
    while not cursor.accept("}"):
        clauses.append(clause(cursor, arrow=True))
    return tree.Match(keyword.at, subject, clauses)


def import_(cursor: Cursor, keyword: Token) -> tree.Node:
    path = expressions.plain_string(cursor)
    cursor.expect("as")
    target = expressions.variable(cursor)
    cursor.expect(";")
    return tree.Import(keyword.at, path, target)


def defer(cursor: Cursor, keyword: Token) -> tree.Node:
    with cursor.allowing(set()):
        return tree.Defer(keyword.at, clause(cursor) if cursor.accept("catch") else block(cursor))


def yield_(cursor: Cursor, keyword: Token) -> tree.Node:
    cursor.require_allowed(keyword)
    cursor.yields[-1] = True
    return tree.Yield(keyword.at, final_expression(cursor))


STATEMENTS: dict[str, Callable[[Cursor, Token], tree.Node]] = {
    "let": let,
    "print": print_,
    "if": if_,
    "while": while_,
    "watch": watch,
    "break": jump,
    "continue": jump,
    "return": return_,
    "for": for_,
    "throw": throw,
    "try": try_,
    "match": match,
    "import": import_,
    "defer": defer,
    "yield": yield_,
}
