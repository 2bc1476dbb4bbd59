# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import json
import zlib

import pytest


def meaning(reply):
    """A reply with JSON's freedom of spacing, escapes and member order taken out."""
    return (
        reply if reply == "OK" or reply.startswith("ERR ") else json.dumps(json.loads(reply), sort_keys=True)
    )


def steps_of(script):
    """Each line `command => reply` as a pair. A line with no arrow must answer OK."""
    lines = [line.partition("=>") for line in script.strip().split("\n")]
    return [(command.strip(), meaning(reply.strip() or "OK")) for command, _, reply in lines]


class Conversation:
    """A running larder. Calling it sends the lines of a script one by one, checking each reply."""

    def __init__(self, process):
        self.process = process

    def send(self, text):
        self.process.stdin.write(text)
        self.process.stdin.flush()
        return self.process.stdout.readline().removesuffix("\n")

    def __call__(self, script):
        for command, wanted in steps_of(script):
            assert (command, meaning(self.send(command + "\n"))) == (command, wanted)

    def finish(self):
        self.process.stdin.close()
        rest = self.process.stdout.read()
        return self.process.wait(), rest


@pytest.fixture
def live(start):
    return lambda *options: Conversation(start("run", "db", *options))


@pytest.fixture
def overwrite(db):
    """Write over the file in place. Its modification time changes, however coarse the system's clock."""

    def write(data):
        before = db.stat().st_mtime_ns if db.exists() else None
        db.write_bytes(data)
        while db.stat().st_mtime_ns == before:
            db.touch()

    return write


@pytest.fixture
def extend(db, text_file):
    """Append records to a text-format file, as another program would."""

    def append(*records):
        with db.open("ab") as file:
            file.write(text_file(*records).removeprefix(text_file()))

    return append


@pytest.fixture
def check(run):
    """Run a whole script in one process, checking each reply and the exit status."""

    def check_script(script, *options, file="db"):
        commands, expected = zip(*steps_of(script), strict=True)
        result = run("run", file, *options, stdin="\n".join(commands) + "\n")
        replies = [meaning(reply) for reply in result.out.split("\n")[:-1]]
        assert len(replies) == len(expected), result.err
        for command, reply, wanted in zip(commands, replies, expected, strict=True):
            assert (command, reply) == (command, wanted)
        assert result.code == int(any(reply.startswith("ERR ") for reply in expected))

    return check_script


@pytest.fixture
def refused(run, tmp_path):
    """Assert that a file with these bytes is reported as corrupt and left alone."""

    def check_refused(data):
        (tmp_path / "db").write_bytes(data)
        result = run("run", "db", stdin="set k v\n")
        assert (result.code, result.out) == (3, "")
        assert result.err.startswith("error: corrupt")
        assert (tmp_path / "db").read_bytes() == data

    return check_refused


@pytest.fixture
def db(tmp_path):
    return tmp_path / "db"


@pytest.fixture
def records(tmp_path):
    """The records of a text-format file, whose framing must be flawless."""

    def read(file="db"):
        header, *lines, rest = (tmp_path / file).read_bytes().split(b"\n")
        assert (header, rest) == (b"LARDER 1", b"")
        assert all(line[:9] == b"%08x " % zlib.crc32(line[9:]) for line in lines)
        return [json.loads(line[9:]) for line in lines]

    return read


@pytest.fixture
def text_file():
    """The bytes of a text-format file that holds these records."""

    def build(*records):
        bodies = [json.dumps(record, ensure_ascii=False).encode() for record in records]
        return b"LARDER 1\n" + b"".join(b"%08x %s\n" % (zlib.crc32(body), body) for body in bodies)

    return build


@pytest.fixture
def binary_file():
    """The bytes of a binary-format file that holds these payloads, each under 16,384 bytes."""

    def build(*payloads):
        data = b"LARDER 2\n"
        for payload in payloads:
            high, low = divmod(len(payload), 128)
            frame = bytes([low + 128, high] if high else [low]) + payload
            data += frame + zlib.crc32(frame).to_bytes(4, "big")
        return data

    return build


@pytest.fixture
def put():
    return lambda key, value, **more: {"op": "put", "key": key, "value": value, **more}


@pytest.fixture
def delete():
    return lambda key, **more: {"op": "del", "key": key, **more}
