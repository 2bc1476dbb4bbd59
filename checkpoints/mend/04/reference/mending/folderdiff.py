"""Comparing folders."""

from fractions import Fraction
from itertools import product
from pathlib import Path
from posixpath import basename

from mending.align import align
from mending.hunks import Context, diff
from mending.sections import Section
from mending.text import list_files, read_lines

Files = dict[str, list[str]]


def diff_folders(old_root: Path, new_root: Path, context: Context) -> list[Section]:
    old, new = ({path: read_lines(root / path) for path in list_files(root)} for root in (old_root, new_root))
    targets = {path: path for path in old if path in new} | _renames(old, new)
    pairs = [(path, targets.get(path, "")) for path in old]
    pairs += [("", path) for path in new.keys() - targets.values()]
    return [
        Section(source, target, diff(old.get(source, []), new.get(target, []), context))
        for source, target in pairs
    ]


def _renames(old: Files, new: Files) -> dict[str, str]:
    ranked = []
    for source, target in product(old.keys() - new.keys(), new.keys() - old.keys()):
        kept = align(old[source], new[target]).count("=")
        total = len(old[source]) + len(new[target])
        if kept and 4 * kept >= total:
            ranked.append((-Fraction(kept, total), basename(source) != basename(target), source, target))
    renames: dict[str, str] = {}
    for *_, source, target in sorted(ranked):
        if source not in renames and target not in renames.values():
            renames[source] = target
    return renames
