# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import random
from itertools import product

import pytest


def cheapest(words, first_room, room):
    """The stated layout, found by trying them all."""
    ranked = []
    for cuts in product([" ", "\n"], repeat=len(words) - 1):
        lines = "".join(cut + word for cut, word in zip(("", *cuts), words, strict=True)).split("\n")
        rooms = [first_room] + [room] * (len(lines) - 1)
        if any(" " in line and len(line) > space for line, space in zip(lines, rooms, strict=True)):
            continue
        goals = [*rooms[:-1], rooms[-1] // 3]
        cost = sum(max(goal - len(line), 0) ** 2 for line, goal in zip(lines, goals, strict=True))
        cost += 20 * sum(a.split()[0] == b.split()[0] for a, b in zip(lines, lines[1:], strict=False))
        ranked.append((cost, len(lines), [-line.count(" ") for line in lines], lines))
    return min(ranked)[-1]


@pytest.mark.core("Cost")
def test_example(reflow):
    text = "aaa bb cc ddddd\n"
    expected = "aaa\nbb cc\nddddd\n"
    assert reflow(text, "--width", "6") == expected


@pytest.mark.core("Cost")
def test_short_last_line(reflow):
    text = "the cat sat on the mat and it a\n"
    expected = "the cat sat on the mat and\nit a\n"
    assert reflow(text, "--width", "30") == expected


@pytest.mark.core("Cost")
def test_same_first_units(reflow):
    text = "the cat and a the dog ran off\n"
    expected = "the cat and\na the dog ran\noff\n"
    assert reflow(text, "--width", "14") == expected


@pytest.mark.core("Layouts")
def test_in_items_and_quotes(reflow):
    text = "- aaa bb cc ddddd\n> aaa bb cc ddddd\n"
    expected = "- aaa\n  bb cc\n  ddddd\n> aaa\n> bb cc\n> ddddd\n"
    assert reflow(text, "--width", "8") == expected


@pytest.mark.functionality("Cost")
def test_stack_costs_more_than_19(reflow):
    text = "the cat the cat an house garden to\n"
    expected = "the cat the\ncat an\nhouse\ngarden to\n"
    assert reflow(text, "--width", "11") == expected


@pytest.mark.functionality("Cost")
def test_stack_costs_less_than_21(reflow):
    text = "it cat an it\n"
    expected = "it cat an\nit\n"
    assert reflow(text, "--width", "11") == expected


@pytest.mark.functionality("Cost")
def test_third_is_rounded_down(reflow):
    text = "an an a the of a\n"
    expected = "an an a the of\na\n"
    assert reflow(text, "--width", "14") == expected


@pytest.mark.functionality("Ties")
def test_most_units_first(reflow):
    text = "dogs house an a garden of house\n"
    expected = "dogs house\nan a\ngarden of\nhouse\n"
    assert reflow(text, "--width", "10") == expected


@pytest.mark.functionality("Ties")
def test_fewest_lines_first(reflow):
    text = "eeeeeee a a ccc a dddd\n"
    expected = "eeeeeee\na a ccc\na dddd\n"
    assert reflow(text, "--width", "7") == expected


@pytest.mark.functionality("Cost")
def test_lines_before_a_wide_unit_still_cost(reflow):
    text = "aaa bb cc dddddddddd e\n"
    expected = "aaa\nbb cc\ndddddddddd\ne\n"
    assert reflow(text, "--width", "6") == expected


@pytest.mark.functionality("Cost")
def test_whole_units_are_compared(reflow):
    text = "the ! cat and the dog ran off\n\nthe cat and a The dog ran off\n"
    expected = "the ! cat and\nthe dog ran\noff\n\nthe cat and a\nThe dog ran\noff\n"
    assert reflow(text, "--width", "14") == expected


@pytest.mark.functionality("Cost")
def test_wide_characters_stack_too(reflow):
    text = "日本語の文日本語の文\n"
    expected = "日本語の\n文日本語\nの文\n"
    assert reflow(text, "--width", "10") == expected


@pytest.mark.functionality("Layouts")
def test_stretches_are_separate(reflow):
    text = "aaa bb cc\\\naaa bb cc ddddd\n"
    expected = "aaa bb\ncc\\\naaa\nbb cc\nddddd\n"
    assert reflow(text, "--width", "7") == expected


@pytest.mark.functionality("Cost")
def test_agrees_with_trying_every_layout(reflow):
    rng = random.Random(4)
    vocabulary = ["a", "a", "b", "cc", "cc", "ddd", "eeee", "ffffff", "g" * 13]
    texts, results = [], []
    for _ in range(150):
        words = rng.choices(vocabulary, k=rng.randint(2, 9))
        first, rest = rng.randint(0, 9), rng.randint(0, 9)
        texts.append(" " * first + words[0] + "\n" + " " * rest + " ".join(words[1:]))
        results.append(" " * first + ("\n" + " " * rest).join(cheapest(words, 15 - first, 15 - rest)))
    assert reflow("\n\n".join(texts), "--width", "15").split("\n\n") == results


@pytest.mark.functionality("Size")
def test_the_end_of_a_long_paragraph_decides_its_start(reflow):
    words = [f"{n:05}" for n in range(20001)]
    lines = reflow(" ".join(words), "--width", "95").split("\n")
    assert " ".join(lines) == " ".join(words)
    assert [line.count(" ") + 1 for line in lines] == [16] * 1246 + [15] * 4 + [5]


@pytest.mark.functionality("Size")
def test_long_wide_paragraph(reflow):
    text = "".join(chr(0x4E00 + n) for n in range(20000))
    assert reflow(text, "--width", "40").split("\n") == [text[n : n + 20] for n in range(0, 20000, 20)]


@pytest.mark.error("Errors", spec=1)
def test_width_is_still_checked(run):
    result = run("--width", "1.5", stdin="a\n")
    assert (result.code, result.out) == (3, "")
    assert result.err.startswith("reflow: ")


@pytest.mark.regression("Numbering", spec=2)
def test_renumbered_item_has_less_room(reflow):
    text = "9. aaa bb cc ddddd\n9. aaa bb cc ddddd\n"
    expected = "9. aaa\n   bb cc\n   ddddd\n10. aaa\n    bb cc\n    ddddd\n"
    assert reflow(text, "--width", "10") == expected
    assert reflow(expected, "--width", "10") == expected


@pytest.mark.regression("Units", spec=1)
def test_units_hold_together(reflow):
    text = "  Run `make all` first, then wait\nfor it ! and see c:\\ - too\n"
    expected = "  Run `make all`\nfirst, then wait\nfor it ! and see\nc:\\ - too\n"
    assert reflow(text, "--width", "16") == expected
    assert reflow(expected, "--width", "16") == expected


@pytest.mark.regression("Width", spec=3)
def test_lengths_are_columns(reflow):
    text = "\x1b[1maaa\x1b[0m b́b 日 ddddd\n"
    expected = "\x1b[1maaa\x1b[0m\nb́b 日\nddddd\n"
    assert reflow(text, "--width", "6") == expected
    assert reflow(expected, "--width", "6") == expected


@pytest.mark.regression("Colours", spec=3)
def test_coloured_units_stack_all_the_same(table, coloured):
    cases = {
        "{1}the{0} cat and a the dog ran off": "{1}the{0} cat and\na the dog ran\noff",
        "the cat and{2} a t{1}he dog ran {0}off": "the cat and\n{2}a t{1}he dog ran{0}\noff",
    }
    table(coloured(cases), 14)


@pytest.mark.regression("Units", spec=1)
def test_gaps_and_hyphens_have_their_cost(table):
    cases = {
        "aaa b-cc ddddd": "aaa\nb-cc\nddddd",
        "aa.  b cc ddddd": "aa.\nb cc\nddddd",
        "aaa.  b ccccc": "aaa.\nb\nccccc",
    }
    table(cases, 6)
