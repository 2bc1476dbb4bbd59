"""Runs blocks and the statements that contain them."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from . import actions, expressions, patterns, tree
from .containers import Map
from .errors import Break, Continue, PebbleError, Thrown, located
from .inputs import note_caught_error
from .scope import Scope
from .values import Closure, Value, key_of
from .walking import walk
from .watchers import Watcher


def execute(node: tree.Node, scope: Scope) -> None:
    if type(node) in COMPOUNDS:
        COMPOUNDS[type(node)](node, scope)
    else:
        actions.ACTIONS[type(node)](node, scope)


def run_statements(block: tree.Block, scope: Scope) -> None:
    for node in block.statements:
        if isinstance(node, tree.Declare):
            scope.declare(node.target, Closure(node.function, scope))
    for node in block.statements:
        execute(node, scope)


def run_block(block: tree.Block, outer: Scope) -> None:
    scope = Scope(outer)
    try:
        run_statements(block, scope)
    finally:
        for watcher in scope.watchers:
            watcher.stop()


def watch(node: tree.Watch, scope: Scope) -> None:
    compute = partial(expressions.evaluate, node.value, scope)
    with located(node.at):
        scope.watchers.append(Watcher(compute, partial(run_block, node.body, scope)))


def if_(node: tree.If, scope: Scope) -> None:
    if expressions.holds(node.condition, scope):
        run_block(node.then, scope)
    elif node.otherwise:
        execute(node.otherwise, scope)


def while_(node: tree.While, scope: Scope) -> None:
    with suppress(Break):
        while expressions.holds(node.condition, scope):
            with suppress(Continue):
                run_block(node.body, scope)


def located_walk(node: tree.Operand, source: Value) -> Iterator[Value]:
    with located(node.at):
        yield from walk(source)


def for_(node: tree.For, scope: Scope) -> None:
    source = expressions.evaluate(node.source, scope)
    with suppress(Break):
        for item in located_walk(node.source, source):
            inner = Scope(scope)
            with suppress(Continue):
                patterns.bind(node.clause.target, item, inner)
                run_block(node.clause.body, inner)


def caught_value(error: PebbleError) -> Value:
    if error.value is None and error.origin and not isinstance(error, Thrown):
        fields = {
            "kind": error.kind,
            "message": str(error),
            "line": error.origin.line,
            "col": error.origin.col,
        }
        error.value = Map({key_of(name): value for name, value in fields.items()})
    return error.value


def try_(node: tree.Try, scope: Scope) -> None:
    try:
        run_block(node.body, scope)
    except PebbleError as error:
        chosen = patterns.choose(node.clauses, caught_value(error), scope)
        if not chosen:
            raise
        body, inner = chosen
        inner.caught = error
        note_caught_error()
        run_block(body, inner)


def match(node: tree.Match, scope: Scope) -> None:
    with located(node.at):
        chosen = patterns.choose(node.clauses, expressions.evaluate(node.subject, scope), scope)
        if not chosen:
            raise PebbleError("match", "no arm fits the value")
    run_block(*chosen)


COMPOUNDS: dict[type, Callable[[Any, Scope], None]] = {
    tree.Block: run_block,
    tree.If: if_,
    tree.While: while_,
    tree.Watch: watch,
    tree.For: for_,
    tree.Try: try_,
    tree.Match: match,
}
