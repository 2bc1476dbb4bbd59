"""Loops that spell out a comprehension or a built-in."""

from tree_sitter import Node

from erodebench_analysis.code.rules import syntax
from erodebench_analysis.code.rules.syntax import (
    Matches,
    all_but,
    field,
    holds,
    mentions,
    only_statement,
    same,
)
from erodebench_analysis.code.rules.variables import is_read_after, is_read_after_error


def spelled_out_comprehension(loop: Node) -> Matches:
    filters, step = _filtered_step(loop)
    addition = _addition(step)
    start = syntax.before(loop) if addition else None
    if not (addition and start):
        return
    container, kind, items = addition
    needed = [field(loop, "left"), field(loop, "right"), *filters, *items]
    if not _creates(start, container, kind) or any(mentions(one, container) for one in needed):
        return
    if not (holds(loop, "yield") or is_read_after(loop, needed[0]) or is_read_after_error(loop, container)):
        yield all_but(start, loop, start, *needed)


def _creates(statement: Node, container: Node, kind: str) -> bool:
    stored = syntax.assignment(statement)
    if stored is None or stored[0].type != "identifier":
        return False
    return same(stored[0], container) and stored[1].type == kind and syntax.is_empty(stored[1])


def spelled_out_extend(loop: Node) -> Matches:
    filters, step = _filtered_step(loop)
    addition = _addition(step)
    if filters or not addition or addition[1] != "list":
        return
    (container, _, items), variable = addition, field(loop, "left")
    is_copy = same(items[0], variable) and syntax.is_pure(container) and not mentions(container, variable)
    if is_copy and not is_read_after(loop, variable) and not any(spelled_out_comprehension(loop)):
        yield all_but(loop, loop, field(loop, "right"), container)


def spelled_out_any(loop: Node) -> Matches:
    filters, step = _filtered_step(loop)
    early = syntax.returned(step)
    ending = syntax.after(loop) if filters and early else None
    late = syntax.returned(ending)
    if not (early and ending and late) or {early.type, late.type} != {"true", "false"}:
        return
    if not holds(filters[0], "await", "yield"):
        yield all_but(loop, ending, field(loop, "left"), field(loop, "right"), *filters, ending)


def _filtered_step(loop: Node) -> tuple[list[Node], Node | None]:
    """The one statement that a plain loop repeats, and the condition, if any, under which it does."""
    step = only_statement(loop)
    if syntax.alternatives(loop) or loop.children[0].type == "async":
        return [], None
    if step and syntax.is_plain(step, "if_statement"):
        return [field(step, "condition")], only_statement(step)
    return [], step


def _addition(step: Node | None) -> tuple[Node, str, list[Node]] | None:
    """The container that a statement adds to, the node type of an empty one, and what it adds."""
    call = syntax.expression(step)
    for method, kind in ((b"append", "list"), (b"add", "call")):
        if call and (container := syntax.receiver(call, method)) and len(syntax.arguments(call)) == 1:
            return container, kind, syntax.arguments(call)
    stored = syntax.assignment(step)
    if stored and stored[0].type == "subscript":
        container, *keys = syntax.parts(stored[0])
        return container, "dictionary", [*keys, stored[1]]
    return None
