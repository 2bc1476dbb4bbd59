"""Strings that wait for `later` sections."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from templating.errors import Fault
from templating.output import Output
from templating.values import Unfinished, Value, concat, written


class Hole(Output):
    """The place of a `later` section."""

    def __init__(self, number: int, section: Callable[[Output], None]) -> None:
        super().__init__()
        self.number, self.section = number, section
        self.state = "waiting"

    def fill(self) -> None:
        if self.state == "waiting":
            self.state = "running"
            self.section(self)
            self.state = "done"


@dataclass
class Draft(Unfinished):
    parts: list[str | Output]

    def outputs(self) -> Iterator[Output]:
        for part in self.parts:
            if isinstance(part, Output):
                yield from part.outputs()

    def holes(self) -> list[Hole]:
        return [out for out in self.outputs() if isinstance(out, Hole) and out.state != "done"]

    def text(self) -> str:
        while holes := self.holes():
            if any(hole.state == "running" for hole in holes):
                raise Fault("value")
            min(holes, key=lambda hole: hole.number).fill()
        return concat([part if isinstance(part, str) else part.text() for part in self.parts])


Rendered = str | Draft


def result_of(out: Output) -> Rendered:
    draft = Draft([out])
    return draft if draft.holes() else draft.text()


def writable(value: Value) -> Rendered:
    return value if isinstance(value, Draft) else written(value)


def glued(texts: list[Rendered]) -> Rendered:
    strings = [text for text in texts if isinstance(text, str)]
    if len(strings) == len(texts):
        return concat(strings)
    return Draft([part for text in texts for part in (text.parts if isinstance(text, Draft) else [text])])
