"""The commands, each giving the lines that it prints."""

from argparse import Namespace
from collections.abc import Iterator

from .catalog import Catalog
from .lockfile import format_lock, read_lock
from .model import OldLock, Rule
from .reader import read_index, read_manifest
from .relax import keeping, relax
from .resolve import needs_named, resolve, upgrade
from .syntax import parse_name
from .versions import parse_range


def list_releases(options: Namespace) -> Iterator[str]:
    catalog = Catalog(read_index(options.index, dict(options.set)), OldLock())
    for word in options.ranges:
        releases = catalog.meeting(Rule("needs", parse_name(options.name), parse_range(word)))
        yield " ".join(f"{release.name}={release.spelling}" for release in releases) or "-"


def lock(options: Namespace) -> Iterator[str]:
    old = read_lock(options.keep, options.upgrade) if options.keep else OldLock()
    catalog = Catalog(read_index(options.index, dict(options.set)), old)
    manifest = read_manifest(options.manifest, dict(options.set))
    upgraded = needs_named(manifest, options.upgrade)
    if options.relax:
        kept = relax(catalog, manifest, frozenset(need.place for need in upgraded))
        yield from (f"# dropped: {rule.text}" for rule in manifest.rules if rule.place not in kept)
        manifest = keeping(manifest, kept)
    upgrade(catalog, manifest, upgraded)
    yield from format_lock(resolve(catalog, manifest), catalog)
