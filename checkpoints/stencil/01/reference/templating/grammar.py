"""Which statements there are."""

from collections.abc import Callable

from templating.blocks import For, If
from templating.flow import Jump, Later
from templating.nodes import Assign, Node, Sections, Write
from templating.tags import Tag

SIMPLE: dict[str, Callable[[Tag], Node]] = {
    "=": Write,
    "let": Assign,
    "set": Assign,
    "break": Jump,
    "skip": Jump,
}
BLOCKS: dict[str, Callable[[Sections], Node]] = {"if": If, "for": For, "later": Later}
# The tags that may start the next section of a block.
NEXT = {"if": ["elif", "else"], "elif": ["elif", "else"], "for": ["between", "else"], "between": ["else"]}
