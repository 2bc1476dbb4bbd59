# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import re

import pytest

STAMP = r"(\d{2,}):(\d\d):(\d\d),(\d{3})"


def stamp(ms):
    return f"{ms // 3600000:02}:{ms // 60000 % 60:02}:{ms // 1000 % 60:02},{ms % 1000:03}"


def parse_block(block):
    _, timing, text = block.split("\n", 2)
    times = [
        int(h) * 3600000 + int(m) * 60000 + int(s) * 1000 + int(ms)
        for h, m, s, ms in re.findall(STAMP, timing)
    ]
    return (*times, text)


@pytest.fixture
def srt():
    """The text of an SRT file with these (start ms, end ms, text) cues. `<@5>` is a mark at 5 ms."""

    def call(cues):
        blocks = "".join(f"{stamp(start)} --> {stamp(end)}\n{text}\n\n" for start, end, text in cues)
        return re.sub(r"<@(\d+)>", lambda match: f"<{stamp(int(match[1]))}>", blocks)

    return call


@pytest.fixture
def convert(run, tmp_path):
    """Standard output of a successful run on a file with this name and text."""

    def call(name, text, *args):
        (tmp_path / name).write_bytes(text.encode())
        result = run(name, *args)
        assert result.code == 0, result.err
        return result.out

    return call


@pytest.fixture
def retime(convert, srt):
    """Takes and returns (start ms, end ms, text) cues, by way of SRT."""

    def call(cues, *args):
        out = convert("in.srt", srt(cues), *args)
        return [parse_block(block) for block in out.split("\n\n") if block]

    return call


@pytest.fixture
def refuse(run, tmp_path):
    """Checks that a run fails with this exit status, and at this FILE:LINE if one is given."""

    def call(name, text, *args, code, at=None):
        (tmp_path / name).write_bytes(text.encode())
        result = run(name, *args)
        assert result.err.startswith(f"error: {at}:" if at else "error:")
        assert (result.code, result.out) == (code, "")

    return call


@pytest.fixture
def status(run):
    """The exit status of a run that must fail."""

    def call(*args):
        result = run(*args)
        assert (result.out, result.err[:6]) == ("", "error:")
        return result.code

    return call
