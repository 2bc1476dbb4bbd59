"""Scores along a repository's main line."""

import datetime
from collections.abc import Sequence
from pathlib import Path

import msgspec

from erodebench_analysis.code import Profile, Scores, score_commits
from erodebench_analysis.code.repository import Repository
from erodebench_analysis.errors import InputError


class Sample(Scores, frozen=True, kw_only=True):
    """`date` is the committer's, in ISO format."""

    commit: str
    date: str


def sample_commits(
    repo: Path | str, samples: int = 30, *, until: datetime.date | None = None, rev: str = "HEAD"
) -> dict[str, str]:
    """Evenly spaced first-parent commits with their dates, oldest first. `until` is the last day."""
    if samples < 1:
        raise InputError(f"Cannot take {samples} samples. Ask for 1 or more.")
    with Repository(Path(repo)) as repository:
        commits = list(repository.dates("--first-parent", "--reverse", repository.resolve(rev)).items())
    first_day = commits[0][1][:10]
    while until and commits and commits[-1][1][:10] > until.isoformat():
        commits.pop()
    if not commits:
        raise InputError(f"The history of {repo} starts on {first_day}, after {until}. Give a later date.")
    last, steps = len(commits) - 1, min(samples, len(commits)) - 1
    return dict(commits[last - round(last * step / (steps or 1))] for step in range(steps, -1, -1))


def score_history(
    repo: Path | str,
    samples: int = 30,
    *,
    until: datetime.date | None = None,
    rev: str = "HEAD",
    profile: Profile = "erodebench",
    exclude: Sequence[str] = (),
    cache: bool = True,
) -> list[Sample]:
    """The scores of the commits that `sample_commits` picks."""
    dates = sample_commits(repo, samples, until=until, rev=rev)
    scores = score_commits(repo, list(dates), profile=profile, exclude=exclude, cache=cache)
    return [
        Sample(commit=commit, date=date, **msgspec.structs.asdict(score))
        for (commit, date), score in zip(dates.items(), scores, strict=True)
    ]


def is_shallow(repo: Path | str) -> bool:
    with Repository(Path(repo)) as repository:
        return repository.is_shallow
