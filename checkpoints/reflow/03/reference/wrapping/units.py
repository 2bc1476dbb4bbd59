"""Where a line may be broken."""

import re
from itertools import pairwise
from typing import NamedTuple

from .display import both_wide, last_character
from .markup import could_start_block, is_misread
from .spacing import ends_with_hard_break, gap_of, joins

OPENERS = "（「『"
CLOSERS = "、。，！？）」』"
ATOM = re.compile("`[^`]*`|[^ \n]")
WORD = re.compile(f"([ \n]*)((?:{ATOM.pattern})+)")


class Unit(NamedTuple):
    """Text that stays on one line, and what precedes it unless it starts the line."""

    gap: str
    text: str
    coloured: str = ""


def on_one_line(word: str) -> str:
    """The word without the line breaks in its code spans."""
    lines = word.split("\n")
    return lines[0] + "".join(
        after if both_wide(before, after) else " " + after for before, after in pairwise(lines)
    )


def word_parts(word: str) -> list[str]:
    """The word, cut wherever a line break would stand for nothing."""
    first, *atoms = ATOM.findall(on_one_line(word))
    parts = [first]
    for atom in atoms:
        if joins(parts[-1], atom):
            parts.append(atom)
        else:
            parts[-1] += atom
    return parts


def fragments(lines: list[str]) -> list[Unit]:
    """The text of a stretch, cut at every place that is worth considering for a break."""
    result: list[Unit] = []
    for white, word in WORD.findall("\n".join(line.lstrip(" ") for line in lines)):
        first, *rest = word_parts(word)
        result.append(Unit(gap_of(result[-1].text, white, first) if result else "", first))
        result += [Unit("", part) for part in rest]
    return result


def may_break(before: str, after: Unit) -> bool:
    if ends_with_hard_break(before) or before.endswith("\r"):
        return False
    if not after.gap and (last_character(before) in OPENERS or after.text[0] in CLOSERS):
        return False
    return gap_of(before, "\n", after.text) == after.gap and bool(after.text.strip("!?:;"))


def split_units(lines: list[str], marker: str) -> list[Unit]:
    """The units of a stretch that follows a marker, or none if even unbroken it would be misread."""
    parts = fragments(lines)
    line = marker + "".join(part.gap + part.text for part in parts)
    if is_misread(line, len(marker), len(line)):
        return []
    units = parts[:1]
    start = len(marker)
    for before, after in pairwise(parts):
        end = start + len(before.text)
        start = end + len(after.gap)
        makes_structure = could_start_block(line, start) or is_misread(line, len(marker), end)
        if may_break(before.text, after) and not makes_structure:
            units.append(after)
        else:
            units[-1] = Unit(units[-1].gap, units[-1].text + after.gap + after.text)
    return units
