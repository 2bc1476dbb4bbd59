"""Nesting a template's pieces."""

from templating.flow import Jump, can_jump
from templating.grammar import BLOCKS, NEXT, SIMPLE
from templating.lexer import scan
from templating.nodes import Body, Node, Sections, Text
from templating.tags import Tag


class Template:
    def __init__(self, source: str, file: str) -> None:
        self._pieces = iter(scan(source, file))
        self._open: list[str] = []
        self.body, stray = self._section()
        if stray:
            raise stray.error()

    def _section(self) -> tuple[Body, Tag | None]:
        """The nodes up to the first tag that starts none, and that tag."""
        nodes: list[Node] = []
        for piece in self._pieces:
            if isinstance(piece, str):
                nodes.append(Text(piece))
            elif piece.kind in SIMPLE:
                nodes.append(self._simple(piece))
            elif piece.kind in BLOCKS:
                nodes.append(self._block(piece))
            elif piece.kind != "#":
                return Body(nodes), piece
        return Body(nodes), None

    def _simple(self, tag: Tag) -> Node:
        node = SIMPLE[tag.kind](tag)
        tag.finish()
        if isinstance(node, Jump) and not can_jump(self._open):
            raise tag.error()
        return node

    def _block(self, opening: Tag) -> Node:
        sections: Sections = []
        tag = opening
        while tag.kind != "end":
            self._open.append(tag.kind)
            body, following = self._section()
            self._open.pop()
            if following is None:
                raise opening.error()
            if following.kind not in ["end", *NEXT.get(tag.kind, [])]:
                raise following.error()
            sections.append((tag, body))
            tag = following
        node = BLOCKS[opening.kind](sections)
        for heading, _ in sections:
            heading.finish()
        tag.finish()
        return node
