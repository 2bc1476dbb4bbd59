"""Questions about Python syntax whose answers do not depend on comments, brackets or quotes."""

from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

JUMPS = {"return_statement", "raise_statement", "continue_statement", "break_statement"}
CONSTANTS = {"true", "false", "none", "integer", "float", "string"}

_LAYOUT = {"(", ")", ",", ";", "string_start", "string_end", "escape_sequence"}


class Match(NamedTuple):
    """The nodes to show run from `first` to `last`. Only the `spare` byte ranges count."""

    first: Node
    last: Node
    spare: list[tuple[int, int]]


Matches = Iterator[Match]


def whole(node: Node) -> Match:
    return Match(node, node, [node.byte_range])


def all_but(first: Node, last: Node, *kept: Node) -> Match:
    """A match whose spare part is what lies around the `kept` nodes, which must be in order."""
    edges = [first.start_byte, *(edge for node in kept for edge in node.byte_range), last.end_byte]
    return Match(first, last, list(zip(edges[::2], edges[1::2], strict=True)))


def parts(node: Node) -> list[Node]:
    return [child for child in node.named_children if not child.is_extra]


def bare(node: Node) -> Node:
    while node.type == "parenthesized_expression":
        node = parts(node)[0]
    return node


def field(node: Node, name: str) -> Node:
    """A part that the grammar requires. Rules see only nodes without syntax errors."""
    return bare(node.children_by_field_name(name)[0])


def body(node: Node) -> list[Node]:
    """The statements directly under a statement or clause."""
    return next((parts(child) for child in node.named_children if child.type == "block"), [])


def only_statement(node: Node) -> Node | None:
    statements = body(node)
    return statements[0] if len(statements) == 1 else None


def alternatives(statement: Node) -> list[Node]:
    return statement.children_by_field_name("alternative")


def is_plain(statement: Node | None, kind: str) -> bool:
    """Whether it is a statement of that kind with no `elif` or `else`."""
    return statement is not None and statement.type == kind and not alternatives(statement)


def after(node: Node) -> Node | None:
    return _neighbour(node, "next_named_sibling")


def before(node: Node) -> Node | None:
    return _neighbour(node, "prev_named_sibling")


def _neighbour(node: Node, direction: str) -> Node | None:
    sibling: Node | None = getattr(node, direction)
    while sibling and sibling.is_extra:
        sibling = getattr(sibling, direction)
    return sibling if sibling and not sibling.has_error else None


def returned(statement: Node | None) -> Node | None:
    values = parts(statement) if statement and statement.type == "return_statement" else []
    return bare(values[0]) if values else None


def expression(statement: Node | None) -> Node | None:
    values = parts(statement) if statement and statement.type == "expression_statement" else []
    return bare(values[0]) if len(values) == 1 else None


def assignment(statement: Node | None) -> tuple[Node, Node] | None:
    """The target and value of `target = value`."""
    node = expression(statement)
    if node is None or node.type != "assignment" or node.child_by_field_name("right") is None:
        return None
    value = field(node, "right")
    return None if value.type == "assignment" else (field(node, "left"), value)


def arguments(call: Node) -> list[Node]:
    inside = field(call, "arguments")
    return [bare(part) for part in parts(inside)] if inside.type == "argument_list" else [inside]


def calls(node: Node | None, name: bytes) -> bool:
    return node is not None and node.type == "call" and field(node, "function").text == name


def receiver(node: Node | None, *methods: bytes) -> Node | None:
    """The `x` of `x.method(...)`."""
    function = field(node, "function") if node and node.type == "call" else None
    if function and function.type == "attribute" and field(function, "attribute").text in methods:
        return field(function, "object")
    return None


def comparison(node: Node, operator: str) -> tuple[Node, Node] | None:
    if node.type != "comparison_operator":
        return None
    if [sign.type for sign in node.children_by_field_name("operators")] != [operator]:
        return None
    return bare(parts(node)[0]), bare(parts(node)[-1])


def descendants(node: Node) -> Iterator[Node]:
    pending = [node]
    while pending:
        node = pending.pop()
        yield node
        pending += reversed(node.children)


def holds(node: Node, *kinds: str) -> bool:
    return any(part.type in kinds for part in descendants(node))


def is_pure(node: Node) -> bool:
    """Whether evaluating it once does what evaluating it twice does."""
    return not holds(node, "call", "await", "yield", "named_expression")


def same(one: Node | None, other: Node | None) -> bool:
    if one is None or other is None:
        return False
    return all(mine == theirs for mine, theirs in zip(_form(one), _form(other), strict=False))


def same_code(one: list[Node], other: list[Node]) -> bool:
    return len(one) == len(other) and all(map(same, one, other))


def mentions(node: Node, target: Node) -> bool:
    return any(part.type == target.type and same(part, target) for part in descendants(node))


def _form(root: Node) -> Iterator[tuple[str, int, bytes | None]]:
    pending = [root]
    while pending:
        node = bare(pending.pop())
        inside = [child for child in node.children if not child.is_extra and child.type not in _LAYOUT]
        yield "tuple" if node.type == "expression_list" else node.type, len(inside), _spelling(node)
        pending += inside


def _spelling(node: Node) -> bytes | None:
    if node.type == "string":
        return (node.children[0].text or b"").lower().strip(b"u'\"")
    if node.type == "string_content":
        return (node.text or b"").replace(b"\\'", b"'").replace(b'\\"', b'"')
    return node.text if not node.child_count or node.type == "format_specifier" else None


def is_lookup(node: Node, key: Node, mapping: Node) -> bool:
    """Whether it is `mapping[key]`. A class's own `get` is written that way, so `self` is no mapping here."""
    if mapping.text == b"self":
        return False
    return node.type == "subscript" and same_code(parts(node), [mapping, key]) and is_pure(node)


def is_empty(node: Node) -> bool:
    if node.type == "call":
        return calls(node, b"set") and not arguments(node)
    return node.type in {"list", "dictionary"} and not parts(node)


def is_ready(node: Node) -> bool:
    """Whether a value can be evaluated before it is needed, at no cost and no risk."""
    return is_empty(node) or (node.type in {"identifier", *CONSTANTS} and is_pure(node))
