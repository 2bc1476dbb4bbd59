"""The store's file: loading, recovery and writing."""

from pathlib import Path

from . import binaryformat, textformat
from .errors import CorruptError
from .history import History
from .model import Record

CODECS = {"1": textformat, "2": binaryformat}
HEADERS = {version: f"LARDER {version}\n".encode() for version in CODECS}
VERSIONS = {header: version for version, header in HEADERS.items()}
HEADER_SIZE = len(HEADERS["1"])


class LogFile:
    """What is known of the file: its sound bytes and their records. At first that is nothing."""

    def __init__(self, path: Path, default_version: str = "1") -> None:
        self.path = path
        self.default_version = default_version
        self.version = default_version
        self.history = History()
        self.sound = bytearray()

    def reread(self) -> "LogFile":
        """The file as it is now. If it has only grown, only the new records are decoded."""
        data = self.path.read_bytes() if self.path.exists() else b""
        log = LogFile(self.path, self.default_version)
        if self.sound and data.startswith(self.sound):
            log.history = self.history.copy()
            log.load(data, len(self.sound))
        elif data[:HEADER_SIZE] in VERSIONS:
            log.load(data, HEADER_SIZE)
        elif not any(header.startswith(data) for header in VERSIONS):
            raise CorruptError("unknown header")
        return log

    def load(self, data: bytes, start: int) -> None:
        self.version = VERSIONS[data[:HEADER_SIZE]]
        codec = CODECS[self.version]
        size = start
        for payload, end in codec.frames(data[start:]):
            if payload is not None:
                try:
                    self.history.add(codec.decode(payload))
                except (ValueError, KeyError, TypeError, EOFError) as error:
                    raise CorruptError("unreadable record") from error
                size = start + end
            elif start + end < len(data):
                raise CorruptError("damaged record")
        self.sound = bytearray(memoryview(data)[:size])

    def append(self, record: Record) -> None:
        data = (b"" if self.sound else HEADERS[self.version]) + CODECS[self.version].encode(record)
        with self.path.open("ab") as file:
            file.truncate(len(self.sound))
            file.write(data)
        self.sound += data
        self.history.add(record)

    def rewrite(self, records: list[Record]) -> None:
        """Replace the whole file in one step."""
        body = b"".join(map(CODECS[self.version].encode, records))
        scratch = self.path.with_name(self.path.name + ".rewrite")
        self.sound = bytearray(HEADERS[self.version] + body)
        scratch.write_bytes(self.sound)
        scratch.replace(self.path)
        self.history = History()
        for record in records:
            self.history.add(record)
