"""Reading an index and a manifest."""

from .model import MANIFEST, Release, Rule
from .syntax import parse_name, read_lines
from .versions import Version, parse_range, parse_version


def new_release(name: str, spelling: str) -> Release:
    return Release(name, spelling, parse_version(spelling))


def add_rule(owner: Release, words: list[str]) -> None:
    match words:
        case ["tool", *_] if owner.name == MANIFEST:
            raise ValueError("only a release can have this rule")
        case ["needs" | "wants" | "tool" | "avoids" as kind, name, versions]:
            owner.rules.append(Rule(kind, parse_name(name), parse_range(versions)))
        case _:
            raise ValueError("expected a rule")


def read_manifest(path: str) -> Release:
    manifest = new_release(MANIFEST, "0")
    read_lines(path, lambda words: add_rule(manifest, words))
    return manifest


def read_index(path: str) -> list[Release]:
    releases: dict[tuple[str, Version], Release] = {}

    def handle(words: list[str]) -> None:
        match words:
            case ["release", name, spelling]:
                release = new_release(parse_name(name), spelling)
                if releases.setdefault((name, release.version), release) is not release:
                    raise ValueError("this version is already listed")
            case _ if releases:
                add_rule(next(reversed(releases.values())), words)
            case _:
                raise ValueError("expected a release")

    read_lines(path, handle)
    return list(releases.values())
