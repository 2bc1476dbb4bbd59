"""What is shown when cues overlap."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from .model import Caption


class Layer(NamedTuple):
    """The smaller of two layers stands higher."""

    rank: int
    start: int
    end: int
    lines: tuple[str, ...]


def fuse(layers: Iterable[Layer]) -> list[Layer]:
    """The layers by start, those that are alike and meet made into one."""
    fused: list[Layer] = []
    latest: dict[tuple[str, ...], int] = {}
    for layer in sorted(layers, key=lambda layer: layer.start):
        index = latest.get(layer.lines)
        if index is not None and fused[index].end >= layer.start:
            fused[index] = fused[index]._replace(end=max(fused[index].end, layer.end))
        else:
            latest[layer.lines] = len(fused)
            fused.append(layer)
    return fused


def screen(running: list[Layer], max_lines: int | None) -> Layer:
    """The lowest layer, with the lines of all that are shown."""
    shown = running[-1].lines
    for index in reversed(range(len(running) - 1)):
        lines = running[index].lines + shown
        if max_lines and len(lines) > max_lines:
            break
        shown = lines
    return running[-1]._replace(lines=shown)


def stack(layers: list[Layer], max_lines: int | None) -> Iterator[Layer]:
    changes = defaultdict(list)
    for layer in layers:
        changes[layer.start].append(layer)
        changes[layer.end].append(layer)
    running: list[Layer] = []
    for start, end in pairwise(sorted(changes)):
        for layer in changes[start]:
            if layer.start == start:
                insort(running, layer)
            else:
                del running[bisect_left(running, layer)]
        if running:
            yield screen(running, max_lines)._replace(start=start, end=end)


def separate(cues: list[list[Caption]], max_lines: int | None) -> list[Caption]:
    ranked = enumerate(sorted(cues, key=lambda cue: cue[0].start))
    layers = fuse(Layer(rank, *caption) for rank, cue in ranked for caption in cue if caption.lines)
    return [Caption(layer.start, layer.end, layer.lines) for layer in fuse(stack(layers, max_lines))]
