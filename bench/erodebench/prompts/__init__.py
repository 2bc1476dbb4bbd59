"""The text that an agent is given."""

from collections.abc import Sequence
from pathlib import Path
from string import Template

from msgspec.structs import replace

from erodebench.prompts import confidence
from erodebench.suites import Checkpoint, Problem
from erodebench_analysis.errors import InputError, did_you_mean
from erodebench_analysis.files import read_text
from erodebench_analysis.records import Settings

MAX_TEMPLATE_CHARACTERS = 100_000
PLACEHOLDERS = ("spec", "entry", "packages", "confidence")
_BUNDLED = Path(__file__).parent
_STANDARD_LIBRARY = "Use only Python's standard library."
_ANY_PACKAGE = (
    "List the packages that it needs in `requirements.txt`: only those are installed when it is tested."
)
_SEVERAL_SPECS = (
    "The specification has {} parts, oldest first. All of them apply. Where two disagree, the later holds."
)


def choose(settings: Settings, prompt: str) -> Settings:
    """A user's template is kept in the settings, so that editing its file cannot change a run."""
    names = [file.stem for file in _BUNDLED.glob("*.md")]
    if prompt.lower() in names:
        return replace(settings, prompt=prompt.lower())
    file = Path(prompt).expanduser()
    if not file.suffix and not file.is_file():
        raise InputError(f"Unknown prompt {prompt!r}. {did_you_mean(prompt, names)} Or give a template file.")
    return replace(settings, prompt=file.name, prompt_template=_read_template(file))


def template(settings: Settings) -> str:
    return settings.prompt_template or read_text(_BUNDLED / f"{settings.prompt}.md")


def asks_confidence(settings: Settings) -> bool:
    return "confidence" in Template(template(settings)).get_identifiers()


def render(settings: Settings, problem: Problem, checkpoint: Checkpoint) -> str:
    with_earlier = settings.earlier_specs or settings.start_from == "scratch"
    return Template(template(settings)).substitute(
        spec=_joined(problem.checkpoints[: checkpoint.number] if with_earlier else [checkpoint]),
        entry=problem.entry,
        packages=_ANY_PACKAGE if problem.needs_packages else _STANDARD_LIBRARY,
        confidence=confidence.QUESTION,
    )


def _joined(shown: Sequence[Checkpoint]) -> str:
    if len(shown) == 1:
        return shown[0].spec
    parts = [f"===== Part {checkpoint.number} =====\n\n{checkpoint.spec}" for checkpoint in shown]
    return "\n\n".join([_SEVERAL_SPECS.format(len(shown)), *parts])


def _read_template(file: Path) -> str:
    text = read_text(file)
    if len(text) > MAX_TEMPLATE_CHARACTERS:
        raise InputError(f"{file} has over {MAX_TEMPLATE_CHARACTERS:,} characters. Shorten it.")
    if not Template(text).is_valid():
        raise InputError(f"{file} has a $ that starts no placeholder. Write $$ for a dollar sign.")
    used = set(Template(text).get_identifiers())
    for name in sorted(used.difference(PLACEHOLDERS)):
        remedy = f"{did_you_mean(name, PLACEHOLDERS)} Write $$ for a dollar sign."
        raise InputError(f"{file}: unknown placeholder ${name}. {remedy}")
    if "spec" not in used:
        raise InputError(f"{file} never shows the specification. Put $spec in it.")
    return text.rstrip() + "\n"  # Editors change the last line ends, which must not make it another prompt.
