"""Which statements there are."""

from collections.abc import Callable

from templating.blocks import For, If, Optional
from templating.flow import Jump, Later
from templating.nodes import Assign, Node, Sections, Write
from templating.sharing import Capture, Def, Use
from templating.slots import Slot
from templating.tags import Tag

SIMPLE: dict[str, Callable[[Tag], Node]] = {
    "=": Write,
    "let": Assign,
    "set": Assign,
    "break": Jump,
    "skip": Jump,
    "use": Use,
}
BLOCKS: dict[str, Callable[[Sections], Node]] = {
    "if": If,
    "for": For,
    "later": Later,
    "optional": Optional,
    "def": Def,
    "capture": Capture,
    "slot": Slot,
}
# The tags that may start the next section of a block.
NEXT = {"if": ["elif", "else"], "elif": ["elif", "else"], "for": ["between", "else"], "between": ["else"]}
