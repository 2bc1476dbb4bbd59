# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.fixture
def restyle(convert, srt):
    """The texts of these SRT cues in another format."""

    def call(texts, to, *steps):
        cues = [(1000 * n, 1000 * n + 1000, text) for n, text in enumerate(texts)]
        rows = convert("a.srt", srt(cues), "--to", to, "--fps", "1", *steps).splitlines()
        return [row.split(" ", 1)[1] for row in rows if " " in row and not row.startswith("fps")]

    return call


@pytest.mark.core("Styles in srt")
def test_tags_are_nested(retime):
    assert retime([(0, 1, "<i>a <b>b</i> c</b>")]) == [(0, 1, "<i>a </i><b><i>b</i> c</b>")]


@pytest.mark.core("Styles in srt")
def test_switches_last_to_the_end_of_the_cue(retime):
    out = retime([(0, 1, "</b><U>a\n<I><i>b</i>c"), (1, 2, "d")])
    assert out == [(0, 1, "<u>a</u>\n<i><u>b</u></i><u>c</u>"), (1, 2, "d")]


@pytest.mark.functionality("Styles in srt")
def test_escapes_only_where_needed(retime):
    out = retime([(0, 1, "&lt;I> &lt;x> &amp; &amp;lt; &LT; <<b></b>/b> &lt;<b>i></b> &<u>lt;")])
    assert out == [(0, 1, "&lt;I> <x> & &amp;lt; &LT; &lt;/b> <<b>i></b> &<u>lt;</u>")]


@pytest.mark.core("Visible text")
def test_spaces_follow_their_neighbours(retime):
    out = retime([(0, 1, "<i> a </i> <i>b </i>c<b> </b>d <u>")])
    assert out == [(0, 1, "<i>a b</i> c d")]


@pytest.mark.functionality("Visible text")
def test_markup_alone_is_no_text(retime):
    assert retime([(0, 9, "<b>\na"), (3, 4, "<i> </i>")]) == [(0, 9, "<b>a</b>")]


@pytest.mark.functionality("Visible text")
def test_markup_alone_clears_a_lyr_screen(convert):
    assert convert("a.lyr", "[00:01.00] a\n[00:02.00] * *\n") == "[00:01.00] a\n[00:02.00]\n"


@pytest.mark.core("Styles in lyr")
def test_write_toggles(restyle):
    out = restyle(["<i><b>a\nb</b>c</i>", "<b>x</b><i>y</i> <u>2*3_4</u>"], "lyr")
    assert out == ["*_a*_|*_b*c_", "*x*_y_ 2\\*3\\_4"]


@pytest.mark.core("Styles in lyr")
def test_read_toggles(convert):
    out = convert("a.lyr", "[00:01.00] *a|_b* \\*\\\\_ <i>{b}\n[00:02.00]\n", "--to", "srt")
    assert out == "1\n00:00:01,000 --> 00:00:02,000\n<b>a</b>\n<b><i>b</i></b><i> *\\</i> &lt;i>{b}\n\n"


@pytest.mark.core("Styles in frm")
def test_majority_styles(restyle):
    out = restyle(["<i>ab</i>cd", "<u><b>abc</b></u> d e", "<i>a b</i> cd\n<i>{x}{", "{b}*"], "frm")
    assert out == ["abcd", "{bu}abc d e", "a b cd|{i}{x}{", "\\{b}*"]


@pytest.mark.core("Styles in frm")
def test_read_groups(convert):
    out = convert("a.frm", "fps 1\n0-0 {ub} a b| {i}{b}c|\\{i}d|{x}*e|{}f|{b}\n", "--to", "srt")
    assert out == "1\n00:00:00,000 --> 00:00:01,000\n<b><u>a b</u></b>\n<i>{b}c</i>\n{i}d\n{x}*e\n{}f\n\n"


@pytest.mark.core("Wrapping")
def test_wrap_balances(restyle):
    out = restyle(
        ["one two three four", "fourteen\nchars", "fifteen\nletters", "aaaaa bbbbb ccccc"], "lyr", "wrap=14"
    )
    assert out == ["one two|three four", "fourteen chars", "fifteen|letters", "aaaaa|bbbbb ccccc"]


@pytest.mark.functionality("Wrapping")
def test_long_words_and_squares(restyle):
    out = restyle(["a b extraordinary c d", "aaa bb cc ddddd", "a b c d e f g"], "lyr", "wrap=6")
    assert out == ["a b|extraordinary|c d", "aaa|bb cc|ddddd", "a b|c d|e f g"]


@pytest.mark.functionality("Wrapping")
def test_paragraphs_go_by_visible_text(restyle):
    assert restyle(["a\n<i> - b\nc</i>\n-d"], "lyr", "wrap=40") == ["a|_- b c_ -d"]


@pytest.mark.functionality("Wrapping")
def test_second_wrap_sees_new_paragraphs(restyle):
    assert restyle(["aaaa - bb"], "lyr", "wrap=4", "wrap=40") == ["aaaa|- bb"]


@pytest.mark.functionality("Wrapping")
def test_markup_has_no_width_and_majority_comes_last(restyle):
    assert restyle(["<i>a|b &amp;</i> cc dd"], "frm", "wrap=5") == ["{i}a\\|b &|cc dd"]


@pytest.mark.functionality("Wrapping")
def test_long_paragraph(restyle):
    out = restyle([" ".join(["ab"] * 1999)], "lyr", "wrap=5")
    assert out == ["|".join(["ab"] + ["ab ab"] * 999)]


@pytest.mark.regression("Finishing", spec=1)
def test_joined_cues_keep_their_own_styles_and_lines(retime):
    assert retime([(0, 5, "<i>a"), (0, 5, "b")], "wrap=9") == [(0, 5, "<i>a</i>\nb")]


@pytest.mark.regression("Reading", spec=1)
def test_no_break_space_is_a_letter(retime):
    assert retime([(0, 5, "a\u00a0b c")], "wrap=1") == [(0, 5, "a\u00a0b\nc")]


@pytest.mark.error("Wrapping")
@pytest.mark.parametrize("width", ["0", "2.5"])
def test_bad_width(refuse, width):
    refuse("a.frm", "fps 1\n", f"wrap={width}", code=2)


@pytest.mark.functionality("Visible text")
def test_brace_is_escaped_only_where_it_would_be_a_group(restyle):
    texts = ["<i>{b}x", "{x}\n{}\n{B}\na{b}", "{ub}\n{i}", "<i>{b}</i> abc", "{<i>b</i>}", "<i>a\\\nb\\"]
    assert restyle(texts, "frm") == [
        "{i}{b}x",
        "{x}|{}|{B}|a{b}",
        r"\{ub}|\{i}",
        r"\{b} abc",
        r"\{b}",
        r"{i}a\\|{i}b" + "\\",
    ]


@pytest.mark.functionality("Visible text")
def test_escapes_depend_on_the_toggles_written(restyle):
    texts = ["<b>a\\", "<u>b\\", "<00:<i>01</i>.00>", "<00:<u>01</u>.00>", "<b><00:01.00>", "\\<i>c"]
    assert restyle(texts, "lyr") == [
        r"*a\\*",
        "b\\",
        "<00:_01_.00>",
        r"\<00:01.00>",
        r"*\<00:01.00>*",
        r"\\_c_",
    ]


@pytest.mark.functionality("Styles in srt")
def test_text_that_looks_like_a_mark(retime):
    cues = [
        (0, 1, "&lt;0:00:09,0> <0:00:<b></b>09.0> &lt;0:00:69,0> <0:<i>00</i>:09,0>"),
        (2, 6, "<<@3>b<@4>> &<@5>lt;"),
    ]
    assert retime(cues) == [
        (0, 1, "&lt;0:00:09,0> &lt;0:00:09.0> <0:00:69,0> <0:<i>00</i>:09,0>"),
        (2, 3, "<"),
        (3, 4, "<b"),
        (4, 5, "&lt;b> &"),
        (5, 6, "&lt;b> &amp;lt;"),
    ]


@pytest.mark.functionality("Visible text")
def test_styles_of_what_is_shown(retime):
    assert retime([(0, 4, "<i>a </i><@1> <i>b<@2>c\n<b><@3></i>d")]) == [
        (0, 1, "<i>a</i>"),
        (1, 2, "<i>a b</i>"),
        (2, 3, "<i>a bc</i>"),
        (3, 4, "<i>a bc</i>\n<b>d</b>"),
    ]


@pytest.mark.functionality("Styles in frm")
def test_majority_of_what_is_shown(convert):
    out = convert(
        "a.lyr", "[00:00.00] _{b<00:01.00>}_<00:02.00>a b c\n[00:03.00]\n", "--to", "frm", "--fps", "1"
    )
    assert out == "fps 1\n0-0 {i}{b\n1-1 {i}{b}\n2-2 \\{b}a b c\n"


@pytest.mark.functionality("Styles in frm")
def test_groups_and_marks(convert):
    out = convert("a.frm", "fps 1\n0-2 {i} <1>a|<2>{b}c\n3-3 \\{b}d|{b\\}e|{u}<9>\n")
    assert out == "fps 1\n1-1 {i}a\n2-2 {i}a|\\{b}c\n3-3 \\{b}d|\\{b}e\n"


@pytest.mark.functionality("Styles in lyr")
def test_toggles_and_marks(convert):
    out = convert("a.lyr", "[00:00.00] *a<00:01.00>b* <00:0**1.50>\n[00:02.00]\n")
    assert out == "[00:00.00] *a*\n[00:01.00] *ab* \\<00:01.50>\n[00:02.00]\n"


@pytest.mark.functionality("Wrapping")
def test_words_keep_their_place_as_they_appear(retime):
    cues = [
        (0, 4, "one <@1>two th<@2>ree\n<@3> four"),
        (10, 12, "one two three <@12>four"),
        (20, 23, "a\n<@21>-<@22> b\n-\nc"),
    ]
    assert retime(cues, "wrap=3", "wrap=14") == [
        (0, 1, "one"),
        (1, 2, "one two\nth"),
        (2, 3, "one two\nthree"),
        (3, 4, "one two\nthree four"),
        (10, 12, "one two\nthree"),
        (20, 21, "a"),
        (21, 22, "a\n-"),
        (22, 23, "a\n- b\n- c"),
    ]


@pytest.mark.error("Wrapping")
def test_bad_width_comes_before_a_missing_file(status):
    assert status("none.frm", "shift=1f", "wrap=\u0663") == 2
