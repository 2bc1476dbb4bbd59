"""Statements that make reusable parts."""

from templating.drafts import Rendered, result_of
from templating.errors import Fault, at
from templating.expressions import Expression, expression
from templating.flow import Leaving
from templating.nodes import Sections
from templating.output import Output
from templating.scope import Names, Scope
from templating.tags import Tag
from templating.values import Value


def _parameter(tag: Tag) -> tuple[str, Expression | None]:
    return tag.name(), expression(tag) if tag.accept("=") else None


class Def:
    def __init__(self, sections: Sections) -> None:
        [(tag, self.body)] = sections
        self.place = tag.place
        self.name = tag.name()
        tag.expect("(")
        self.parameters = tag.distinct(tag.listed(_parameter, ")"))

    def render(self, scope: Scope, out: Output) -> None:
        with at(self.place):
            defaults = {name: default(scope) for name, default in self.parameters.items() if default}

        def macro(positional: list[Value], named: Names) -> Rendered:
            names = self._bind(positional, named, defaults)
            with scope.file.engine.nested():
                return self.body.text(scope.inner(names))

        scope.make(self.name, macro)

    def _bind(self, positional: list[Value], named: Names, defaults: Names) -> Names:
        given = dict(zip(self.parameters, positional, strict=False)) | named
        names = defaults | given
        if len(given) != len(positional) + len(named) or names.keys() != self.parameters.keys():
            raise Fault("type")
        return names


class Capture:
    def __init__(self, sections: Sections) -> None:
        [(tag, self.body)] = sections
        self.name = tag.name()

    def render(self, scope: Scope, out: Output) -> None:
        own = Output()
        try:
            self.body.render(scope.inner({}), own)
        except Leaving:
            scope.make(self.name, result_of(own))
            raise
        scope.make(self.name, result_of(own))


class Use:
    def __init__(self, tag: Tag) -> None:
        self.place = tag.place
        self.path = expression(tag)
        tag.expect("as")
        self.name = tag.name()

    def render(self, scope: Scope, out: Output) -> None:
        names: Names = {}
        with at(self.place):
            scope.file.render_other(self.path(scope), names)
        scope.make(self.name, dict(names))
