"""The simple parts of a template."""

from dataclasses import dataclass
from typing import Protocol

from templating.drafts import Draft, Rendered, result_of, writable
from templating.errors import Fault, at
from templating.expressions import expression
from templating.output import Copied, LineOutput, Output, Written
from templating.scope import Scope
from templating.tags import Tag


class Node(Protocol):
    def render(self, scope: Scope, out: Output) -> None: ...


@dataclass
class Body:
    nodes: list[Node]

    def render(self, scope: Scope, out: Output) -> None:
        for node in self.nodes:
            node.render(scope, out)

    def text(self, scope: Scope) -> Rendered:
        """Render into an output of its own."""
        out = Output()
        self.render(scope, out)
        return result_of(out)


Sections = list[tuple[Tag, Body]]


@dataclass
class Text:
    text: str

    def render(self, scope: Scope, out: Output) -> None:
        out.parts.append(Copied(self.text))


@dataclass
class Alone:
    """A value or block that has a source line to itself."""

    node: Node
    before: str
    after: str

    def render(self, scope: Scope, out: Output) -> None:
        line = out.branch(LineOutput)
        line.parts.append(Copied(self.before))
        self.node.render(scope, line.branch(Output))
        line.parts.append(Copied(self.after))


class Write:
    def __init__(self, tag: Tag) -> None:
        self.tag = tag
        self.value = expression(tag)

    def render(self, scope: Scope, out: Output) -> None:
        with at(self.tag.place):
            text = writable(self.value(scope))
            if isinstance(text, Draft) and out in text.outputs():
                raise Fault("value")
        out.parts.append(Written(text, f"{self.tag.place.file}:{self.tag.place.line}"))


class Assign:
    def __init__(self, tag: Tag) -> None:
        self.tag = tag
        self.name = tag.name()
        tag.expect("=")
        self.value = expression(tag)

    def render(self, scope: Scope, out: Output) -> None:
        store = scope.make if self.tag.kind == "let" else scope.change
        with at(self.tag.place):
            store(self.name, self.value(scope))
