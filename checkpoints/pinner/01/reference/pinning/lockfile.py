"""The text of a lock."""

from collections import defaultdict
from collections.abc import Iterator

from .catalog import Catalog
from .model import Release
from .selection import Selection
from .uses import uses


def format_lock(selection: Selection, catalog: Catalog) -> Iterator[str]:
    users: dict[Release, set[str]] = defaultdict(set)
    for owner in selection.levels:
        for use in uses(owner, selection, catalog):
            users[use.used].add(owner.name)
    for release in sorted(users, key=lambda release: release.name):
        yield f"{release.name} {release.spelling} via={','.join(sorted(users[release]))}"
