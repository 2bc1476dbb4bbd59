"""The role that a file's name or first lines claim for it."""

import re
from typing import NamedTuple

from erodebench_analysis.code.paths import basename
from erodebench_analysis.code.results import Role
from erodebench_analysis.code.sources import Source


class Claim(NamedTuple):
    """A firm claim has evidence that someone else wrote the file, and holds even if the file is imported."""

    role: Role
    reason: str = ""
    firm: bool = False


IMPLEMENTATION = Claim("implementation")
OTHER = Claim("other", firm=True)
EXCLUDED = Claim("excluded", "by request", firm=True)
NAMED_AS_TEST = Claim("test", "named as a test")
SAYS_GENERATED = Claim("generated", "its header says so")

_TEST_FILE = re.compile(
    r"(tests?|conftest|run[-_]?tests?|tests?_.*|.*_tests?|.*\.(test|spec))\.\w+|.*Tests?\.java"
)
_SUPPORT_FILES = {"setup.py", "noxfile.py", "fabfile.py", "pavement.py", "gruntfile.js", "gulpfile.js"}
_COPIED_FILES = {"six.py", "versioneer.py", "ez_setup.py", "distribute_setup.py", "get-pip.py"}
_COPIED_FILES |= {"argparse.py", "appdirs.py", "odict.py", "ordereddict.py", "virtualenv.py"}
_GENERATED_FILE = re.compile(r".*(_pb2(_grpc)?\.py|\.pb\.(go|cc|h)|[.-](min|bundle)\.js)")
_MIGRATION = re.compile(r"(^|/)(\w*migrations/\d+|(migrations|alembic)/versions/)[^/]*\.py$")

_GENERATED_HEADER = re.compile(
    rb"^(\W*(@generated|(auto-?|automatically )generated\b)"
    rb"|(#|//|/\*)\W*(code |file )?generated (by|from|with)\b"
    rb"|\W*this (file|code|module) (is|was|has been) (auto-?|automatically |machine.)?generated)",
    re.IGNORECASE | re.MULTILINE,
)
_HEADER_LINES = 20
_CREDIT = re.compile(rb"copyright|licen[cs]e|__author__", re.IGNORECASE)
_LIBRARY_BANNER = re.compile(rb"\A\s*/\*!|@license|\bv?\d+\.\d+\.\d+\b[\s\S]*\b(MIT|BSD)\b")
_LIBRARY_NAME = re.compile(r"(jquery|bootstrap)\b|.*[-.](v\d+|\d+\.\d+)[.\d]*\.js$")
_MINIFIED = re.compile(rb"^.{1000}", re.MULTILINE)


def by_name(path: str, source: Source) -> Claim | None:
    name = basename(path)
    if _TEST_FILE.fullmatch(name):
        return NAMED_AS_TEST
    if name.lower() in _SUPPORT_FILES:
        return Claim("support", "a build script")
    if name in _COPIED_FILES:
        return Claim("vendored", "a well-known copied module", firm=gives_credit(source))
    if name == "_version.py" and b"python-versioneer" in source.head():
        return Claim("generated", "versioneer's output", firm=True)
    if _GENERATED_FILE.fullmatch(name):
        return Claim("generated", "a compiler's output", firm=b"protocol" in source.head().lower())
    return Claim("generated", "a database migration") if _MIGRATION.search(path) else None


def by_header(path: str, source: Source, may_be_library: bool) -> Claim | None:
    head = b"\n".join(source.head().split(b"\n", _HEADER_LINES)[:_HEADER_LINES])
    if b"enerated" in head.lower() and _GENERATED_HEADER.search(head):
        return SAYS_GENERATED
    if source.language != "javascript":
        return None
    if may_be_library and (_LIBRARY_BANNER.search(head) or _LIBRARY_NAME.match(basename(path))):
        return Claim("vendored", "a browser library", firm=True)
    return Claim("generated", "minified") if _MINIFIED.search(head) else None


def gives_credit(source: Source) -> bool:
    return source.language is not None and _CREDIT.search(source.head()) is not None
