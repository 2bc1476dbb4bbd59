"""Slots and their versions."""

from dataclasses import dataclass

from templating.drafts import Rendered, result_of
from templating.errors import Fault, at
from templating.expressions import named_argument
from templating.nodes import Body, Sections
from templating.output import Output
from templating.scope import Names, Scope
from templating.values import Value


class Slot:
    def __init__(self, sections: Sections) -> None:
        [(tag, self.body)] = sections
        self.place = tag.place
        self.name = tag.name()
        self.values = tag.distinct(tag.separated(named_argument)) if tag.accept("with") else {}

    def render(self, scope: Scope, out: Output) -> None:
        if not scope.file.placing:
            return
        with at(self.place):
            values = {name: value(scope) for name, value in self.values.items()}
            _render_first(scope.file.versions(self.name), values, out)


@dataclass
class Version:
    body: Body
    scope: Scope


def _render_first(versions: list[Version], values: Names, out: Output) -> None:
    first, *later = versions

    def parent(positional: list[Value], named: Names) -> Rendered:
        if positional or named:
            raise Fault("type")
        own = Output()
        _render_first(later, values, own)
        return result_of(own)

    names = {**values, "parent": parent} if later else dict(values)
    with first.scope.file.engine.nested():
        first.body.render(first.scope.inner(names), out)
