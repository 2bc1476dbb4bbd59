# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.fixture
def reflow(run):
    """The output for a text on stdin, from a run that must succeed."""

    def output(text, *arguments):
        result = run(*arguments, stdin=text.encode())
        assert result.code == 0, result.err
        return result.out

    return output


@pytest.fixture
def table(reflow):
    """Checks many texts, each against what it must become, in one run."""

    def check(cases, width, *arguments):
        separator = "\n\n@@\n\n"
        out = reflow(separator.join(cases), "--width", str(width), *arguments)
        assert dict(zip(cases, out.split(separator), strict=False)) == cases

    return check


@pytest.fixture
def coloured():
    """Turns each {1} into the colour code ESC[1m, in a text or a table of texts."""

    def convert(text):
        if isinstance(text, dict):
            return {convert(key): convert(value) for key, value in text.items()}
        return text.replace("{", "\x1b[").replace("}", "m")

    return convert
