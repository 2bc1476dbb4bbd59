import copy
from hashlib import sha256
from random import Random

import msgspec
import pytest

from erodebench_analysis.code import METRIC_VERSION, rules
from erodebench_analysis.code.advice import ADVICE
from metrics import rewrites
from metrics.test_languages import PROGRAMS
from metrics.test_roles import APPEARANCES
from metrics.trees import EXAMPLES, REPORT, RULES_PAGE, function


def found(measured, category):
    return [finding.rule for finding in measured.findings if finding.category == category]


def behaviour(body):
    scope = {}
    exec(function(body), scope)
    for x in range(-1, 5):
        state = copy.deepcopy(([2, 1, 0], {1: [5], 2: []}))
        try:
            yield scope["f"](x, *state), state
        except (ValueError, IndexError) as error:
            yield repr(error), state


@pytest.mark.parametrize("rule", EXAMPLES)
def test_an_example_is_flagged_and_its_shorter_equivalent_is_not(measure, rule):
    longer, shorter = EXAMPLES[rule]
    flagged, clean = measure(function(longer)), measure(function(shorter))
    assert (found(flagged, "redundant"), clean.verbosity) == ([rule], 0)
    assert list(behaviour(longer)) == list(behaviour(shorter))
    saved = flagged.tokens - clean.tokens
    assert saved > 0
    assert abs(flagged.verbose_tokens - saved) <= 4


def test_every_rule_is_documented():
    names = {check.__name__.replace("_", "-") for checks in rules.REDUNDANT.values() for check in checks}
    assert names == EXAMPLES.keys()
    assert all(rule in RULES_PAGE.read_text() for rule in ADVICE)


@pytest.mark.parametrize(
    "body",
    [
        "if not isinstance(x, int):\n    raise TypeError(x)\nif x < 0:\n    raise ValueError(x)\n",
        "if x:\n    raise E('a b')\nif items:\n    raise E('ab')\n",
        "if x:\n    y = (a + b) * c\nelif items:\n    y = a + b * c\n",
        "if x:\n    g(f'{a:>3}')\nelif items:\n    g(f'{a:>4}')\n",
        "if x:\n    items.pop()\nif table:\n    items.pop()\n",
        "if x.advance():\n    g(1)\nelse:\n    g(1)\n",
        "if x in table:\n    return table[x]\nreturn compute()\n",
        "out = []\nfor a in items:\n    if a not in out:\n        out.append(a)\n",
        "out = []\nfor a in items:\n    out.append(a + 1)\nreturn out, a\n",
        "out = []\nfor a in items:\n    out.append((yield a))\n",
        "try:\n    out = []\n    for a in items:\n        out.append(1 / a)\nexcept E:\n    g(out)\n",
        "while g(a):\n    out = []\n    for a in items:\n        out.append(a + 1)\n",
        "for b in x:\n    g(a)\n    for a in b:\n        items.append(a)\n",
        "out = {}\nfor a in items:\n    out[a] = len(out)\n",
        "for a in items:\n    if a:\n        return True\nelse:\n    g()\nreturn False\n",
        "global cache\ncache = g()\nreturn cache\n",
        "try:\n    result = g()\n    return result\nfinally:\n    print(result)\n",
        "def again():\n    return timer\ntimer = Timer(again)\nreturn timer\n",
        "return\nyield\n",
        "if x in self:\n    return self[x]\nreturn default\n",
        "if x:\n    return None, errors\nif items:\n    return None, errors\n",
        "try:\n    g()\nexcept KeyError:\n    raise\nexcept LookupError:\n    h()\n",
        "return g() if g() else 1\n",
        "return items.pop() == 1 or items.pop() == 2\n",
        "return range(0, 10, 2), [a for a in items if a]\n",
        '"""Only a docstring."""\npass\n',
    ],
)
def test_a_lookalike_with_no_shorter_equivalent_is_not_flagged(measure, body):
    assert measure(function(body)).verbosity == 0


@pytest.mark.parametrize(
    "body",
    [
        "try:\n    out = []\n    for a in items:\n        out.append(-a)\n    g(out)\nexcept E:\n    h()\n",
        "for b in x:\n    out = []\n    for a in b:\n        out.append(a + 1)\n    g(out)\n",
    ],
)
def test_a_comprehension_is_found_inside_a_try_or_a_loop(measure, body):
    assert found(measure(function(body)), "redundant") == ["spelled-out-comprehension"]


def test_a_renamed_function_is_a_clone(measure):
    renamed = rewrites.Rename(Random(0))(REPORT).replace("amount", "price").replace('"total"', "'sum'")
    measured = measure({"a.py": REPORT, "b.py": f"\n{renamed}"})
    assert (measured.verbosity, measured.clone_lines) == (1, 12)
    first = next(finding for finding in measured.findings if finding.category == "clone")
    assert (first.path, first.line, first.end_line, first.function) == ("a.py", 1, 6, "report")
    assert (first.message, first.source) == ("A clone of b.py:2.", REPORT.rstrip())


def test_a_run_of_plain_statements_is_a_clone(measure):
    statements = REPORT.splitlines(keepends=True)[1:5]
    other = "def other(rows):\n    out = open(rows.path)\n" + "".join(statements) + "    out.close()\n"
    measured = measure(REPORT + other.replace("total", "amount"))
    assert measured.clone_lines == 8
    assert 0 < measured.verbosity < 1


@pytest.mark.parametrize(
    "code",
    [
        "".join(f"def get{n}(self):\n    return self.field{n}\n" for n in range(30)),
        "class Flags:\n" + "".join(f"    has_{n} = True\n" for n in range(40)),
        function("".join(f"x.add_argument('--option{n}', help='text {n}')\n" for n in range(30))),
        function(
            "".join(
                f"g = x.group('{n}')\n" + f"g.add('--a{n}', action='b', help='c')\n" * 3 for n in range(2)
            )
        ),
        function(REPORT),
    ],
)
def test_accidental_matches_are_no_clones(measure, code):
    assert measure(code).verbosity == 0


def test_defensive_and_unused_code_is_reported_outside_verbosity(measure):
    handlers = "try:\n    g()\nexcept KeyError:\n    pass\nexcept Exception as error:\n    print(error)\n"
    wraps = "try:\n    g()\nexcept Exception as error:\n    raise Failure() from error\n"
    files = {
        "main.py": function(handlers + wraps, "used") + function("return 1\n", "forgotten"),
        "tests/test_main.py": "from main import used\n",
    }
    measured = measure(files)
    assert sorted(found(measured, "defensive")) == ["blanket-handler", "swallowed-error"]
    assert [one.function for one in measured.findings if one.category == "unused"] == ["forgotten"]
    assert measured.verbosity == 0 < measured.defensive_share
    assert measured.unused_share == 8 / measured.tokens


def test_scores_change_only_with_the_metric_version(measure):
    """Caches and the human baseline trust the version. If this fails, raise it and note the new digest."""
    files = {f"part{seed}.py": rewrites.program(Random(seed)) for seed in range(4)}
    files |= PROGRAMS | {path: text or REPORT for path, (_, text) in APPEARANCES.items()}
    figures = []
    for profile in ("erodebench", "scbench"):
        measured = msgspec.structs.asdict(measure(files, profile=profile))
        figures += [f"{value:.6f}" for value in measured.values() if isinstance(value, int | float)]
    assert (METRIC_VERSION, sha256(" ".join(figures).encode()).hexdigest()[:12]) == ("3", "ca6b26b65ed5")
