"""Statements that change the order of rendering."""

from templating.drafts import Hole
from templating.nodes import Sections
from templating.output import Output
from templating.scope import Scope
from templating.tags import Tag

ENCLOSED = {"later", "def"}  # the sections that no jump can leave


class Leaving(Exception):
    """Ends a pass early."""

    def __init__(self, ends_loop: bool) -> None:
        self.ends_loop = ends_loop


class Jump:
    def __init__(self, tag: Tag) -> None:
        self.ends_loop = tag.kind == "break"

    def render(self, scope: Scope, out: Output) -> None:
        raise Leaving(self.ends_loop)


def can_jump(open_sections: list[str]) -> bool:
    return [kind for kind in open_sections if kind in {"for", *ENCLOSED}][-1:] == ["for"]


class Later:
    def __init__(self, sections: Sections) -> None:
        [(_, self.body)] = sections

    def render(self, scope: Scope, out: Output) -> None:
        engine = scope.file.engine
        depth = engine.depth

        def section(place: Output) -> None:
            with engine.at_depth(depth):
                self.body.render(scope.inner({}), place)

        hole = Hole(len(engine.holes), section)
        engine.holes.append(hole)
        out.parts.append(hole)
