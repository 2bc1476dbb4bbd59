"""The command line. Each command is the module of its name, and only the one called is imported."""

import gc
import importlib
import sys

import typer

from erodebench_analysis.errors import InfraError, InputError

COMMANDS = {
    "run": "Run an agent through chains of specs and grade every step.",
    "matrix": "Run agents, models, efforts, prompts and arms from one file.",
    "results": "Show one run, checkpoint by checkpoint.",
    "compare": "Rank runs, with intervals and paired differences.",
    "report": "Write an HTML page, charts and tables for runs.",
    "efficiency": "Score how cleanly, quickly and cheaply agents reach good code.",
    "cost": "Price runs and outside traces with a simulated prompt cache.",
    "route": "Estimate a cheap agent first, with a strong one on failure.",
    "grade": "Run a checkpoint's hidden tests on a tree.",
    "regrade": "Grade a run's trees again after tests have changed.",
    "import": "Turn a SlopCodeBench output folder into a run.",
    "export": "Write a run's attempts as ATIF trajectories.",
    "task": "Solve a chain by hand or with an IDE agent.",
    "measure": "Score the erosion and verbosity of a tree.",
    "history": "Score a git repository's history.",
    "gate": "Fail a change that erodes the code.",
    "baseline": "Show or build the human baseline.",
    "problems": "List, check or start problems.",
    "doctor": "Check that this machine can run benchmarks.",
}


def new_app(summary: str | None = None) -> typer.Typer:
    """The `app` of a command module."""
    return typer.Typer(
        help=summary,
        no_args_is_help=summary is not None,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )


def main() -> None:
    gc.freeze()  # What is imported by now stays, so no collection need look at it.
    name = sys.argv[1] if len(sys.argv) > 1 else "--help"
    try:
        if name in COMMANDS:
            importlib.import_module(f"{__name__}.{name}").app(sys.argv[2:], prog_name=f"erodebench {name}")
        _overview()(sys.argv[1:] or [name])
    except (InputError, InfraError) as error:
        print(f"erodebench: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)
    except (FileExistsError, IsADirectoryError, NotADirectoryError, PermissionError) as error:
        print(f"erodebench: {error}. Check the path and its permissions.", file=sys.stderr)
        sys.exit(2)
    finally:
        gc.freeze()  # Spares the collections at exit, which are a tenth of a short command's time.


def _overview() -> typer.Typer:
    app = new_app("Benchmark coding agents on their own code. Example: erodebench run --agent recorded")
    for name, summary in COMMANDS.items():
        app.command(name, help=summary)(lambda: None)
    return app
