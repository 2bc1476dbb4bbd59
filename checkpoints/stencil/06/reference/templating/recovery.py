"""Sections that can be taken back."""

from templating.errors import TemplateError
from templating.nodes import Sections
from templating.output import Output
from templating.scope import Scope

RECOVERABLE = {"missing", "type", "value"}


class Try:
    def __init__(self, sections: Sections) -> None:
        (_, self.body), *handlers = sections
        self.handlers = [(tag.name(), body) for tag, body in handlers]

    def render(self, scope: Scope, out: Output) -> None:
        engine = scope.file.engine
        changes = len(engine.changes)
        attempt = out.branch(Output)
        try:
            self.body.render(scope.inner({}), attempt)
        except TemplateError as error:
            if error.kind not in RECOVERABLE:
                raise
            attempt.parts.clear()
            engine.undo(changes)
            for name, handler in self.handlers:
                handler.render(scope.inner({name: {"kind": error.kind, **error.place._asdict()}}), out)
