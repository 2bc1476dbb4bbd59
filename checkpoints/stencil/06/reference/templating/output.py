"""What has been rendered, before it is known which text is kept."""

from collections.abc import Iterator
from dataclasses import dataclass

from templating.layout import Run, lay_out
from templating.marked import originating
from templating.values import Unfinished, settled


@dataclass
class Written:
    """The value of a `{= }` tag."""

    value: str | Unfinished
    origin: str

    def runs(self) -> list[Run]:
        text = originating(settled(self.value), self.origin)
        return [Run(text, is_value=True)] if text else []


@dataclass
class Copied:
    """Text from outside tags."""

    text: str

    def runs(self) -> list[Run]:
        return [Run(self.text)] if self.text else []


class Output:
    def __init__(self) -> None:
        self.parts: list[Copied | Written | Output] = []

    def branch(self, kind: type["Output"]) -> "Output":
        """Keep a place for text that may come at any time."""
        branch = kind()
        self.parts.append(branch)
        return branch

    def outputs(self) -> Iterator["Output"]:
        """Itself and those in it at any depth, also through written values."""
        yield self
        for part in self.parts:
            inner = part.value if isinstance(part, Written) else part
            if isinstance(inner, Output | Unfinished):
                yield from inner.outputs()

    def runs(self) -> list[Run]:
        return [run for part in self.parts for run in part.runs()]

    def text(self) -> str:
        return lay_out(self.runs())


class OptionalOutput(Output):
    def runs(self) -> list[Run]:
        runs = super().runs()
        return runs if any(run.is_value for run in runs) else []


class LineOutput(Output):
    """Its parts are a line's indentation, what stands alone on it, and its ending if that was reached."""

    def runs(self) -> list[Run]:
        before, content, *after = (part.runs() for part in self.parts)
        if not content:
            return []
        ending = after[0] if after and not content[-1].text.endswith("\n") else []
        return before + content + ending


class LoopOutput(Output):
    """Its parts are passes and `between` sections in turn."""

    def runs(self) -> list[Run]:
        kept = self.parts[0].runs()
        for between, following in zip(self.parts[1::2], self.parts[2::2], strict=False):
            if runs := following.runs():
                kept += between.runs() + runs if kept else runs
        return kept
