"""Live progress of a run, on standard error: a line per checkpoint, and a bar on a terminal."""

import contextlib
import threading
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from erodebench.cli.output import plain
from erodebench.runner import Event, Trajectory
from erodebench_analysis.verdict import verdict
from erodebench_analysis.wording import several


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """The run goes on when nobody reads about it."""
        self.quiet = True


@contextlib.contextmanager
def show_progress(trajectories: Sequence[Trajectory], out: Path) -> Iterator[Callable[[Event], None]]:
    console = _Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    columns = (
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
        TextColumn("{task.description}", markup=False),
    )
    working: set[str] = set()
    one_at_a_time = threading.Lock()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        total = sum(len(trajectory.remaining()) for trajectory in trajectories)
        bar = progress.add_task("", total=total)
        with contextlib.suppress(OSError):
            console.print(plain(f"{several(total, 'checkpoint')} to do in {out}"))

        def notify(event: Event) -> None:
            repeat = event.folder.repeat
            name = f"{event.folder.problem}{f'#{repeat}' if repeat > 1 else ''} {event.checkpoint}"
            with one_at_a_time, contextlib.suppress(OSError):  # Standard error may be on a full disk.
                working.add(name)
                if event.graded or (event.fault is not None and event.retry_s is None):
                    working.remove(name)
                progress.update(bar, advance=event.graded, description=", ".join(sorted(working)[:4]))
                if outcome := _outcome(event):
                    console.print(plain(f"{name}: {outcome}"))

        yield notify


def _outcome(event: Event) -> str | None:
    if event.fault is not None:
        again = "" if event.retry_s is None else f" (trying again in {event.retry_s:.0f} s)"
        return f"infra_error: {event.fault}{again}"
    step = event.folder.checkpoint(event.checkpoint)
    grading = step.grading() if event.graded else None
    if grading is None:
        return None
    result = verdict(grading.tests)
    words = f"{'solved' if result.strict else 'not solved'}, {result.passed}/{result.total} tests"
    record = step.last_record()
    if record and record.status != "finished":
        words += f" ({record.status}: {record.detail or f'see {step.attempts()[-1].output_file}'})"
    return " ".join([words, *grading.breaches])
