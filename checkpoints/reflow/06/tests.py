# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import hashlib
import random

import pytest

# At width 10, the tight layouts of these cost 2, 2, 7 and 10 more than the even ones, and save a line.
CHEAP = "north a\nwe sail\nnorth sail\na to\n", "north a we\nsail north\nsail a to\n"
TWIN = "go north\nsail we\ngo sail\nsail\n", "go north\nsail we go\nsail sail\n"
MIDDLE = "north a\ngo north\nthe to go\nsail\n", "north a go\nnorth the\nto go sail\n"
DEAR = "the the\nwe the to\nthe\n", "the the we\nthe to the\n"


def under(text, first, rest=None):
    return "".join(
        (rest or first if index else first) + line for index, line in enumerate(text.splitlines(True))
    )


def words(seed, count, vocabulary="a to we the go sail north"):
    rng = random.Random(seed)
    return [rng.choice(vocabulary.split()) for _ in range(count)]


def summary(text):
    return text.count("\n"), hashlib.sha256(text.encode()).hexdigest()[:16]


@pytest.fixture
def fit(reflow):
    return lambda text, height, *more, width=10: reflow(
        text, "--height", str(height), "--width", str(width), *more
    )


@pytest.mark.core("Height")
def test_example(fit):
    assert fit("north a we sail north sail a to\n", 3) == CHEAP[1]


@pytest.mark.core("Ties between settings")
def test_enough_room_changes_nothing(fit):
    assert fit(CHEAP[1], 4) == fit(CHEAP[1], 10**20) == CHEAP[0]


@pytest.mark.core("Height")
def test_cheapest_stretches_give_way(fit):
    assert fit("\n".join([DEAR[0], CHEAP[0], MIDDLE[0]]), 11) == "\n".join([DEAR[0], CHEAP[1], MIDDLE[1]])


@pytest.mark.core("Height")
def test_too_low_gives_the_shortest(fit):
    assert fit("# a\n" + DEAR[0] + "\n\n" + CHEAP[0], 1) == "# a\n" + DEAR[1] + "\n\n" + CHEAP[1]


@pytest.mark.functionality("Ties between settings")
def test_fuller_line_comes_first(fit):
    assert fit(TWIN[0] + "\n" + CHEAP[0], 8) == TWIN[1] + "\n" + CHEAP[0]


@pytest.mark.functionality("Ties between settings")
def test_tight_layout_with_an_emptier_line_comes_last(fit):
    text = "to the to the north we to a north we north sail north a\n"
    usual, tight = fit(text, 99), fit(text, 1)
    assert (usual, tight) == (
        "to the to\nthe north\nwe to a\nnorth\nwe north\nsail north\na\n",
        "to the to\nthe north\nwe to\na north we\nnorth sail\nnorth a\n",
    )
    assert fit(text + "\n" + text, usual.count("\n") * 2) == usual + "\n" + tight


@pytest.mark.functionality("Height")
def test_nested_blocks_and_fixed_lines(fit):
    def page(quoted, item):
        return "```\na  b\n```\n" + under(quoted, "> ") + ">\n-\n" + under(item, "- ", "  ").rstrip("\n")

    assert fit(page(CHEAP[0], DEAR[0]), 11, width=12) == page(CHEAP[1], DEAR[0])


@pytest.mark.functionality("Height")
def test_text_without_stretches(fit):
    assert fit("# a\r\n\r\n| b \r\n", 1) == "# a\r\n\r\n| b\r\n"


@pytest.mark.functionality("Height")
def test_comments_share_the_height_with_code(fit):
    def source(first, second):
        return under(first, "\t# ") + "x = 1  \n" + under(second, "   // ")

    out = fit(source(DEAR[0], CHEAP[0]), 7, "--comment", "#", "--comment", "//", width=16)
    assert out == source(DEAR[0], CHEAP[1])


@pytest.mark.functionality("Height")
def test_hard_breaks_indents_and_wide_text(fit):
    text = "  " + " ".join(words(4, 150)) + "\\\n 日日本日日本日 " + " ".join(words(5, 150)) + "\n"
    usual = fit(text, 999, width=11)
    assert summary(fit(text, usual.count("\n") - 1, width=11)) == (120, "447167e1e5dd2f86")
    assert summary(usual) == (121, "e2e08fe7b0a6dd2d")


@pytest.mark.functionality("Ranges and checks")
def test_copied_pieces_count_as_they_are(fit):
    copied = CHEAP[0].replace(" ", " \n") + "\n"
    assert fit(copied + DEAR[0], 11, "--lines", "10") == copied + DEAR[1]
    assert fit(copied + DEAR[1], 12, "--lines", "10") == copied + DEAR[0]


@pytest.mark.functionality("Ranges and checks")
def test_check(run):
    result = run("--check", "--width", "10", "--height", "7", stdin=DEAR[0] + "\n" + CHEAP[0])
    assert (result.code, result.out) == (1, "5-8\nto change: 1\n")


@pytest.mark.functionality("Size")
def test_one_long_paragraph(fit):
    assert summary(fit(" ".join(words(1, 20000, "to the")) + "\n", 2366, width=30)) == (
        2366,
        "26afb65ea4225ddd",
    )


@pytest.mark.functionality("Size")
def test_thousands_of_paragraphs(fit):
    plain = "one two\nthree four\nfive six\n"

    def text(tight):
        return "\n".join(TWIN[index < tight] if index % 100 == 0 else plain for index in range(2500))

    assert fit(text(0), text(1200).count("\n")) == text(1200)


@pytest.mark.regression("Cost", spec=4)
def test_no_height_no_limit(reflow):
    assert reflow(DEAR[1], "--width", "10") == DEAR[0]


@pytest.mark.error("Height")
@pytest.mark.parametrize("arguments", [["--height"], ["--height", "0"]], ids=["missing", "zero"])
def test_bad_height(run, arguments):
    result = run(*arguments, stdin="a\n")
    assert (result.code, result.out, result.err[:8]) == (3, "", "reflow: ")


@pytest.mark.regression("Where colour codes go", spec=3)
def test_codes_follow_the_tight_layout(fit, coloured):
    text = coloured("{2}> north a{1} we {0}sail north sail a to\n> {0}\n> [1]:\n>   a\n")
    expected = coloured("> {2}north a {1}we{0}\n> sail north\n> sail a to\n>{0}\n> [1]:\n>   a\n")
    assert fit(text, 6, width=12) == expected
