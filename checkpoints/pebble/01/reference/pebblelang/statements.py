"""Runs blocks and the statements that contain them."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from . import actions, expressions, tree
from .errors import Break, Continue
from .scope import Scope
from .watchers import Watcher


def execute(node: tree.Node, scope: Scope) -> None:
    if type(node) in COMPOUNDS:
        COMPOUNDS[type(node)](node, scope)
    else:
        actions.ACTIONS[type(node)](node, scope)


def run_statements(block: tree.Block, scope: Scope) -> None:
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


COMPOUNDS: dict[type, Callable[[Any, Scope], None]] = {
    tree.Block: run_block,
    tree.If: if_,
    tree.While: while_,
    tree.Watch: watch,
}
