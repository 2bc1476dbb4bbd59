"""Rendered text as it grows."""

from templating.values import concat


class Output:
    def __init__(self) -> None:
        self.parts: list[str | Output] = []

    def write(self, text: str) -> None:
        self.parts.append(text)

    def branch(self) -> "Output":
        """Keep a place for text that may come at any time."""
        branch = Output()
        self.parts.append(branch)
        return branch

    def text(self) -> str:
        return concat([part if isinstance(part, str) else part.text() for part in self.parts])
