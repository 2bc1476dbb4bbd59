"""What a measurement returns."""

from typing import Literal

from msgspec import Struct

METRIC_VERSION = "3"
HEAVY_ABOVE = 10

Profile = Literal["erodebench", "scbench"]
Role = Literal[
    "implementation",
    "test",
    "support",
    "vendored",
    "environment",
    "generated",
    "excluded",
    "unreadable",
    "other",
]
Category = Literal["clone", "redundant", "defensive", "unused"]


class Scores(Struct, frozen=True, kw_only=True):
    """The figures for a set of files. Shares run from 0 to 1, and are None where there is no code."""

    erosion: float | None
    verbosity: float | None
    sloc: int
    clone_lines: int
    heavy_mass: float
    mass: float
    tokens: int
    verbose_tokens: int
    clone_share: float | None
    defensive_share: float | None
    unparsed_share: float | None
    function_count: int
    heavy_count: int
    max_complexity: int | None
    max_cognitive: int | None
    max_nesting: int | None


class File(Struct, frozen=True):
    """`sloc` is None for a file that was not parsed. `reason` says what gave the file its role."""

    path: str
    role: Role
    reason: str
    language: str | None
    sloc: int | None


class Function(Struct, frozen=True):
    """A function, or a module or class body that branches."""

    path: str
    name: str
    line: int
    end_line: int
    complexity: int
    cognitive: int
    nesting: int
    size: int
    mass: float
    heavy: bool


class Finding(Struct, frozen=True):
    """A stretch of code. `tokens` counts its flagged part, and `source` holds its first lines."""

    category: Category
    rule: str
    path: str
    line: int
    end_line: int
    function: str
    tokens: int
    message: str
    source: str


class Measurement(Scores, frozen=True, kw_only=True):
    """The implementation's scores with the evidence, worst first. The tests are scored apart."""

    metric_version: str
    profile: Profile
    unused_share: float | None
    tests: Scores
    files: list[File]
    functions: list[Function]
    findings: list[Finding]
