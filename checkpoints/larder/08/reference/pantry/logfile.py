"""The store's file: loading, recovery and writing."""

from pathlib import Path

from . import textformat
from .errors import CorruptError
from .history import History
from .model import Record

HEADER = b"LARDER 1\n"


class LogFile:
    """What is known of the file: its sound bytes and their records. At first that is nothing."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.history = History()
        self.sound = bytearray()

    def reread(self) -> "LogFile":
        """The file as it is now. If it has only grown, only the new records are decoded."""
        data = self.path.read_bytes() if self.path.exists() else b""
        log = LogFile(self.path)
        if self.sound and data.startswith(self.sound):
            log.history = self.history.copy()
            log.load(data, len(self.sound))
        elif data.startswith(HEADER):
            log.load(data, len(HEADER))
        elif not HEADER.startswith(data):
            raise CorruptError("unknown header")
        return log

    def load(self, data: bytes, start: int) -> None:
        size = start
        for payload, end in textformat.frames(data[start:]):
            if payload is not None:
                try:
                    self.history.add(textformat.decode(payload))
                except (ValueError, KeyError, TypeError) as error:
                    raise CorruptError("unreadable record") from error
                size = start + end
            elif start + end < len(data):
                raise CorruptError("damaged record")
        self.sound = bytearray(memoryview(data)[:size])

    def append(self, record: Record) -> None:
        data = (b"" if self.sound else HEADER) + textformat.encode(record)
        with self.path.open("ab") as file:
            file.truncate(len(self.sound))
            file.write(data)
        self.sound += data
        self.history.add(record)

    def rewrite(self, records: list[Record]) -> None:
        """Replace the whole file in one step."""
        body = b"".join(map(textformat.encode, records))
        scratch = self.path.with_name(self.path.name + ".rewrite")
        self.sound = bytearray(HEADER + body)
        scratch.write_bytes(self.sound)
        scratch.replace(self.path)
        self.history = History()
        for record in records:
            self.history.add(record)
