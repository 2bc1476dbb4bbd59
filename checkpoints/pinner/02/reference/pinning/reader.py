"""Reading an index and a manifest."""

from .model import MANIFEST, Release
from .rules import Settings, add_rule, all_hold
from .syntax import parse_name, read_lines
from .versions import Version, parse_version


def new_release(name: str, spelling: str) -> Release:
    return Release(name, spelling, parse_version(spelling))


def describe(release: Release, words: list[str], settings: Settings) -> None:
    match words:
        case ["offers", *features] if features:
            release.offers.update(map(parse_name, features))
        case ["only", *conditions] if conditions:
            release.usable &= all_hold(conditions, settings)
        case _:
            add_rule(release, words, settings)


def read_manifest(path: str, settings: Settings) -> Release:
    manifest = new_release(MANIFEST, "0")
    read_lines(path, lambda words: add_rule(manifest, words, settings))
    return manifest


def read_index(path: str, settings: Settings) -> list[Release]:
    releases: dict[tuple[str, Version], Release] = {}

    def handle(words: list[str]) -> None:
        match words:
            case ["release", name, spelling]:
                release = new_release(parse_name(name), spelling)
                if releases.setdefault((name, release.version), release) is not release:
                    raise ValueError("this version is already listed")
            case _ if releases:
                describe(next(reversed(releases.values())), words, settings)
            case _:
                raise ValueError("expected a release")

    read_lines(path, handle)
    return [release for release in releases.values() if release.usable]
