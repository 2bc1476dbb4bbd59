"""What each command reads and prints."""

from argparse import Namespace
from typing import NamedTuple

from mending.apply import apply
from mending.compose import Composer
from mending.fits import Leeway
from mending.folderapply import FolderPatch
from mending.foldercompose import compose_sections
from mending.folderdiff import diff_folders
from mending.hunks import Context, diff
from mending.invert import invert_hunks, invert_sections
from mending.markers import format_merge, marker_length
from mending.matching import Matcher
from mending.merge import Merge
from mending.patchfile import format_hunks, parse_hunks
from mending.sections import format_sections, is_folder_patch, parse_sections
from mending.text import MendError, read_lines, read_patch, split_lines
from mending.tree import Tree


class Reply(NamedTuple):
    code: int
    out: str
    err: str = ""


def _context(args: Namespace) -> Context:
    return Context(args.context, args.unique)


def _label(number: int, args: Namespace) -> str:
    return f"patch {number}: " if len(args.patches) > 1 else ""


def run_diff(args: Namespace) -> Reply:
    if args.old.is_dir() and args.new.is_dir():
        patch = format_sections(diff_folders(args.old, args.new, _context(args), Matcher(args.ignore)))
    else:
        patch = format_hunks(
            diff(read_lines(args.old), read_lines(args.new), _context(args), Matcher(args.ignore))
        )
    return Reply(1 if patch else 0, patch)


def _apply_to_folder(args: Namespace) -> Reply:
    if args.partial or args.rejects:
        raise MendError("--partial and --rejects need a single file")
    patches = [parse_sections(read_patch(path)) for path in args.patches]
    tree = Tree(args.target)
    report = ""
    for number, sections in enumerate(patches, start=1):
        patch = FolderPatch(tree, sections, Leeway(args.fuzz, args.resume), Matcher(args.ignore))
        report += "".join(_label(number, args) + note for note in patch.notes())
        if not patch.complete:
            return Reply(1, "", report)
        patch.stage()
    tree.commit()
    return Reply(0, "", report)


def run_apply(args: Namespace) -> Reply:
    if args.target.is_dir():
        return _apply_to_folder(args)
    patches = [parse_hunks(read_patch(path)) for path in args.patches]
    lines = read_lines(args.target)
    report = ""
    for number, hunks in enumerate(patches, start=1):
        applied = apply(lines, hunks, Leeway(args.fuzz, args.resume), Matcher(args.ignore))
        report += "".join(_label(number, args) + note for note in applied.notes)
        if not applied.complete:
            break
        lines = split_lines(applied.text)
    if args.rejects:
        args.rejects.write_bytes(format_hunks(applied.rejects).encode())
    text = applied.text if applied.complete or args.partial else ""
    return Reply(0 if applied.complete else 1, text, report)


def run_merge(args: Namespace) -> Reply:
    base, ours, theirs = map(read_lines, (args.base, args.ours, args.theirs))
    merge = Merge(base, ours, theirs, Matcher(args.ignore))
    text = format_merge(merge, args.prefer, marker_length(base + ours + theirs))
    return Reply(1 if merge.conflicts and not args.prefer else 0, text)


def run_invert(args: Namespace) -> Reply:
    text = read_patch(args.patch)
    if is_folder_patch(text):
        return Reply(0, format_sections(invert_sections(parse_sections(text))))
    return Reply(0, format_hunks(invert_hunks(parse_hunks(text))))


def run_compose(args: Namespace) -> Reply:
    first, second = read_patch(args.first), read_patch(args.second)
    composer = Composer(_context(args), Matcher(args.ignore))
    if is_folder_patch(first) or is_folder_patch(second):
        return Reply(
            0, format_sections(compose_sections(parse_sections(first), parse_sections(second), composer))
        )
    return Reply(0, format_hunks(composer.compose(parse_hunks(first), parse_hunks(second))))
