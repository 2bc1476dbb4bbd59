"""The simple parts of a template."""

from dataclasses import dataclass
from typing import Protocol

from templating.errors import at
from templating.expressions import expression
from templating.output import Output
from templating.scope import Scope
from templating.tags import Tag
from templating.values import written


class Node(Protocol):
    def render(self, scope: Scope, out: Output) -> None: ...


@dataclass
class Body:
    nodes: list[Node]

    def render(self, scope: Scope, out: Output) -> None:
        for node in self.nodes:
            node.render(scope, out)


Sections = list[tuple[Tag, Body]]


@dataclass
class Text:
    text: str

    def render(self, scope: Scope, out: Output) -> None:
        out.write(self.text)


class Write:
    def __init__(self, tag: Tag) -> None:
        self.tag = tag
        self.value = expression(tag)

    def render(self, scope: Scope, out: Output) -> None:
        with at(self.tag.place):
            text = written(self.value(scope))
        out.write(text)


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
