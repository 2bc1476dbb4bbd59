"""erodebench baseline show | build"""

import itertools
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from erodebench.cli import new_app
from erodebench.cli.output import JsonFlag, note, plain, print_json, print_table
from erodebench_analysis import wording
from erodebench_analysis.baseline import METRICS, Baseline
from erodebench_analysis.baseline.build import PINNED_NAME, Outcome, build
from erodebench_analysis.baseline.manifest import read_manifest
from erodebench_analysis.baseline.summary import Figure, Summary, summarize
from erodebench_analysis.baseline.table import SHIPPED, Repository, Sample, read_table
from erodebench_analysis.code import Profile
from erodebench_analysis.wording import Style, several

app = new_app("Show or build the human baseline. Example: erodebench baseline show")

_LEGEND = """\
A size stands for the doubling around it. Each repository counts once. Brackets hold 95% intervals.
Drift is the median slope per doubling of size. A history rises if its last score is above its first."""


@app.command()
def show(
    path: Annotated[Path | None, typer.Option("--baseline", help="Default: the shipped one.")] = None,
    profile: Annotated[Profile, typer.Option(help="`scbench`: SlopCodeBench's erosion.")] = "erodebench",
    as_json: JsonFlag = False,
) -> None:
    """Show human scores by size, and how they drift.

    Example: erodebench baseline show --profile scbench
    """
    table = read_table(path or SHIPPED)
    baseline = Baseline(table.repositories)
    summaries = {name: summarize(baseline, metric) for name, metric in METRICS[profile].items()}
    if as_json:
        repositories = [_as_json(repository, profile) for repository in table.repositories]
        print_json(
            msgspec.structs.asdict(table) | summaries | {"profile": profile, "repositories": repositories}
        )
        return
    samples = sum(len(repository.samples) for repository in table.repositories)
    print(f"Repositories: {len(table.repositories)}. Samples: {samples:,}.")
    print(f"Metric version: {table.metric_version}.")
    for name, summary in summaries.items():
        _print_summary(name.capitalize(), summary)
    print(f"\n{_LEGEND}")
    for repository, reason in table.left_out.items():
        print(plain(f"Left out {repository}: {reason}"))


@app.command("build")
def build_command(
    out: Annotated[Path, typer.Option(help="The folder to write. The same folder resumes.")],
    manifest: Annotated[Path | None, typer.Argument(help="A TOML file. Default: the shipped one.")] = None,
    clones: Annotated[
        Path | None,
        typer.Option(exists=True, file_okay=False, help="Use the clones in DIRECTORY/OWNER/NAME."),
    ] = None,
    only: Annotated[str | None, typer.Option(metavar="A,B", help="Default: every repository.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Default: one for each core.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Measure the git histories that a manifest lists.

    A manifest has a [[repository]] table for each, with `url = "URL or path"`.

    Example: erodebench baseline build ours.toml --out our-baseline
    """
    names = [name.strip() for name in (only or "").split(",") if name.strip()]
    plan = read_manifest(manifest or SHIPPED / "manifest.toml", names)
    counter = itertools.count(1)

    def report(outcome: Outcome) -> None:
        result = outcome.reason or several(len(outcome.entry.commits), "sample")
        note(plain(f"{next(counter)}/{len(plan.repository)} {outcome.entry.label}: {result}"))

    _print_outcomes(build(plan, out, clones, jobs, report), out, as_json)


def _print_outcomes(outcomes: list[Outcome], out: Path, as_json: bool) -> None:
    measured = [outcome.entry.label for outcome in outcomes if outcome.repository]
    failed = {outcome.entry.label: outcome.failure for outcome in outcomes if outcome.failure}
    if as_json:
        skipped = {outcome.entry.label: outcome.entry.skip for outcome in outcomes if outcome.entry.skip}
        print_json({"out": out, "measured": measured, "skipped": skipped, "failed": failed})
    else:
        print(f"Measured {len(measured)} of {len(outcomes)}.")
    _advise(out, measured, list(failed))
    raise typer.Exit(1 if failed or not measured else 0)


def _advise(out: Path, measured: list[str], failed: list[str]) -> None:
    if measured:
        note(f"Use --baseline {out}")
    if (out / PINNED_NAME).exists():
        note(f"{out / PINNED_NAME} lists the commits; build from it to get the same rows again.")
    if failed:
        note(plain(f"Failed: {wording.listing(failed)}. Run the same command again to retry only those."))


def _as_json(repository: Repository, profile: Profile) -> dict[str, object]:
    def row(sample: Sample) -> dict[str, object]:
        scores = {"sloc": sample.sloc, "erosion": sample.erosion, "verbosity": sample.verbosity}
        if profile == "scbench":
            scores = {"sloc": sample.scbench_sloc, "erosion": sample.scbench_erosion, "verbosity": None}
        return {"commit": sample.commit, "date": sample.date, **scores}

    return msgspec.structs.asdict(repository) | {"samples": list(map(row, repository.samples))}


def _print_summary(title: str, summary: Summary) -> None:
    bands = [
        [
            f"{band.sloc:,} lines",
            str(band.repositories),
            *map(wording.score, (band.p10, band.p25, band.p50, band.p75, band.p90)),
            wording.interval(summary.median_ci[band.sloc], wording.score),
        ]
        for band in summary.bands
    ]
    trends = [
        [
            name,
            str(trend.level.repositories),
            _figure(trend.level, wording.score),
            _figure(trend.last, wording.score),
            _figure(trend.drift, wording.slope),
            _figure(trend.rising, "{:.0%}".format),
        ]
        for name, trend in summary.trends.items()
    ]
    print()
    print_table([title, "Repos", "p10", "p25", "p50", "p75", "p90", "p50 interval"], bands)
    print()
    print_table([title, "Repos", "Mean", "Last sample", "Drift", "Rising"], trends)


def _figure(figure: Figure, style: Style) -> str:
    interval = f" ({wording.interval(figure.ci, style)})" if figure.ci else ""
    return wording.shown(figure.value, style) + interval
