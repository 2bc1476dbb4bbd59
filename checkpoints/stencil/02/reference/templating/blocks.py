"""Choices and loops."""

from templating.errors import at
from templating.expressions import constant, expression
from templating.flow import Leaving
from templating.nodes import Body, Sections
from templating.output import LoopOutput, OptionalOutput, Output
from templating.scope import Names, Scope
from templating.values import require


class If:
    def __init__(self, sections: Sections) -> None:
        self.branches = [
            (tag.place, constant(True) if tag.kind == "else" else expression(tag), body)
            for tag, body in sections
        ]

    def render(self, scope: Scope, out: Output) -> None:
        for place, condition, body in self.branches:
            with at(place):
                chosen = bool(condition(scope))
            if chosen:
                body.render(scope.inner({}), out)
                return


class Optional:
    def __init__(self, sections: Sections) -> None:
        [(_, self.body)] = sections

    def render(self, scope: Scope, out: Output) -> None:
        self.body.render(scope.inner({}), out.branch(OptionalOutput))


class For:
    def __init__(self, sections: Sections) -> None:
        tag, self.body = sections[0]
        self.place = tag.place
        self.names = [tag.name()]
        if tag.accept(","):
            self.names.append(tag.name())
        tag.expect("in")
        self.source = expression(tag)
        self.condition = expression(tag) if tag.accept("where") else constant(True)
        bodies = {tag.kind: body for tag, body in sections}
        self.between, self.otherwise = bodies.get("between", Body([])), bodies.get("else", Body([]))

    def render(self, scope: Scope, out: Output) -> None:
        with at(self.place):
            passes = [names for names in self._items(scope) if self.condition(scope.inner(names))]
        if passes:
            self._repeat(passes, scope, out.branch(LoopOutput))
        else:
            self.otherwise.render(scope.inner({}), out)

    def _repeat(self, passes: list[Names], scope: Scope, out: Output) -> None:
        for index, names in enumerate(passes, start=1):
            loop = {"index": index, "count": len(passes), "first": index == 1, "last": index == len(passes)}
            try:
                self.body.render(scope.inner({"loop": loop, **names}), out.branch(Output))
            except Leaving as leaving:
                if leaving.ends_loop:
                    return
            if not loop["last"]:
                self.between.render(scope.inner({}), out.branch(Output))

    def _items(self, scope: Scope) -> list[Names]:
        source = self.source(scope)
        require((list,) if len(self.names) == 1 else (dict,), source)
        rows = sorted(source.items()) if isinstance(source, dict) else [(item,) for item in source]
        return [dict(zip(self.names, row, strict=True)) for row in rows]
