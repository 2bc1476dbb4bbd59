# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import random
import re
from functools import cache
from itertools import product

import pytest


@pytest.fixture
def mend(run, tmp_path):
    """Run a command on texts saved as files, with ';' for a line feed both ways."""

    def on_texts(command, *texts, options=""):
        names = [f"in{number}" for number in range(len(texts))]
        for name, text in zip(names, texts, strict=True):
            (tmp_path / name).write_bytes(text.replace(";", "\n").encode())
        result = run(command, *names, *options.split())
        return result.code, result.out.replace("\n", ";"), result.err.replace("\n", ";")

    return on_texts


@pytest.fixture
def refused(mend):
    def check(command, *texts, options=""):
        code, out, err = mend(command, *texts, options=options)
        assert (code, out, err[:7]) == (2, "", "error: ")

    return check


@pytest.fixture
def folder(tmp_path):
    """Write the given files, if any, into a folder; return all it holds, with None for an empty folder."""

    def contents(name, files=None):
        root = tmp_path / name
        root.mkdir(exist_ok=True)
        for path, text in (files or {}).items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_bytes(text.replace(";", "\n").encode())
        return {
            path.relative_to(root).as_posix(): path.read_bytes().decode().replace("\n", ";")
            if path.is_file()
            else None
            for path in sorted(root.rglob("*"))
            if path.is_file() or not any(path.iterdir())
        }

    return contents


@pytest.fixture
def compare(run, folder):
    """Diff two folders with the given files."""

    def diff_folders(old, new, options=""):
        folder("old", old)
        folder("new", new)
        result = run("diff", "old", "new", *options.split())
        return result.code, result.out.replace("\n", ";")

    return diff_folders


@pytest.fixture
def patched(run, folder, tmp_path):
    """Apply a patch to a folder with the given files; return code, stderr and what the folder then holds."""

    def apply_to_folder(files, patch, options="", name="work"):
        folder(name, files)
        (tmp_path / "patch").write_bytes(patch.replace(";", "\n").encode())
        result = run("apply", name, "patch", *options.split())
        assert result.out == ""
        return result.code, result.err.replace("\n", ";"), folder(name)

    return apply_to_folder


@pytest.fixture
def noise():
    """A seeded text of one-letter lines."""

    def text(seed, length, letters="abc"):
        rng = random.Random(seed)
        return "".join(rng.choice(letters) + ";" for _ in range(length))

    return text


def best_script(old, new):
    @cache
    def rest(i, j, in_block):
        """Edits, blocks and steps of the best way to finish; steps sort as '=', '-', '+'."""
        ways = []
        if i < len(old) and j < len(new) and old[i] == new[j]:
            edits, blocks, steps = rest(i + 1, j + 1, False)
            ways.append((edits, blocks, "0" + steps))
        for step, down, right in ("1", 1, 0), ("2", 0, 1):
            if i + down <= len(old) and j + right <= len(new):
                edits, blocks, steps = rest(i + down, j + right, True)
                ways.append((edits + 1, blocks + (not in_block), step + steps))
        return min(ways, default=(0, 0, ""))

    return rest(0, 0, False)[2].translate(str.maketrans("012", "=-+"))


def places(lines, sought):
    return [at for at in range(len(lines) + 1) if lines[at : at + len(sought)] == sought]


@pytest.fixture
def unique_patch():
    """What `diff --unique` prints for two texts, worked out the slow way from the spec."""

    def patch(old, new, context):
        old, new = old.split(";")[:-1], new.split(";")[:-1]
        signs = best_script(old, new)
        olds, news = iter(old), iter(new)
        steps = []
        for sign in signs:
            before = next(olds) if sign != "+" else None
            after = next(news) if sign != "-" else None
            steps.append(f"{sign}{before or after};")
        shown = [bool(signs[max(0, at - context) : at + context + 1].strip("=")) for at in range(len(signs))]
        while True:
            spans = [run.span() for run in re.finditer("x+", "".join(".x"[flag] for flag in shown))]
            ambiguous = [
                (first, last)
                for first, last in spans
                if len(places(old, [step[1:-1] for step in steps[first:last] if step[0] != "+"])) > 1
            ]
            if not ambiguous:
                break
            first, last = ambiguous[0]
            shown[max(0, first - 1)] = shown[min(last, len(signs) - 1)] = True
        return "".join(
            f"@ {first + 1 - signs[:first].count('+')};{''.join(steps[first:last])}" for first, last in spans
        )

    return patch


def without(steps, sign):
    return [step[1:] for step in steps if step[0] != sign]


def ways_to_fit(lines, stated, steps):
    """Each way under `--fuzz 2 --resume`: its rank, its fuzz, its offsets and the lines it leaves."""
    signs = "".join(step[0] for step in steps)
    spare = [min(2, len(signs) - len(cut)) if cut else 0 for cut in (signs.lstrip("="), signs.rstrip("="))]
    for top, bottom, already in product(range(spare[0] + 1), range(spare[1] + 1), (False, True)):
        part = steps[top : len(steps) - bottom]
        sought = without(part, "-" if already else "+")
        bare = not without(steps, "+") and not already
        growth = signs.count("+") - signs.count("-") if already else 0
        for at in places(lines, sought):
            offset = at + 1 - stated - top
            if sought or (bare and offset == 0):
                yield (
                    (at, -len(sought), already, top),
                    top + bottom,
                    offset,
                    offset + growth,
                    without(part, "-"),
                )


def score(placement):
    end = last_offset = fuzz = drift = 0
    for (at, minus_covered, *_), dropped, offset, end_offset, _ in filter(None, placement):
        if at < end:
            return (len(placement) + 1,)
        end, fuzz, drift = at - minus_covered, fuzz + dropped, drift + abs(offset - last_offset)
        last_offset = end_offset
    return placement.count(None), fuzz, drift, [(0, way[0]) if way else (1,) for way in placement]


def remarks(way):
    if way is None:
        return "rejected"
    rank, fuzz, offset, *_ = way
    said = (
        [f"offset {offset:+}"] * bool(offset) + [f"fuzz {fuzz}"] * bool(fuzz) + ["already applied"] * rank[2]
    )
    return ", ".join(said)


@pytest.fixture
def loose_case():
    """A random patch for a text, and what `--fuzz 2 --resume` makes of it, by trying every placement."""

    def case(rng, text):
        lines = text.split(";")[:-1]
        hunks, stated = [], 1
        for _ in range(3):
            middle = rng.choice(["-", "+", "-+", "+-", "-=+", "++", "--", "="])
            steps = [
                sign + rng.choice("abc") for sign in "=" * rng.randrange(4) + middle + "=" * rng.randrange(3)
            ]
            stated += rng.randrange(2)
            hunks.append((stated, steps))
            stated += len(without(steps, "+"))
        best = min(product(*([None, *ways_to_fit(lines, *hunk)] for hunk in hunks)), key=score)
        for (at, minus_covered, *_), *_, left in filter(None, reversed(best)):
            lines[at : at - minus_covered] = left
        patch = "".join(f"@ {stated};{';'.join(steps)};" for stated, steps in hunks)
        notes = [f"hunk {number}: {remarks(way)};" for number, way in enumerate(best, 1) if remarks(way)]
        return patch, "".join(line + ";" for line in lines), notes

    return case


@pytest.fixture
def series(run, folder, tmp_path):
    """Apply several patches to the folder `work`; return code, stderr and what the folder then holds."""

    def apply_all(files, *patches, options=""):
        folder("work", files)
        names = [f"patch{number}" for number in range(len(patches))]
        for name, patch in zip(names, patches, strict=True):
            (tmp_path / name).write_bytes(patch.replace(";", "\n").encode())
        result = run("apply", "work", *names, *options.split())
        assert result.out == ""
        return result.code, result.err.replace("\n", ";"), folder("work")

    return apply_all
