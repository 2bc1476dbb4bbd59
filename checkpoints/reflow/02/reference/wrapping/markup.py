"""Which block a line starts."""

import re

RULE = r"(?P<stroke>[-*=_])(?: *(?P=stroke)){2,}?"
DEFINITION = r"\[[^ ]*\]: +[^ ]+"

FENCE = re.compile(" *```")
QUOTE = re.compile("( *)> ?")
ITEM = re.compile(r"(?P<indent> *)(?P<marker>[-*]|(?P<number>[0-9]+)(?P<delimiter>[.)]))(?: +|$)")
KEPT = re.compile(rf" *(?:(?:#+|\|)(?: |$)|(?:{RULE}|{DEFINITION})$)")
KEPT_IF_CUT = re.compile(f"(?:{RULE}|{DEFINITION})(?: |$)")


def starts_block(line: str, start: int = 0) -> bool:
    return any(pattern.match(line, start) for pattern in (FENCE, QUOTE, ITEM, KEPT))


def could_start_block(text: str, start: int) -> bool:
    """Whether a line from there to the end of some word would start a block."""
    return bool(KEPT_IF_CUT.match(text, start)) or starts_block(text, start)


def is_misread(line: str, start: int, end: int) -> bool:
    """Whether the line up to the end is a kept line, with or without the marker before the start."""
    return bool(KEPT.match(line, 0, end) or KEPT.match(line, start, end))
