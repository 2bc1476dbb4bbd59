"""Whether removing a variable could change what a Python function does."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache

from tree_sitter import Node

from erodebench_analysis.code.rules.syntax import descendants, field

_OUTLIVING = {"global_statement", "nonlocal_statement", "finally_clause", "function_definition", "lambda"}
_OUTLIVING |= {"generator_expression"}
_BINDING = {"for_statement", "for_in_clause", "assignment"}


def is_shared(name: Node) -> bool:
    """Whether something may read the variable after its function has returned."""
    return name.text in _shared_names(_scope_of(name))


def is_read_after(loop: Node, target: Node) -> bool:
    """Whether the value that a loop leaves in its variables is used, further down or in a later pass."""
    outer = [node.start_byte for node in _around(loop) if node.type in ("for_statement", "while_statement")]
    uses = (_next_use(name, place) for name in descendants(target) for place in (loop.end_byte, *outer))
    return any(use and not _is_bound(use) for use in uses)


def is_read_after_error(loop: Node, name: Node) -> bool:
    """Whether a `try` may cut the loop short, and the variable is used past it."""
    tries = [node for node in _around(loop) if node.type == "try_statement"]
    ends = [field(node, "body").end_byte for node in tries]
    return any(_next_use(name, end) for end in ends if end >= loop.end_byte)


def _next_use(name: Node, place: int) -> Node | None:
    uses = _uses(_scope_of(name)).get(name.text, [])
    index = bisect_left(uses, place, key=lambda use: use.start_byte)
    return uses[index] if index < len(uses) else None


def _around(node: Node) -> Iterator[Node]:
    """The nodes that hold it, up to its function or module."""
    while node.type != "function_definition" and (parent := node.parent):
        node = parent
        yield node


def _scope_of(node: Node) -> Node:
    return [node, *_around(node)][-1]


def _is_bound(name: Node) -> bool:
    while (holder := name.parent) and holder.type in {"pattern_list", "tuple_pattern"}:
        name = holder
    return holder is not None and holder.type in _BINDING and holder.child_by_field_name("left") == name


@lru_cache(maxsize=4)
def _uses(scope: Node) -> dict[bytes | None, list[Node]]:
    uses: dict[bytes | None, list[Node]] = {}
    for node in descendants(scope):
        if node.type == "identifier":
            uses.setdefault(node.text, []).append(node)
    return uses


@lru_cache(maxsize=4)
def _shared_names(scope: Node) -> set[bytes | None]:
    names: set[bytes | None] = set()
    pending = list(scope.named_children)
    while pending:
        node = pending.pop()
        if node.type in _OUTLIVING:
            names.update(part.text for part in descendants(node) if part.type == "identifier")
        else:
            pending += node.named_children
    return names
