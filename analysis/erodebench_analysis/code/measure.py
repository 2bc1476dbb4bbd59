"""Measure a folder, a commit or many commits."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

import msgspec

from erodebench_analysis.code.cache import Cache, key_of
from erodebench_analysis.code.facts import Facts
from erodebench_analysis.code.findings import Evidence
from erodebench_analysis.code.parsing import Parser
from erodebench_analysis.code.results import METRIC_VERSION, File, Function, Measurement, Profile, Scores
from erodebench_analysis.code.roles import Roles
from erodebench_analysis.code.scbench_files import ScbenchRoles, last_of_each_name
from erodebench_analysis.code.scoring import Scoring, share
from erodebench_analysis.code.sources import ClosedFolder, Tree, folder_tree
from erodebench_analysis.errors import InputError, did_you_mean

COMMITS_AT_ONCE = 40

_COMMIT_ID = re.compile("[0-9a-f]{40}|[0-9a-f]{64}")


def measure_path(
    path: Path | str,
    *,
    profile: Profile = "erodebench",
    exclude: Sequence[str] = (),
    cache: bool = True,
    entry: str | None = None,
) -> Measurement:
    """Measure a folder or one file. `entry` and all that it loads are always implementation."""
    return _Measurer(profile, exclude, cache, entry).measure(folder_tree(Path(path)))


def measure_commit(
    repo: Path | str,
    rev: str,
    *,
    profile: Profile = "erodebench",
    exclude: Sequence[str] = (),
    cache: bool = True,
    entry: str | None = None,
) -> Measurement:
    """Measure a commit of a bare or ordinary repository."""
    from erodebench_analysis.code.repository import Repository

    with Repository(Path(repo)) as repository:
        return _Measurer(profile, exclude, cache, entry).measure(repository.tree(repository.resolve(rev)))


def score_commits(
    repo: Path | str,
    commits: Sequence[str],
    *,
    profile: Profile = "erodebench",
    exclude: Sequence[str] = (),
    cache: bool = True,
    entry: str | None = None,
) -> list[Scores]:
    """The scores of each commit. Commits given by full id and scored before need neither git nor a parse."""
    measurer = _Measurer(profile, exclude, cache, entry)
    scores = {rev: known for rev in commits if (known := measurer.recall(rev))}
    if unknown := [rev for rev in dict.fromkeys(commits) if rev not in scores]:
        scores.update(zip(unknown, measurer.score_commits(Path(repo), unknown), strict=True))
    return [scores[rev] for rev in commits]


class _Measurer:
    def __init__(self, profile: Profile, exclude: Sequence[str], cache: bool, entry: str | None) -> None:
        if profile not in get_args(Profile):
            raise InputError(f"There is no profile {profile!r}. {did_you_mean(profile, get_args(Profile))}")
        self._profile = profile
        self._exclude = [exclude] if isinstance(exclude, str) else list(exclude)
        self._entry = entry
        self._parser = Parser(cache)
        self._scores = Cache(Scores, cache)
        self._settings = repr((profile, sorted(self._exclude), entry)).encode()

    def measure(self, tree: Tree) -> Measurement:
        roles = self._roles(tree)
        self._parser.parse(tree[path] for path in roles.having("implementation") + roles.having("test"))
        scoring = self._scoring(roles)
        scores = scoring.scores()
        evidence = Evidence(scoring, tree, roles.having("test"))
        return Measurement(
            **msgspec.structs.asdict(scores),
            metric_version=METRIC_VERSION,
            profile=self._profile,
            unused_share=share(
                evidence.unused_tokens(), sum(facts.tokens for facts in scoring.files.values())
            ),
            tests=Scoring(_facts(roles, "test")).scores(),
            files=[_file(path, roles) for path in tree],
            functions=_functions(scoring),
            findings=evidence.findings(),
        )

    def recall(self, rev: str) -> Scores | None:
        return self._scores.get(key_of(rev.encode(), self._settings)) if _COMMIT_ID.fullmatch(rev) else None

    def score_commits(self, repo: Path, revs: list[str]) -> list[Scores]:
        """The files of many commits are parsed together, which keeps all cores busy."""
        from erodebench_analysis.code.repository import Repository

        scores = []
        with Repository(repo) as repository:
            for start in range(0, len(revs), COMMITS_AT_ONCE):
                batch = revs[start : start + COMMITS_AT_ONCE]
                commits = [rev if _COMMIT_ID.fullmatch(rev) else repository.resolve(rev) for rev in batch]
                trees = [self._roles(tree) for tree in repository.trees(commits)]
                self._parser.parse(one.tree[path] for one in trees for path in one.having("implementation"))
                for commit, roles in zip(commits, trees, strict=True):
                    scores.append(self._scoring(roles).scores())
                    self._scores.put(key_of(commit.encode(), self._settings), scores[-1])
        return scores

    def _roles(self, tree: Tree) -> Roles:
        if self._profile == "scbench":
            return ScbenchRoles(tree, self._exclude)
        return Roles(tree, self._exclude, self._entry)

    def _scoring(self, roles: Roles) -> Scoring:
        roles.settle(self._parser)
        files = _facts(roles, "implementation")
        return Scoring(files, last_of_each_name(files, roles.tree) if self._profile == "scbench" else None)


def _facts(roles: Roles, role: str) -> dict[str, Facts]:
    return {path: facts for path in roles.having(role) if (facts := roles.tree[path].facts)}


def _file(path: str, roles: Roles) -> File:
    source, claim = roles.tree[path], roles.claims[path]
    if source.problem and (claim.role in ("implementation", "test") or isinstance(source, ClosedFolder)):
        return File(path, "unreadable", source.problem, source.language, None)
    return File(path, claim.role, claim.reason, source.language, source.facts.sloc if source.facts else None)


def _functions(scoring: Scoring) -> list[Function]:
    functions = [
        Function(path, **msgspec.structs.asdict(unit), mass=unit.mass, heavy=unit.heavy)
        for path, unit in scoring.units
    ]
    return sorted(functions, key=lambda function: (not function.heavy, -function.mass))
