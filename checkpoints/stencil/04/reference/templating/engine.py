"""Rendering files."""

import posixpath
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from templating.drafts import Draft, Hole, Rendered
from templating.errors import Fault, TemplateError, at
from templating.parser import Template
from templating.scope import Names, Scope
from templating.slots import Version
from templating.values import Value, require, settled

MAX_DEPTH = 200


@cache
def load(path: str) -> Template:
    try:
        source = Path(path).read_bytes().decode()
    except (OSError, UnicodeError):
        raise Fault("file") from None
    return Template(source, path)


@dataclass
class Engine:
    data: Names
    depth: int = 0
    holes: list[Hole] = field(default_factory=list)  # in the order in which they were reached

    def render(self, path: str) -> str:
        text = File(self, path, {}).render()
        for hole in self.holes:  # which may add more
            hole.fill()
        return text.text() if isinstance(text, Draft) else text

    def nested(self) -> AbstractContextManager[None]:
        if self.depth == MAX_DEPTH:
            raise Fault("depth")
        return self.at_depth(self.depth + 1)

    @contextmanager
    def at_depth(self, depth: int) -> Iterator[None]:
        before, self.depth = self.depth, depth
        try:
            yield
        finally:
            self.depth = before


class File:
    """One rendering of a template file. `names` is its top level."""

    def __init__(self, engine: Engine, path: str, names: Names) -> None:
        self.engine, self.path, self.names = engine, path, names
        self.template = load(path)
        self.scope = Scope({**engine.data, "include": self._include}, [names], self)
        self.chain = [self]
        self.placing = False

    def render(self) -> Rendered:
        if self.template.layout is None:
            self._complete_chain()
            return self.template.body.text(self.scope)
        self.template.body.text(self.scope)
        place, path = self.template.layout
        with at(place), self.engine.nested():
            layout = self._neighbour(path(self.scope), dict(self.names))
            layout.chain = self.chain
            self.chain.append(layout)
            return layout.render()

    def versions(self, name: str) -> list[Version]:
        return [
            Version(file.template.slots[name].body, file.scope)
            for file in self.chain
            if name in file.template.slots
        ]

    def _complete_chain(self) -> None:
        known: set[str] = set()
        for file in reversed(self.chain):
            for slot in file.template.outer_slots:
                if file is not self and slot.name not in known:
                    raise TemplateError("missing", slot.place)
            known.update(file.template.slots)
            file.placing = True

    def render_other(self, path: Value, names: Names) -> Rendered:
        with self.engine.nested():
            return self._neighbour(path, names).render()

    def _neighbour(self, path: Value, names: Names) -> "File":
        path = settled(path)
        require((str,), path)
        return File(
            self.engine, posixpath.normpath(posixpath.join(posixpath.dirname(self.path), path)), names
        )

    def _include(self, positional: list[Value], named: Names) -> Rendered:
        if len(positional) != 1:
            raise Fault("type")
        return self.render_other(positional[0], named)
