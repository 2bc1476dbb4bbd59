# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import json
import random
from fractions import Fraction

import pytest


@pytest.fixture
def count(run, tmp_path):
    """Count a ballot file, given with ';' for line ends, and return the parsed result."""

    def count_text(text, *args, name="votes.txt", command="count"):
        (tmp_path / name).write_bytes(text.replace(";", "\n").encode())
        result = run(command, name, *args)
        assert result.code == 0, result.err
        return json.loads(result.out)

    return count_text


@pytest.fixture
def refused(run, tmp_path):
    """Check that a count fails with the given start of its message."""

    def check(text, *args, name="votes.txt", command="count", prefix="error: "):
        (tmp_path / name).write_bytes(text.replace(";", "\n").encode())
        result = run(command, name, *args)
        assert (result.code, result.out, result.err[: len(prefix)]) == (1, "", prefix)

    return check


@pytest.fixture
def story():
    """One line a round: votes, exhausted in brackets, then !barred, +elected and -excluded."""

    def lines(result, figure=Fraction):
        return [
            " ".join(
                [f"{name}={figure(votes)}" for name, votes in sorted(step["votes"].items())]
                + [f"({figure(step['exhausted'])})"]
                + [f"!{name}" for name in step.get("barred", [])]
                + [f"+{name}" for name in step["elected"]]
                + [f"-{name}" for name in step["excluded"]]
            )
            for step in result["rounds"]
        ]

    return lines


@pytest.fixture
def poll():
    """A seeded ballot file over the given candidates."""

    def text(seed, names, lines, joins=">", most=3):
        rng = random.Random(seed)
        rows = ["candidates: " + ", ".join(names)]
        for _ in range(lines):
            first, *rest = rng.sample(list(names), rng.randint(1, min(len(names), 6)))
            rows.append(
                f"{rng.randint(1, most)}: {first}" + "".join(rng.choice(joins) + name for name in rest)
            )
        return ";".join(rows)

    return text


@pytest.fixture
def groups(tmp_path):
    """Write a groups file of one-letter candidates, each group as (members, min, max); return the option."""

    def write(*rows):
        keys = ("members", "min", "max")
        data = [
            {
                key: value
                for key, value in zip(keys, (list(members), *limits), strict=True)
                if value is not None
            }
            for members, *limits in rows
        ]
        (tmp_path / "groups.json").write_text(json.dumps(data))
        return "--groups", "groups.json"

    return write


@pytest.fixture
def mailbag():
    """Seeded signed lines over A to F, full of corrections and proxies, as (member, ranks, proxy)."""

    def lines(seed, size=400, joins=">"):
        rng = random.Random(seed)
        rows = []
        for _ in range(size):
            names = rng.choices("ABCDEFX", [6, 6, 5, 5, 3, 2, 1], k=rng.choice([0, 0, 1, 1, 2]))
            ranks = "".join(rng.choice(joins) + name for name in names)[1:]
            circle = rng.randrange(size // 20)
            member, proxy = (f"m{circle}-{rng.randrange(7)}" for _ in range(2))
            rows.append((member, ranks, proxy if rng.random() < 0.7 else ""))
        return rows

    return lines


@pytest.fixture
def signed():
    """The text of the lines of a mailbag."""

    def text(rows):
        return "".join(
            f";@{member}: " + ">".join(filter(None, [ranks, proxy and f"@{proxy}"]))
            for member, ranks, proxy in rows
        )

    return text


def read_through(member, current, rows):
    """What a member's paper says once its proxies are written out; X if it is spoiled."""
    seen, parts = set(), []
    while member and member not in seen:
        seen.add(member)
        _, ranks, member = rows[current[member][-1]]
        if "X" in ranks or (member and member not in current):
            return ">".join(parts) if len(seen) > 1 else "X"
        parts += [ranks] if ranks else []
    return ">".join(parts)


@pytest.fixture
def unsigned():
    """Plain lines for the papers of a mailbag, by following the first spec word for word."""

    def text(rows, standing="ABCDEF"):
        current = {}
        for index, (member, _, _) in enumerate(rows):
            current.setdefault(member, []).append(index)
        while True:
            papers = {member: read_through(member, current, rows) for member in current}
            failed = [
                lines
                for member, lines in current.items()
                if len(lines) > 1 and set(papers[member]).isdisjoint(standing)
            ]
            if not failed:
                return "".join(f";1: {paper}" for paper in papers.values())
            max(failed, key=max).pop()

    return text


@pytest.fixture
def restarted(count):
    """What --restart must give: plain counts, each cut at its first exclusion, with ever more withdrawn."""

    def result(text, *args, **options):
        counts, rounds = [], []
        while not rounds or rounds[-1]["excluded"]:
            gone = "".join(f";withdrawn: {name}" for step in rounds for name in step["excluded"])
            counts.append(count(text + gone, *args, **options))
            for step in counts[-1]["rounds"]:
                rounds.append(step)
                if step["excluded"]:
                    break
        return {**counts[0], "elected": counts[-1]["elected"], "rounds": rounds}

    return result
