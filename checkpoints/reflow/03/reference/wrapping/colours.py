"""Takes colour codes out of lines, and puts them back."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from .spacing import tidy

CODE = re.compile("(\x1b\\[[0-9;]*m)")
UP_TO_LAST_RESET = re.compile("((?:.*\x1b\\[0*m)?)(.*)")


class Code(NamedTuple):
    """A colour code, and how many characters other than spaces follow it in its line."""

    following: int
    text: str


def plain(line: str) -> str:
    return CODE.sub("", line)


def ink(text: str) -> int:
    return len(text) - text.count(" ")


def codes_of(line: str) -> list[Code]:
    parts = CODE.split(line)
    following = ink(tidy(plain(line)))
    codes = []
    for text, code in zip(parts[::2], parts[1::2], strict=False):
        following -= ink(text.replace("\t", " "))
        codes.append(Code(max(following, 0), code))
    return codes


def runs_of(lines: list[str], codes: list[list[Code]]) -> dict[int, str]:
    """The codes of a paragraph, by the number of its characters before them."""
    runs: dict[int, str] = defaultdict(str)
    end = 0
    for line, line_codes in zip(lines, codes, strict=True):
        start, end = end, end + ink(line)
        for following, text in line_codes:
            runs[max(end - following, start)] += text
    return runs


def painted_characters(characters: str, runs: dict[int, str]) -> Iterator[str]:
    cells = list(characters)
    for place, run in runs.items():
        if place == 0:
            closing, opening = "", run
        elif place == len(cells):
            closing, opening = run, ""
        else:
            closing, opening = UP_TO_LAST_RESET.findall(run)[0]
        cells[place - 1] += closing
        if opening:
            cells[place] = opening + cells[place]
    return iter(cells)


def paint(texts: list[str], lines: list[str], codes: list[list[Code]]) -> list[str]:
    """The texts, which are the lines divided anew, with the codes of those lines."""
    cells = painted_characters("".join(texts).replace(" ", ""), runs_of(lines, codes))
    return ["".join(" " if character == " " else next(cells) for character in text) for text in texts]


def paint_kept(lines: list[str], codes: list[list[Code]]) -> list[str]:
    return [
        paint([line], [line], [own])[0] if line else "".join(code.text for code in own)
        for line, own in zip(lines, codes, strict=True)
    ]


def after_prefix(prefix: str, line: str) -> str:
    return (prefix if plain(line) else prefix.rstrip(" ")) + line
