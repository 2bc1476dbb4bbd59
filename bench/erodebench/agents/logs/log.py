"""What a log reader fills in."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec import convert
from msgspec.structs import replace

from erodebench.meter.replies import Event
from erodebench_analysis.records import Call, Tokens, ToolUse, Turn


@dataclass
class Log:
    """Parts of a turn are filed under the CLI's id for it, since most CLIs log a turn several times."""

    model: str
    compactions: int | None
    calls: dict[object, Call] = field(default_factory=dict)
    texts: dict[object, str] = field(default_factory=lambda: defaultdict(str))
    tools: dict[object, dict[str, ToolUse]] = field(default_factory=lambda: defaultdict(dict))
    outputs: dict[str, str] = field(default_factory=dict)
    failed: set[str] = field(default_factory=set)
    fault: Call | None = None  # the provider's error with which the CLI gave up

    def call(self, model: object = None, *counts: object) -> Call:
        """`counts`, if given, are the disjoint ones of Tokens."""
        named = f"{self.model.partition('/')[0]}/{model}" if model else self.model
        call = Call(source="cli-log", model=named, requested_model=self.model)
        if not counts:
            return call
        tokens = Tokens(*convert(counts, list[int]))
        return replace(call, tokens=tokens, context_tokens=tokens.prompt)

    def asked(self, turn: object, tool: ToolUse) -> None:
        self.tools[turn][tool.id] = tool

    def answered(self, tool_id: str, output: object, *, failed: object = False) -> None:
        parts = output if isinstance(output, list) else [{"text": output}]
        self.outputs[tool_id] = "\n".join(str(part.get("text") or "") for part in parts)
        if failed:
            self.failed.add(tool_id)

    def compacted(self) -> None:
        self.compactions = (self.compactions or 0) + 1

    def gave_up(self, message: object, status: object = None) -> None:
        quoted = re.search(r"\b[45]\d\d\b", str(status or message))
        error = " ".join(str(message).split())[:500]
        self.fault = replace(self.call(), completed=False, error=error, http_status=quoted and int(quoted[0]))

    def without(self, earlier: "Log") -> "Log":
        for turn in earlier.calls:
            self.calls.pop(turn, None)
            self.tools.pop(turn, None)
        self.failed -= earlier.failed
        self.compactions = self.compactions and self.compactions - (earlier.compactions or 0)
        return self

    def turns(self) -> list[Turn]:
        return [Turn(call, self.texts[key], [*self.tools[key].values()]) for key, call in self.calls.items()]


def _nothing(event: Event, log: Log) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class Reader:
    """`session` gets the events of the home folder's `files`, and then `output` those that were printed."""

    files: str | None = None
    session: Callable[[Event, Log], None] = _nothing
    output: Callable[[Event, Log], None] = _nothing
    sees_compactions: bool = False
