"""Patching a folder, wholly or not at all."""

from mending.apply import Applied, apply
from mending.fits import Leeway
from mending.sections import Section, quote
from mending.tree import Tree

REJECTED = Applied("", ["rejected\n"], complete=False)


class FolderPatch:
    def __init__(self, tree: Tree, sections: list[Section], leeway: Leeway) -> None:
        self.tree, self.sections, self.leeway = tree, sections, leeway
        self.files = tree.files()
        self.untouched = self.files - {section.old for section in sections}
        self.results = [(section, self._try(section)) for section in sections]
        self.complete = all(applied.complete for _, applied in self.results)

    def notes(self) -> list[str]:
        return [
            f"{quote(section.path)}: {note}" for section, applied in self.results for note in applied.notes
        ]

    def stage(self) -> None:
        texts = {section.new: applied.text for section, applied in self.results if section.new}
        self.tree.replace(self.files - self.untouched, texts)

    def _try(self, section: Section) -> Applied:
        if (section.old and section.old not in self.files) or self._blocked(section):
            return REJECTED
        lines = self.tree.read(section.old) if section.old else []
        if section.new:
            return apply(lines, section.hunks, self.leeway)
        deleted = [line for hunk in section.hunks for sign, line in hunk.steps if sign == "-"]
        return Applied("", [], complete=True) if deleted == lines else REJECTED

    def _blocked(self, section: Section) -> bool:
        if section.new in ("", section.old):
            return False
        taken = self.untouched | {other.new for other in self.sections if other is not section}
        return any(
            f"{section.new}/".startswith(f"{path}/") or path.startswith(f"{section.new}/") for path in taken
        )
