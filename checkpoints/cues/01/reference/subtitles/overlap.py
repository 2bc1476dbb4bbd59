"""What is shown when cues overlap."""

from bisect import bisect
from collections.abc import Iterator
from itertools import groupby, pairwise

from .model import Caption


def start_of(cue: list[Caption]) -> int:
    return cue[0].start


def latest(cue: list[Caption], moment: int) -> Caption:
    return cue[bisect(cue, moment, key=lambda caption: caption.start) - 1]


def join(together: list[list[Caption]], end: int) -> Iterator[Caption]:
    def screen(span: tuple[int, int]) -> tuple[str, ...]:
        return tuple(line for cue in together for line in latest(cue, span[0]).lines)

    moments = sorted({caption.start for cue in together for caption in cue if caption.start < end})
    for lines, group in groupby(pairwise([*moments, end]), key=screen):
        spans = list(group)
        if lines:
            yield Caption(spans[0][0], spans[-1][1], lines)


def separate(cues: list[list[Caption]]) -> list[Caption]:
    groups = {start: list(group) for start, group in groupby(sorted(cues, key=start_of), key=start_of)}
    following = dict(pairwise(groups))
    captions: list[Caption] = []
    for start, together in groups.items():
        end = max(cue[-1].end for cue in together)
        captions += join(together, min(end, following.get(start, end)))
    return captions
