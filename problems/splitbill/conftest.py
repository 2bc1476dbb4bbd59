# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest

JOIN = {
    "trip.txt": "2024-01-01 join ana bo cy",
    "trip.jsonl": '{"date": "2024-01-01", "kind": "join", "names": ["ana", "bo", "cy"]}',
}


@pytest.fixture
def attempt(run, tmp_path):
    """Run a command on a ledger whose line 1 lets ana, bo and cy join, followed by these lines."""

    def run_on(command, *lines, file="trip.txt"):
        (tmp_path / file).write_bytes("\n".join([JOIN[file], *lines, ""]).encode())
        name, *options = command.split()
        return run(name, file, *options)

    return run_on


@pytest.fixture
def report(attempt):
    """The output lines of a successful command."""

    def output(command, *lines, file="trip.txt"):
        result = attempt(command, *lines, file=file)
        assert result.code == 0, result.err
        return result.out.splitlines()

    return output


@pytest.fixture
def rejected(attempt):
    """Assert that the ledger is refused at a line."""

    def check(number, *lines, file="trip.txt"):
        result = attempt("balances", *lines, file=file)
        assert (result.code, result.out) == (1, "")
        assert result.err.startswith(f"error: line {number}:")

    return check


@pytest.fixture
def judged(attempt):
    """Assert what `check` says of rows written 'VERDICT LINE', the verdict being good, form or rule.

    The rows that break a rule must be given in processing order.
    """

    def check(*rows, options="", file="trip.txt"):
        verdicts, lines = zip(*(row.split(" ", 1) for row in rows), strict=True)
        expected = [
            f"{number} {kind}"
            for kind in ("form", "rule")
            for number, verdict in enumerate(verdicts, 2)
            if verdict == kind
        ]
        result = attempt(f"check {options}", *lines, file=file)
        assert result.out.splitlines() == (expected or ["ok"])
        assert result.code == (1 if expected else 0)

    return check
