"""Reading expressions into functions of a scope."""

import json
from collections.abc import Callable

from templating.errors import Fault
from templating.filters import FILTERS
from templating.operators import COMPARISONS, PRODUCTS, SUMS, Operator
from templating.scope import Scope
from templating.tags import Tag
from templating.values import Value, look_up, settled

Expression = Callable[[Scope], Value]
CONSTANTS = {"true": True, "false": False, "null": None}


def expression(tag: Tag) -> Expression:
    left = _either(tag)
    if not tag.accept("??"):
        return left
    right = expression(tag)

    def fall_back(scope: Scope) -> Value:
        try:
            value = left(scope)
        except Fault as fault:
            if fault.kind != "missing":
                raise
            return right(scope)
        return right(scope) if value is None else value

    return fall_back


def constant(value: Value) -> Expression:
    return lambda _: value


def _applied(function: Callable[..., Value], *operands: Expression) -> Expression:
    return lambda scope: function(*[operand(scope) for operand in operands])


def _inspected(function: Callable[..., Value], *operands: Expression) -> Expression:
    """For a function that needs the characters of its operands."""
    return _applied(lambda *values: function(*map(settled, values)), *operands)


def _either(tag: Tag) -> Expression:
    left = _both(tag)
    if not tag.accept("or"):
        return left
    right = _either(tag)
    return lambda scope: bool(left(scope) or right(scope))


def _both(tag: Tag) -> Expression:
    left = _negation(tag)
    if not tag.accept("and"):
        return left
    right = _both(tag)
    return lambda scope: bool(left(scope) and right(scope))


def _negation(tag: Tag) -> Expression:
    if tag.accept("not"):
        return _applied(lambda value: not value, _negation(tag))
    left = _filtered(tag)
    if word := tag.accept(*COMPARISONS):
        return _inspected(COMPARISONS[word], left, _filtered(tag))
    return left


def _filtered(tag: Tag) -> Expression:
    value = _chain(tag, SUMS, _product)
    while tag.accept("|"):
        name = tag.name()
        arguments = tag.listed(expression, ")") if tag.accept("(") else []
        if (name, len(arguments)) not in FILTERS:
            raise tag.error()
        value = _inspected(FILTERS[name, len(arguments)], value, *arguments)
    return value


def _chain(tag: Tag, operators: dict[str, Operator], read: Callable[[Tag], Expression]) -> Expression:
    left = read(tag)
    while word := tag.accept(*operators):
        left = _applied(operators[word], left, read(tag))
    return left


def _product(tag: Tag) -> Expression:
    return _chain(tag, PRODUCTS, _signed)


def _signed(tag: Tag) -> Expression:
    if tag.accept("-"):
        return _applied(SUMS["-"], constant(0), _signed(tag))
    value = _atom(tag)
    while word := tag.accept(".", "[", "("):
        value = _suffixed(tag, word, value)
    return value


def _suffixed(tag: Tag, word: str, value: Expression) -> Expression:
    if word == "(":
        return _call(tag, value)
    key = constant(tag.name()) if word == "." else _enclosed(tag, "]")
    return _inspected(look_up, value, key)


def named_argument(tag: Tag) -> tuple[str, Expression]:
    name = tag.name()
    tag.expect("=")
    return name, expression(tag)


def _argument(tag: Tag) -> tuple[str, Expression]:
    return named_argument(tag) if tag.at_named_argument() else ("", expression(tag))


def _call(tag: Tag, callee: Expression) -> Expression:
    arguments = tag.listed(_argument, ")")
    positional = [value for name, value in arguments if not name]
    named = tag.distinct(arguments[len(positional) :])
    if "" in named:
        raise tag.error()

    def call(scope: Scope) -> Value:
        macro = callee(scope)
        if not callable(macro):
            raise Fault("type")
        return macro(
            [value(scope) for value in positional], {name: value(scope) for name, value in named.items()}
        )

    return call


def _enclosed(tag: Tag, closing: str) -> Expression:
    value = expression(tag)
    tag.expect(closing)
    return value


def _atom(tag: Tag) -> Expression:
    if tag.accept("("):
        return _enclosed(tag, ")")
    if tag.accept("["):
        return _applied(lambda *items: list(items), *tag.listed(expression, "]"))
    if word := tag.accept(*CONSTANTS):
        return constant(CONSTANTS[word])
    if tag.peek().isdecimal():
        return constant(int(tag.take()))
    if tag.peek().startswith('"'):
        return constant(_string(tag))
    name = tag.name()
    return lambda scope: scope.get(name)


def _string(tag: Tag) -> str:
    try:
        return str(json.loads(tag.take()))
    except ValueError:
        raise tag.error() from None
