"""Runs blocks and the statements that contain them. Each gives the values that it yields."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext, suppress
from functools import partial
from typing import Any

from . import actions, expressions, patterns, tree
from .cleanup import finish
from .containers import Map
from .errors import Break, Continue, PebbleError, Thrown, Unwind, located, traced
from .generators import Steps
from .inputs import note_caught_error
from .journal import JOURNAL
from .scope import Scope
from .values import Closure, Value, key_of
from .walking import closing_if_left, walk
from .watchers import AGENDA, Watcher


def drain(steps: Steps) -> None:
    """Run code that contains no yield."""
    next(steps, None)


def execute(node: tree.Node, scope: Scope) -> Steps:
    if type(node) in COMPOUNDS:
        yield from COMPOUNDS[type(node)](node, scope)
    elif isinstance(node, tree.Defer):
        scope.cleanups.append(lambda reason: run_deferred(node.action, scope, reason))
    elif isinstance(node, tree.Watch):
        watch(node, scope)
    elif isinstance(node, tree.Yield):
        yield expressions.evaluate(node.value, scope)
    else:
        actions.ACTIONS[type(node)](node, scope)


def run_statements(block: tree.Block, scope: Scope) -> Steps:
    for node in block.statements:
        if isinstance(node, tree.Declare):
            scope.declare(node.target, Closure(node.function, scope))
    for node in block.statements:
        yield from execute(node, scope)


def run_block(block: tree.Block, outer: Scope) -> Steps:
    scope = Scope(outer)
    try:
        yield from run_statements(block, scope)
    except Unwind as reason:
        finish(scope.cleanups, reason)
    finish(scope.cleanups, None)


def run_deferred(action: tree.Block | tree.Clause, scope: Scope, reason: Unwind | None) -> None:
    with traced(scope.file_label) if scope.file_label else nullcontext():
        if isinstance(action, tree.Block):
            drain(run_block(action, scope))
        elif isinstance(reason, PebbleError) and (
            chosen := patterns.choose([action], caught_value(reason), scope)
        ):
            drain(run_block(*chosen))


def watch(node: tree.Watch, scope: Scope) -> None:
    compute = partial(expressions.evaluate, node.value, scope)
    with located(node.at):
        watcher = Watcher(compute, lambda: drain(run_block(node.body, scope)))
    scope.cleanups.append(lambda _: watcher.stop())


def if_(node: tree.If, scope: Scope) -> Steps:
    if expressions.holds(node.condition, scope):
        yield from run_block(node.then, scope)
    elif node.otherwise:
        yield from execute(node.otherwise, scope)


def while_(node: tree.While, scope: Scope) -> Steps:
    with suppress(Break):
        while expressions.holds(node.condition, scope):
            with suppress(Continue):
                yield from run_block(node.body, scope)


def located_walk(node: tree.Operand, source: Value) -> Iterator[Value]:
    with located(node.at):
        yield from walk(source)


def for_(node: tree.For, scope: Scope) -> Steps:
    source = expressions.evaluate(node.source, scope)
    with suppress(Break):
        for item in located_walk(node.source, source):
            inner = Scope(scope)
            with closing_if_left(source, node.source.at), suppress(Continue):
                patterns.bind(node.clause.target, item, inner)
                yield from run_block(node.clause.body, inner)


def caught_value(error: PebbleError) -> Value:
    if error.value is None and error.origin and not isinstance(error, Thrown):
        fields = {"kind": error.kind, "message": str(error), **error.origin._asdict()}
        error.value = Map({key_of(name): value for name, value in fields.items()})
    return error.value


def try_(node: tree.Try, scope: Scope) -> Steps:
    try:
        yield from run_block(node.body, scope)
    except PebbleError as error:
        chosen = patterns.choose(node.clauses, caught_value(error), scope)
        if not chosen:
            raise
        body, inner = chosen
        inner.caught = error
        note_caught_error()
        yield from run_block(body, inner)


def match(node: tree.Match, scope: Scope) -> Steps:
    with located(node.at):
        chosen = patterns.choose(node.clauses, expressions.evaluate(node.subject, scope), scope)
        if not chosen:
            raise PebbleError("match", "no arm fits the value")
    yield from run_block(*chosen)


def atomic(node: tree.Atomic, scope: Scope) -> Steps:
    def settle(reason: Unwind | None) -> None:
        if not isinstance(reason, PebbleError):
            with located(node.at):
                AGENDA.settle()

    try:
        with JOURNAL.transaction():
            yield from run_block(node.body, scope)
    except Unwind as reason:
        finish([settle], reason)
    settle(None)


COMPOUNDS: dict[type, Callable[[Any, Scope], Steps]] = {
    tree.Block: run_block,
    tree.If: if_,
    tree.While: while_,
    tree.For: for_,
    tree.Try: try_,
    tree.Match: match,
    tree.Atomic: atomic,
}
