"""A folder whose changes are held back until they are all known."""

from pathlib import Path

from mending.text import list_files, read_lines, split_lines


class Tree:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.original = list_files(root)
        self.untouched = set(self.original)
        self.written: dict[str, str] = {}

    def files(self) -> set[str]:
        return self.untouched | self.written.keys()

    def read(self, path: str) -> list[str]:
        return split_lines(self.written[path]) if path in self.written else read_lines(self.root / path)

    def replace(self, gone: set[str], texts: dict[str, str]) -> None:
        self.untouched -= gone
        self.written = {path: text for path, text in self.written.items() if path not in gone} | texts

    def commit(self) -> None:
        for path in self.original - self.untouched:
            (self.root / path).unlink()
        for folder in sorted(self.root.rglob("*"), reverse=True):
            if folder.is_dir() and not any(folder.iterdir()):
                folder.rmdir()
        for path, text in self.written.items():
            target = self.root / path
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(text.encode())
