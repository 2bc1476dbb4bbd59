# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import json
import random
import re
from string import Template

import pytest


def save(folder, lines):
    """One or two digits at the start of a line, or in a date field, are that day of January 2030."""
    short = r"(^|(?:until|due|expires|date)=)(\d\d?)(?= |$)"
    dated = [re.sub(short, lambda day: f"{day[1]}2030-01-{day[2]:0>2}", line) for line in lines]
    (folder / "journal.txt").write_bytes("".join(line + "\n" for line in dated).encode())


@pytest.fixture
def report(run, tmp_path):
    def parsed(*lines, day=None):
        save(tmp_path, lines)
        result = run("report", "journal.txt", *(["--as-of", f"2030-01-{day:02}"] if day else []))
        assert result.code == 0, result.err
        return json.loads(result.out)

    return parsed


@pytest.fixture
def faulty(run, tmp_path):
    """Check that the journal is an error at the given line, by default its last."""

    def check(*lines, line=None):
        save(tmp_path, lines)
        result = run("report", "journal.txt")
        prefix = f"error: line {line or len(lines)}: "
        assert (result.code, result.out, result.err[: len(prefix)]) == (1, "", prefix)

    return check


@pytest.fixture
def rows():
    """The rows of a list in a report as short strings, which leave out the location main."""

    def short(result, name="stock"):
        keys = ("date", "item", "at", "lot", "qty", "value")
        return [
            " ".join(str(row[key]) for key in keys if row.get(key, "main") != "main") for row in result[name]
        ]

    return short


@pytest.fixture
def values():
    """What the report says about the entries with the given ids, in one string."""
    return lambda result, ids: " ".join(result["entries"][name] for name in ids.split())


@pytest.fixture
def busy():
    """Seeded entries, two a day, from patterns; $q is a quantity, $c money and $d a later date."""

    def lines(seed, count, *patterns):
        rng = random.Random(seed)
        result = []
        for number in range(count):
            day = number // 2 + 1
            verb, fields = rng.choice(patterns).split(" ", 1)
            fields = fields.replace("$q", str(rng.randint(1, 9))).replace(
                "$c", f"{rng.randint(1, 30)}.{rng.randint(10, 99)}"
            )
            fields = fields.replace("$d", f"2030-01-{day + rng.randint(0, 8):02}")
            result.append(f"{day} {verb} E{number} {fields}")
        return result

    return lines


@pytest.fixture
def crowded():
    """Seeded entries, 20 a day, many of them in batches or waiting.

    In the patterns, $i is an item, $q a quantity, $c money, $d a later day and $VERB a recent such entry.
    """

    def lines(seed, *patterns):
        rng = random.Random(seed)
        recent = {}
        result = []
        for number in range(400):
            day = number // 20 + 1
            verb, fields = (patterns[number] if number < len(patterns) else rng.choice(patterns)).split(
                " ", 1
            )
            fields += rng.choice(["", "", " until=$d"]) + rng.choice(
                ["", "", "", f" batch=b{rng.randint(1, 3)}"]
            )
            words = {"i": rng.choice("abc"), "q": rng.randint(1, 6), "d": day + rng.randint(0, 6)}
            words["c"] = f"{rng.randint(0, 30)}.{rng.randint(10, 99)}"
            words |= {name: rng.choice(ids[-3:]) for name, ids in recent.items()}
            result.append(f"{day} {verb} E{number} {Template(fields).substitute(words)}")
            recent.setdefault(verb, []).append(f"E{number}")
        return [*result, "method b lifo", "method c average"]

    return lines


@pytest.fixture
def summary():
    """How many entries are refused and waiting, the sum of the others in cents, and the total."""

    def figures(result):
        values = list(result["entries"].values())
        cents = sum(int(value.replace(".", "")) for value in values if "." in value)
        return values.count("refused"), values.count("waiting"), cents, result["total"]

    return figures
