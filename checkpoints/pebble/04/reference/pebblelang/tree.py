"""The syntax tree."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from .errors import Position


@dataclass(eq=False)
class Node:
    at: Position


@dataclass(eq=False)
class Bind(Node):
    """The declaration of a variable."""

    name: str


@dataclass(eq=False)
class Name(Node):
    name: str
    declaration: Bind | None = None


@dataclass(eq=False)
class Literal(Node):
    value: object


@dataclass(eq=False)
class Template(Node):
    parts: list[Node]


@dataclass(eq=False)
class Unary(Node):
    operator: str
    operand: Node


@dataclass(eq=False)
class Binary(Node):
    operator: str
    left: Node
    right: Node


class Logic(Binary):
    pass


@dataclass(eq=False)
class Comparison(Node):
    first: Node
    links: list[Unary]


@dataclass(eq=False)
class Operand(Node):
    """An expression, positioned at its first token."""

    value: Node


@dataclass(eq=False)
class Block(Node):
    statements: list[Node]


@dataclass(eq=False)
class Program(Node):
    body: Block


@dataclass(eq=False)
class Let(Node):
    target: Node
    value: Node


@dataclass(eq=False)
class Formula(Node):
    name: str
    value: Node


@dataclass(eq=False)
class Watch(Node):
    value: Node
    body: Block


@dataclass(eq=False)
class Assign(Node):
    target: Node
    operator: str
    operator_at: Position
    value: Node


@dataclass(eq=False)
class Print(Node):
    values: list[Node]


@dataclass(eq=False)
class If(Node):
    condition: Operand
    then: Block
    otherwise: Node | None


@dataclass(eq=False)
class While(Node):
    condition: Operand
    body: Block


@dataclass(eq=False)
class Jump(Node):
    keyword: str


@dataclass(eq=False)
class Parameter(Node):
    target: Bind
    default: Node | None


@dataclass(eq=False)
class Function(Node):
    name: str | None
    parameters: list[Parameter]
    body: Block


@dataclass(eq=False)
class Declare(Node):
    target: Bind
    function: Function


@dataclass(eq=False)
class Argument(Node):
    name: str | None
    value: Node


@dataclass(eq=False)
class Call(Node):
    callee: Node
    arguments: list[Argument]


@dataclass(eq=False)
class Return(Node):
    value: Node


@dataclass(eq=False)
class ListOf(Node):
    items: list[Node]


@dataclass(eq=False)
class Entry(Node):
    key: Node
    value: Node


@dataclass(eq=False)
class MapOf(Node):
    entries: list[Entry]


@dataclass(eq=False)
class Index(Node):
    container: Node
    key: Node


@dataclass(eq=False)
class Clause(Node):
    """A block with the variables that it binds."""

    target: Node
    body: Block


@dataclass(eq=False)
class For(Node):
    source: Operand
    clause: Clause


@dataclass(eq=False)
class Throw(Node):
    value: Node | None


@dataclass(eq=False)
class Try(Node):
    body: Block
    clauses: list[Clause]


def children(node: Node) -> Iterator[Node]:
    """The nodes directly inside this one, without links to other parts of the program."""
    for name, value in vars(node).items():
        if name != "declaration":
            items = value if isinstance(value, list) else [value]
            yield from (item for item in items if isinstance(item, Node))


def descendants(root: Node) -> Iterator[Node]:
    """The node and all below it, in the order of the text."""
    pending = [root]
    while pending:
        node = pending.pop()
        yield node
        pending += reversed(list(children(node)))


@cache
def binders(target: Node) -> dict[str, Bind]:
    """The variables that a target declares, each at its first mention."""
    found: dict[str, Bind] = {}
    for node in descendants(target):
        if isinstance(node, Bind):
            found.setdefault(node.name, node)
    return found
