"""Growing hunks until their old lines can be found in one place only."""

from itertools import accumulate

Span = tuple[int, int]


def widen(spans: list[Span], signs: str, old: list[str]) -> list[Span]:
    """Spans are ranges of steps. Each line is spelled as one letter, for a fast search."""
    letters: dict[str, str] = {}
    text = "".join(letters.setdefault(line, chr(len(letters))) for line in old)
    passed = list(accumulate((sign != "+" for sign in signs), initial=0))
    settled: list[Span] = []
    waiting = spans[::-1]
    while waiting:
        first, last = waiting.pop()
        last = min(last, len(signs))
        if settled and first <= settled[-1][1]:
            waiting.append((settled.pop()[0], last))
        elif waiting and waiting[-1][0] <= last:
            waiting.append((first, waiting.pop()[1]))
        elif _repeats(text[passed[first] : passed[last]], text):
            waiting.append((max(0, first - 1), last + 1))
        else:
            settled.append((first, last))
    return settled


def _repeats(part: str, text: str) -> bool:
    return text.find(part, text.find(part) + 1) != -1
