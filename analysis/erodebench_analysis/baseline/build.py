"""Measuring a manifest's repositories: in parallel, resuming, and past those that fail."""

import hashlib
import shutil
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from pathlib import Path

import msgspec

from erodebench_analysis.baseline.manifest import Entry, Manifest, Rule, write_manifest
from erodebench_analysis.baseline.sampling import eligible_commits, git, require_sources, spread
from erodebench_analysis.baseline.table import DIGITS, Repository, Sample, Table, write_table
from erodebench_analysis.code import METRIC_VERSION, repository, score_commits
from erodebench_analysis.errors import InputError
from erodebench_analysis.files import read_json, write_json

PINNED_NAME = "pinned.toml"
_PIN_DIGITS = 12


class Outcome(msgspec.Struct, frozen=True):
    """One entry's result: measured, left out by the rule (`entry.skip`), or failed."""

    entry: Entry
    repository: Repository | None = None
    failure: str | None = None

    @property
    def reason(self) -> str | None:
        return self.failure or self.entry.skip


def build(
    manifest: Manifest,
    out: Path,
    clones: Path | None = None,
    jobs: int | None = None,
    on_outcome: Callable[[Outcome], None] = lambda _: None,
) -> list[Outcome]:
    """Write the table into `out`, and a pinned manifest if any commits had to be picked.

    Finished repositories are kept in `out` until none has failed, so the same call resumes.
    """
    finished = out / ".finished"
    try:
        finished.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write to {out}: {error.strerror}. Choose another folder.") from error
    pool = ProcessPoolExecutor(jobs)
    try:
        futures = [pool.submit(_outcome, e, manifest.sampling, clones, finished) for e in manifest.repository]
        for future in as_completed(futures):
            on_outcome(future.result())
    finally:
        pool.shutdown(cancel_futures=True)
    outcomes = [future.result() for future in futures]
    _write(outcomes, manifest, out)
    if not any(outcome.failure for outcome in outcomes):
        shutil.rmtree(finished)
    return outcomes


def _write(outcomes: list[Outcome], manifest: Manifest, out: Path) -> None:
    measured = [outcome.repository for outcome in outcomes if outcome.repository]
    left_out = {outcome.entry.label: outcome.reason for outcome in outcomes if outcome.reason}
    if measured:
        write_table(out, Table(METRIC_VERSION, measured, left_out))
    pinned = Manifest([outcome.entry for outcome in outcomes], manifest.sampling)
    if pinned != manifest:
        write_manifest(out / PINNED_NAME, pinned)


def _outcome(entry: Entry, rule: Rule, clones: Path | None, finished: Path) -> Outcome:
    if entry.skip:
        return Outcome(entry)
    saved = finished / hashlib.sha256(msgspec.json.encode([entry, rule, METRIC_VERSION])).hexdigest()
    if saved.exists():
        return read_json(saved, Outcome)
    try:
        with _clone(entry, clones) as repo:
            outcome = _measure(entry, rule, repo)
    except Exception as error:  # whatever one repository does, the others are still measured
        return Outcome(entry, failure=" ".join(str(error).split()) or type(error).__name__)
    write_json(saved, outcome)
    return outcome


@contextmanager
def _clone(entry: Entry, clones: Path | None) -> Iterator[Path]:
    if not entry.is_remote:
        yield Path(entry.url)
    elif clones and (clones / entry.label).exists():
        yield clones / entry.label
    else:
        with tempfile.TemporaryDirectory(prefix="erodebench-") as folder:
            git(Path(folder), "clone", "--quiet", "--bare", "--single-branch", "--", entry.url, ".")
            yield Path(folder)


def _measure(entry: Entry, rule: Rule, repo: Path) -> Outcome:
    _require_whole_history(repo)
    if not entry.commits:
        entry = _pinned(entry, rule, repo)
    if entry.skip:
        return Outcome(entry)
    samples = _samples(repo, entry)
    authors = {
        email.lower() for email in git(repo, "rev-list", "--format=%ae", samples[-1].commit, "--")[1::2]
    }
    return Outcome(entry, Repository(entry.label, entry.kind, len(authors), samples))


def _require_whole_history(repo: Path) -> None:
    if any(git(repo, "rev-parse", "--show-prefix")):
        raise InputError(f"{repo} is a folder inside a git repository. Give the top of a clone.")
    if not git(repo, "rev-list", "--all", "--max-count=1"):
        raise InputError("The repository has no commits. Remove it from the manifest.")
    if git(repo, "rev-parse", "--is-shallow-repository") == ["true"]:
        raise InputError("The clone is shallow. Run `git fetch --unshallow` in it.")


def _pinned(entry: Entry, rule: Rule, repo: Path) -> Entry:
    eligible = eligible_commits(repo, rule)
    if len(eligible) < rule.min_commits:
        reason = f"{len(eligible)} eligible commits change {' or '.join(rule.suffixes)} files"
        return msgspec.structs.replace(entry, skip=f"{reason}; the rule asks for {rule.min_commits}")
    chosen = spread([size for _, size in eligible])
    return msgspec.structs.replace(entry, commits=[eligible[index][0][:_PIN_DIGITS] for index in chosen])


def _samples(repo: Path, entry: Entry) -> list[Sample]:
    with repository.Repository(repo) as clone:
        dates = clone.dates("--no-walk=unsorted", *entry.commits)
    require_sources(repo, dates)
    ours = score_commits(repo, list(dates), exclude=entry.exclude)
    theirs = score_commits(repo, list(dates), profile="scbench")
    return [
        Sample(commit, date, a.sloc, _short(a.erosion), _short(a.verbosity), b.sloc, _short(b.erosion))
        for (commit, date), a, b in zip(dates.items(), ours, theirs, strict=True)
    ]


def _short(score: float | None) -> float | None:
    return None if score is None else round(score, DIGITS)
