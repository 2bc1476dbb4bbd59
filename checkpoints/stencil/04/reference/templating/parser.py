"""Nesting a template's pieces."""

from templating.errors import Place, TemplateError
from templating.expressions import Expression, expression
from templating.flow import Jump, can_jump
from templating.grammar import BLOCKS, NEXT, SIMPLE
from templating.lexer import Piece, scan
from templating.nodes import Alone, Body, Node, Sections, Text
from templating.slots import Slot
from templating.tags import Tag
from templating.whitespace import tidy


class Template:
    def __init__(self, source: str, file: str) -> None:
        pieces = list(tidy(scan(source, file)))
        self.layout = _take_layout(pieces)
        self.slots: dict[str, Slot] = {}
        self.outer_slots: list[Slot] = []
        self._open: list[str] = []
        self._pieces = iter(pieces)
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
                nodes.append(_on_its_line(self._simple(piece), piece))
            elif piece.kind in BLOCKS:
                nodes.append(_on_its_line(self._block(piece), piece))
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
        if isinstance(node, Slot):
            self._add_slot(node)
        return node

    def _add_slot(self, slot: Slot) -> None:
        if slot.name in self.slots:
            raise TemplateError("syntax", max(slot.place, self.slots[slot.name].place))
        if {"def", "capture", "later"}.intersection(self._open):
            raise TemplateError("syntax", slot.place)
        self.slots[slot.name] = slot
        if "slot" not in self._open:
            self.outer_slots.append(slot)


def _take_layout(pieces: list[Piece]) -> tuple[Place, Expression] | None:
    """Remove the `extends` tag, if the template starts with one."""
    tag = next((piece for piece in pieces if isinstance(piece, Tag) and piece.kind != "#"), None)
    if tag is None or tag.kind != "extends":
        return None
    pieces.remove(tag)
    path = expression(tag)
    tag.finish()
    return tag.place, path


def _on_its_line(node: Node, tag: Tag) -> Node:
    return Alone(node, *tag.alone) if tag.alone else node
