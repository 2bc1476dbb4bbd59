# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import random
from itertools import product

import pytest


@pytest.mark.core("Filling")
def test_lines_are_joined_and_broken(reflow):
    text = "one two\nsix   ten old new\nend\n"
    expected = "one two six\nten old new\nend\n"
    assert reflow(text, "--width", "11") == expected


@pytest.mark.core("Filling")
def test_each_line_takes_all_that_fits(reflow):
    text = "aaa bb cc ddddd\n"
    expected = "aaa bb\ncc\nddddd\n"
    assert reflow(text, "--width", "6") == expected


@pytest.mark.core("Filling")
def test_default_width(reflow):
    fits, too_long = "a" * 36 + " " + "b" * 35, "a" * 36 + " " + "b" * 36
    assert reflow(f"{fits}\n\n{too_long}\n") == fits + "\n\n" + too_long.replace(" ", "\n") + "\n"


@pytest.mark.core("Paragraphs")
def test_indentation(reflow):
    text = "    one two six\n  ten old\n      new end\n\n\n  one two six ten\n"
    expected = "    one two\n  six ten\n  old new\n  end\n\n\n  one two\n  six ten\n"
    assert reflow(text, "--width", "11") == expected


@pytest.mark.core("Units")
def test_example(reflow):
    text = "  Run `make all` first, then wait\nfor it !\n"
    expected = "  Run\n`make all`\nfirst, then\nwait for it !\n"
    assert reflow(text, "--width", "14") == expected


@pytest.mark.core("Hard breaks")
def test_hard_break(reflow):
    text = "one\\\n  two\nsix \\\nten\nold\\\n\nnew\n"
    expected = "one\\\n  two six \\\n  ten old\\\n\nnew\n"
    assert reflow(text, "--width", "40") == expected


@pytest.mark.core("Lines")
def test_reads_a_file(reflow, tmp_path):
    (tmp_path / "in.txt").write_bytes(b"one\ntwo six\n")
    assert reflow("", "in.txt", "--width", "07") == "one two\nsix\n"
    assert (tmp_path / "in.txt").read_bytes() == b"one\ntwo six\n"


@pytest.mark.functionality("Lines")
def test_first_ending_wins(reflow):
    text = "one two\r\nsix\n\nten"
    expected = "one\r\ntwo\r\nsix\r\n\r\nten"
    assert reflow(text, "--width", "3") == expected


@pytest.mark.functionality("Lines")
def test_later_crlf_is_an_ending(reflow):
    text = "\none\\\r\ntwo\r\n\r\n"
    expected = "\none\\\ntwo\n\n"
    assert reflow(text, "--width", "20") == expected


@pytest.mark.functionality("Lines")
def test_no_ending_at_all(reflow):
    assert [reflow(""), reflow("a b", "--width", "1"), reflow("a\n  ")] == ["", "a\nb", "a\n"]


@pytest.mark.functionality("Lines")
def test_only_spaces_and_tabs_are_white(reflow):
    text = "a\xa0b c\x0cd e\u2028f g\x85h\xa0\n\x0c\n\xa0i\n"
    expected = "a\xa0b\nc\x0cd\ne\u2028f\ng\x85h\xa0\n\x0c\n\xa0i\n"
    assert reflow(text, "--width", "1") == expected


@pytest.mark.functionality("Lines")
def test_tabs(reflow):
    text = " \tone\ttwo six  \n\t ten\\ \t\nold\n \t\nnew\n"
    expected = "    one two\n     six\n     ten\\\n     old\n\nnew\n"
    assert reflow(text, "--width", "11") == expected


@pytest.mark.functionality("Units")
def test_backticks_pair_in_order(reflow):
    text = "a `b\nc`d`e f` g `` h `i j\n"
    expected = "a\n`b c`d`e f`\ng\n``\nh\n`i\nj\n"
    assert reflow(text, "--width", "1") == expected


@pytest.mark.functionality("Units")
def test_spans_end_with_their_stretch(reflow):
    text = "a `b c\\\nd e` f g` h\n"
    expected = "a\n`b\nc\\\nd\ne` f g`\nh\n"
    assert reflow(text, "--width", "1") == expected


@pytest.mark.functionality("Units")
def test_punctuation_and_backslashes(reflow):
    text = "; a ?! : b !c d\\ e\\ f , g\\\n! h\n"
    expected = ";\na ?! :\nb\n!c\nd\\ e\\ f\n,\ng\\\n! h\n"
    assert reflow(text, "--width", "1") == expected


@pytest.mark.functionality("Filling")
def test_wide_units_stand_alone(reflow):
    text = "a bbbbbbbbbb c d\n\n      e f\n"
    expected = "a\nbbbbbbbbbb\nc d\n\n      e\n      f\n"
    assert reflow(text, "--width", "5") == expected


@pytest.mark.functionality("Paragraphs")
def test_hanging_indent_after_a_hard_break(reflow):
    text = "one two\\\n    six ten old\n"
    expected = "one two\\\n    six\n    ten\n    old\n"
    assert reflow(text, "--width", "9") == expected


@pytest.mark.functionality("Filling")
def test_width_counts_code_points(reflow):
    text = "éé ñn éé ab\n"
    expected = "éé ñn\néé\nab\n"
    assert reflow(text, "--width", "5") == expected


@pytest.mark.functionality("Filling")
def test_long_paragraph(reflow):
    words = [f"{n:05}" for n in range(20004)]
    lines = [" ".join(words[n : n + 12]) + "\n" for n in range(0, len(words), 12)]
    assert reflow("\n".join(words) + "\n") == "".join(lines)


@pytest.mark.error("Errors")
def test_zero_width(run):
    result = run("--width", "0", stdin="a\n")
    assert (result.code, result.out) == (3, "")
    assert result.err.startswith("reflow: ")


@pytest.mark.error("Errors")
def test_signed_width(run):
    result = run("--width", "+5", stdin="a\n")
    assert (result.code, result.out) == (3, "")
    assert result.err.startswith("reflow: ")


@pytest.mark.error("Errors")
def test_missing_width(run):
    result = run("--width", stdin="a\n")
    assert (result.code, result.out) == (3, "")
    assert result.err.startswith("reflow: ")


@pytest.mark.error("Errors")
def test_missing_file(run):
    result = run("absent.txt", stdin="a\n")
    assert (result.code, result.out) == (3, "")
    assert result.err.startswith("reflow: ")


@pytest.mark.error("Errors")
def test_not_utf8(run):
    result = run("--width", "9", stdin=b"a\n\n\xff\n")
    assert (result.code, result.out) == (3, "")
    assert result.err.startswith("reflow: ")


@pytest.mark.error("Errors")
def test_stray_arguments(run, tmp_path):
    for name in ("a.txt", "--wid"):
        (tmp_path / name).write_text("a\n")
    for arguments in (["a.txt", "a.txt"], ["--wid"]):
        result = run(*arguments)
        assert (result.code, result.out) == (3, "")
        assert result.err.startswith("reflow: ")


@pytest.mark.core("Gaps")
def test_gaps(table):
    cases = {
        "Ask Dr. Oak.\nShe is well-\nknown here.": "Ask Dr. Oak.  She is well-known here.",
        "a.     b?  c!\n   d,  e": "a.  b?  c!  d, e",
        "(a.)\nb?\"')]  c)  d.}\ne.`\nf": "(a.)  b?\"')]  c) d.} e.` f",
        "a-  b a- b a-\n    b": "a- b a- b a-b",
        "a-\nb-\nc é-\nß": "a-b-c é-ß",
        "1-\nb a-\n2 a--\nb _-\nb ²-\nb a-\n_": "1- b a- 2 a-- b _- b ²- b a- _",
        "a.\tb": "a.  b",
        "ab.\tc": "ab. c",
        "a\r.\tb": "a\r. b",
        "a- \r\r\nb. \t\nc": "a-b.  c",
    }
    table(cases, 200)


@pytest.mark.core("Code spans")
def test_spacing_in_spans(table):
    cases = {
        "a  `b   c`  d": "a `b   c` d",
        "`a.\n    b-\nc  \nd`": "`a. b- c d`",
        "`a\tb` ` c  `": "`a  b` ` c  `",
        "`a`.\n`b.`\nc": "`a`.  `b.` c",
        "`a\n`\n`\nb`": "`a ` ` b`",
        "`a  b` `c   d-\ne.\nf": "`a  b` `c d-e.  f",
        "`a  b\\\nc   d`": "`a b\\\nc d`",
        "`a  b\\\\\nc   d`": "`a  b\\\\ c   d`",
    }
    table(cases, 200)


@pytest.mark.functionality("Hard breaks")
def test_backslashes_are_counted(table):
    cases = {
        "a\\\\\nb": "a\\\\ b",
        "a\\\\\\\nb": "a\\\\\\\nb",
        "a\\ \\\nb": "a\\ \\\nb",
        "a\\\r \nb": "a\\\nb",
    }
    table(cases, 200)


@pytest.mark.functionality("Units")
def test_breaks_that_read_back_the_same(table):
    cases = {
        "Dr. Oak left.  Why? Ask!  Go": "Dr. Oak\nleft.\nWhy? Ask!\nGo",
        "(etc.) and (so.)  on": "(etc.) and\n(so.)\non",
        "pre- and post-war": "pre- and\npost-\nwar",
        "pre- 1 pre-1 1-a a--b -a": "pre-\n1\npre-1\n1-a\na--b\n-a",
        "a-b-c-\nd é-ß ½-a a-Ⅳ": "a-\nb-\nc-\nd\né-\nß\n½-a\na-Ⅳ",
        "a\\\\ b\\\\\\ c d": "a\\\\\nb\\\\\\ c\nd",
        "a-b`c-d`e-f`g-h": "a-\nb`c-d`e-\nf`g-\nh",
        "a.  ?  b ; c": "a.  ?\nb ;\nc",
    }
    table(cases, 1)


@pytest.mark.functionality("Units")
def test_a_break_never_costs_a_character(table):
    table({"a\r b c": "a\r b\nc", "a \rb c\rd e": "a\n\rb\nc\rd\ne", "a \r b": "a\n\r b"}, 1)


@pytest.mark.functionality("Units")
def test_every_kind_of_neighbours(table):
    hyphenated, sentence, plain = ["a-", "é-"], ["a.", "a?)", "a!'\"]"], ["a", "1-", "a--", "a)", "a\\\\"]
    wide, narrow = {}, {}
    for before, white, after in product(hyphenated + sentence + plain, [" ", "   ", "\n"], "bÜ2(;"):
        at_break = "" if before in hyphenated and after in "bÜ" else "  " if before in sentence else " "
        gap = {" ": " ", "   ": at_break or " ", "\n": at_break}[white]
        wide[before + white + after] = before + gap + after
        narrow[before + white + after] = before + ("\n" if gap == at_break and after != ";" else gap) + after
    table(wide, 200)
    table(narrow, 1)


@pytest.mark.functionality("Filling")
def test_gaps_count_towards_the_width(table):
    table(
        {"abc.  defg": "abc.  defg", "abcd.  defg": "abcd.\ndefg", "abcde fgh-ijklm": "abcde fgh-\nijklm"}, 10
    )


@pytest.mark.functionality("Units")
def test_any_width_there_and_back(reflow):
    rng = random.Random(1)
    bits = ["a", "bc", "é-", "d-e", "f.", "g?", ")", "!", "`", "\\", " ", " ", " ", "  ", "\nx"]
    text = "\n\n".join("x" + "".join(rng.choices(bits, k=25)) for _ in range(200))
    narrow = reflow(text, "--width", "7")
    assert narrow.count("\n") > text.count("\n") + 200
    assert reflow(narrow, "--width", "7") == narrow
    assert reflow(narrow, "--width", "500") == reflow(text, "--width", "500")
