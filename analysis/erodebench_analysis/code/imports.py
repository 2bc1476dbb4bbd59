"""What a file loads, written as paths.

`./x` and `../x` start at the file's folder and `x` at a source root. `x/*` is every module in a folder.
"""

import re
from collections.abc import Iterator
from operator import itemgetter

from tree_sitter import Node

from erodebench_analysis.code.tokens import STRING
from erodebench_analysis.code.walk import Walk

_LOADERS = {b"import_module", b"__import__", b"run_path", b"run_module", b"spec_from_file_location"}
_LOADERS |= {b"SourceFileLoader", b"exec", b"execfile", b"executable"}
_SEARCH_PATH = re.compile(rb"^[^#\n]*\b(sys\.path\b|addsitedir\()", re.MULTILINE)
_PATH = re.compile(rb"[\w./-]{1,200}")
_SPECIFIER = re.compile(rb"""(?:\bfrom|\bimport|\brequire|#[ \t]*include)[ \t(]*["']([^"'\n]+)["']""")


def imports_of(walk: Walk) -> tuple[list[str], list[str]]:
    """What the file loads, and the names of folders in which it may make Python look for modules.

    In a file that loads code at run time, any string that looks like a module or a folder may be one.
    """
    if walk.grammar.name != "python":
        return sorted({name.decode(errors="replace") for name in _SPECIFIER.findall(walk.source)}), []
    modules = {module for node in walk.seen["import"] for module in _modules(node)}
    has_loader = _has_loader(walk)
    strings = _path_like_strings(walk) if has_loader or _changes_search_path(walk.source) else set()
    if has_loader:
        modules.update(filter(None, map(_loaded_by_name, strings)))
    return sorted(modules), sorted({string.rstrip("/").rpartition("/")[2] for string in strings})


def _modules(statement: Node) -> Iterator[str]:
    origin = statement.child_by_field_name("module_name")
    prefix = f"{_as_path(_text(origin))}/" if origin else ""
    if origin:
        yield prefix.rstrip("/")
    for name in statement.children_by_field_name("name"):
        yield prefix + _as_path(_text(name.child_by_field_name("name") or name))


def _text(node: Node) -> str:
    return "".join((node.text or b"").decode(errors="replace").split())


def _as_path(dotted: str) -> str:
    rest = dotted.lstrip(".")
    levels = len(dotted) - len(rest)
    start = ["."] + [".."] * (levels - 1) if levels else []
    return "/".join([*start, rest.replace(".", "/")]).rstrip("/")


def _has_loader(walk: Walk) -> bool:
    in_text = {name for name in _LOADERS if name in walk.source}
    return bool(in_text) and not in_text.isdisjoint(map(itemgetter(1), walk.tokens))


def _changes_search_path(source: bytes) -> bool:
    return (b"sys.path" in source or b"addsitedir" in source) and bool(_SEARCH_PATH.search(source))


def _path_like_strings(walk: Walk) -> set[str]:
    return {text.decode() for kind, text, _ in walk.tokens if kind == STRING and _PATH.fullmatch(text)}


def _loaded_by_name(string: str) -> str | None:
    if string.endswith(".py"):
        return None if string in ("__init__.py", "setup.py", "conftest.py") else string.lstrip("./")
    if "." not in string.lstrip(".") or "/" in string:
        return None
    return f"{_as_path(string)}/*" if string.endswith(".") else _as_path(string)
