"""The text of a lock."""

from collections import defaultdict
from collections.abc import Iterator

from .catalog import Catalog
from .model import OldLock, Release
from .selection import Selection
from .syntax import parse_name, read_lines
from .uses import uses
from .versions import parse_version


def read_lock(path: str, disregarded: list[str]) -> OldLock:
    old = OldLock()

    def handle(words: list[str]) -> None:
        name, spelling, *_ = words
        version = parse_version(spelling)
        if parse_name(name) not in disregarded:
            old.versions.setdefault(name, set()).add(version)

    read_lines(path, handle)
    return old


def format_lock(selection: Selection, catalog: Catalog) -> Iterator[str]:
    users: dict[Release, set[str]] = defaultdict(set)
    for owner in selection.levels:
        for use in uses(owner, selection, catalog):
            users[use.used].add(owner.name)
    for release in sorted(users, key=lambda release: (release.name, release.version)):
        lists = {"via": sorted(users[release]), "with": sorted(selection.features[release])}
        words = [f"{key}={','.join(names)}" for key, names in lists.items() if names]
        yield " ".join([release.name, release.spelling, *words])
