"""The facts that a run folder stores. Every rate, price and curve is derived from these.

A field added later needs a default, so that stored runs still open.
"""

from typing import Any, Literal

from msgspec import Struct

FORMAT_VERSION = 1

Status = Literal["finished", "failed", "timeout", "over_budget", "infra_error", "not_run"]
Group = Literal["core", "functionality", "error", "regression"]
Outcome = Literal["passed", "failed", "skipped"]
Conversation = Literal["new", "continued"]
UsageSource = Literal["meter", "cli-log", "self-reported", "imported"]


class Limits(Struct, frozen=True, kw_only=True):
    """What an agent may spend on one checkpoint."""

    timeout_s: float | None = 7200
    turns: int | None = None
    cost_usd: float | None = None


class Resources(Struct, frozen=True, kw_only=True):
    """What each sandboxed job, each tree and each grading may take of the machine."""

    memory_mb: int = 4096
    processes: int = 1024  # threads count too
    output_mb: int = 200
    file_mb: int = 2048
    tree_files: int = 20_000
    tree_mb: int = 200
    grading_s: float = 3600

    def __str__(self) -> str:
        return ", ".join(f"{name} {getattr(self, name):g}" for name in self.__struct_fields__)


class Settings(Struct, frozen=True, kw_only=True):
    """Everything that can change an outcome. A run resumes only with equal settings."""

    agent: str
    agent_version: str | None = None
    agent_hash: str | None = None
    agent_args: list[str] = []
    login: bool = False  # a subscription, which the meter cannot see, in place of an API key
    command: str | None = None
    note: str | None = None  # what a reader must know about the agent, such as that it is a replay
    model: str | None = None
    effort: str | None = None
    suite: str = "bundled"
    prompt: str = "plain"
    prompt_hash: str | None = None
    prompt_template: str | None = None  # the text of a user's own
    start_from: str = "own"
    conversation: Conversation = "new"
    earlier_specs: bool = False
    limits: Limits = Limits()
    sandbox: str = "none"
    image: str | None = None  # Docker's id for it
    resources: Resources | None = None
    grading_network: bool = False
    python: str | None = None


class PlannedCheckpoint(Struct, frozen=True):
    spec_hash: str | None = None
    tests_hash: str | None = None


class RunInfo(Struct, frozen=True, kw_only=True):
    """run.json"""

    format_version: int = FORMAT_VERSION
    name: str
    created: str
    erodebench_version: str | None = None
    metric_version: str | None = None
    settings: Settings
    problems: dict[str, list[PlannedCheckpoint]]
    entries: dict[str, str] = {}  # each problem's entry file
    repeats: int = 1
    jobs: int | None = None


class Tokens(Struct, frozen=True):
    """Disjoint counts: their sum is the total."""

    input: int = 0
    cache_read: int = 0
    cache_write: int = 0
    output: int = 0
    reasoning: int = 0

    @property
    def prompt(self) -> int:
        return self.input + self.cache_read + self.cache_write

    @property
    def completion(self) -> int:
        return self.output + self.reasoning


class Call(Struct, frozen=True, kw_only=True):
    """A line of calls.jsonl: one request to a model. Times are seconds since the epoch."""

    source: UsageSource
    completed: bool = True
    started: float | None = None
    first_byte: float | None = None
    ended: float | None = None
    model: str | None = None
    http_status: int | None = None
    context_tokens: int | None = None
    tokens: Tokens | None = None
    reported_cost_usd: float | None = None
    requested_model: str | None = None
    # What else changes the price: the part of `cache_write` kept for an hour, searches, a service tier.
    cache_write_1h: int = 0
    web_searches: int = 0
    tier: dict[str, str] = {}
    # Why the provider did not complete the call. None when it did, or when the agent hung up.
    error: str | None = None


class ToolUse(Struct, frozen=True, kw_only=True):
    id: str = ""
    name: str
    arguments: dict[str, Any] = {}
    output: str | None = None
    failed: bool | None = None


class Turn(Struct, frozen=True):
    """An item of transcript.json: a completed call, what the model said and the tools it asked for."""

    call: Call
    text: str = ""
    tools: list[ToolUse] = []


class Totals(Struct, frozen=True, kw_only=True):
    """Usage known only as a sum, for an attempt without calls.jsonl."""

    source: UsageSource
    turns: int | None = None
    tokens: Tokens | None = None
    cost_usd: float | None = None


class Activity(Struct, frozen=True, kw_only=True):
    tool_calls: int | None = None
    tool_errors: int | None = None
    repeated_calls: int | None = None
    compactions: int | None = None
    interventions: int | None = None


class Revision(Struct, frozen=True):
    """The Python files as they stood after so many turns, or with None at the end of the attempt."""

    turns: int | None
    commit: str


class Attempt(Struct, frozen=True, kw_only=True):
    """attempt.json: one go of an agent at a checkpoint. An interrupted go has a folder but no record."""

    status: Status
    detail: str = ""
    started: float | None = None
    wall_s: float | None = None
    exit_code: int | None = None
    network: Literal["none", "meter", "open"] | None = None
    commit: str | None = None
    totals: Totals | None = None
    activity: Activity = Activity()
    stops_run: bool = False  # an infra_error that every other trajectory would meet too
    # With `not_run`: the agent's own failure ended the chain, so this is unsolved and not a gap.
    forfeited: bool = False
    confidence: float | None = None  # the agent's own probability of a strict solve, if it was asked
    revisions: list[Revision] | None = None  # empty if it changed no Python file


class TestResult(Struct, frozen=True, omit_defaults=True):
    """A test is identified by the checkpoint that introduced it and its name."""

    checkpoint: int
    name: str
    group: Group
    outcome: Outcome
    seconds: float | None = None
    message: str = ""
    second_try: bool = False  # it timed out once, and this is how it ended when run again


class Grading(Struct, frozen=True, kw_only=True):
    """grade.json"""

    tests: list[TestResult]
    tests_hash: str | None = None
    seconds: float | None = None
    install_error: str | None = None
    packages: list[str] = []  # what the tree's requirements.txt resolved to
    breaches: list[str] = []  # the limits that the program or its tests were stopped at
