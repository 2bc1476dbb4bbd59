"""Putting a grader together from a command's options."""

from collections.abc import Sequence
from pathlib import Path

from erodebench.environments import Environments, find_interpreter
from erodebench.grading.grader import Grader
from erodebench.sandbox import SandboxName, choose_sandbox
from erodebench.suites import BUNDLED, Suite
from erodebench_analysis.errors import InputError
from erodebench_analysis.files import cache_dir
from erodebench_analysis.layout import RunFolder
from erodebench_analysis.records import Resources


def make_grader(
    suite: Suite,
    sandbox: SandboxName = "auto",
    python: str | None = None,
    *,
    network: bool = False,
    trusted: bool = False,
    secrets: Sequence[Path] = (),
    image: str | None = None,
    resources: Resources | None = None,
) -> Grader:
    """Its sandbox hides the suites and `secrets`, even where they lie inside an interpreter or a mount."""
    hidden = [*_secret_parts(BUNDLED), *_secret_parts(suite.root), cache_dir(""), Path.home(), *secrets]
    trusted = trusted and suite.root == BUNDLED
    chosen = choose_sandbox(sandbox, hidden, trusted=trusted, image=image, resources=resources)
    packages = any(problem.needs_packages for problem in suite.problems)
    return Grader(Environments(chosen, find_interpreter(python, chosen), packages), network)


def grader_for_run(
    run: RunFolder, suite: Suite, sandbox: SandboxName, python: str | None, image: str | None
) -> Grader:
    """With the image, the limits and the version of Python that a stored run had."""
    settings = run.info.settings
    grader = make_grader(
        suite,
        sandbox,
        python,
        network=settings.grading_network,
        secrets=[run.path],
        image=image or (settings.image if sandbox in ("auto", "docker") else None),
        resources=settings.resources,
    )
    if settings.python and settings.python.split(".")[:2] != grader.environments.base.version.split(".")[:2]:
        raise InputError(f"{run.path} was run with Python {settings.python}. Give --python such a one.")
    return grader


def _secret_parts(root: Path) -> list[Path]:
    """The parts are named too, for a user who mounts the root itself."""
    parts = [root / name for name in ("checkpoints", "problems", "runs", ".git")]
    return [root, *parts, *(config.parent for config in root.glob("*/config.yaml"))]
