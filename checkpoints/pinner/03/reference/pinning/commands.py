"""The commands, each giving the lines that it prints."""

from argparse import Namespace
from collections.abc import Iterator

from .catalog import Catalog
from .lockfile import format_lock, read_lock
from .model import OldLock, Rule
from .reader import read_index, read_manifest
from .resolve import resolve, upgrade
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
    upgrade(catalog, manifest, options.upgrade)
    return format_lock(resolve(catalog, manifest), catalog)
