# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("Comments")
def test_only_comments_are_formatted(reflow):
    text = "#!/bin/sh\n# - one two three\nx =\t1  # a b c d e f g  \n## a b c d e f g h\n  \n"
    expected = "#!/bin/sh\n# - one two\n#   three\nx =\t1  # a b c d e f g  \n## a b c d e f g h\n  \n"
    assert reflow(text, "--width", "12", "--comment", "#") == expected


@pytest.mark.core("Comments")
def test_several_marks(reflow):
    text = "-- one\n-- two\n// six\n// ten\n/// old\n/// new\n# a\n# b\n"
    expected = "-- one two\n// six ten\n/// old\n/// new\n# a\n# b\n"
    assert reflow(text, "--width", "20", "--comment", "--", "--comment", "//") == expected


@pytest.mark.core("Line ranges")
def test_touched_pieces_are_formatted_whole(reflow):
    text = "a\nb\n\nc\nd\ne\n\nf\ng\n"
    expected = "a\nb\n\nc d e\n\nf\ng\n"
    assert reflow(text, "--width", "20", "--lines", "5") == expected


@pytest.mark.core("Check mode")
def test_example(run):
    text = "fine\n\nnot\nfine\n \n"
    expected = "3-4\n5-5\nto change: 2\n"
    result = run("--check", stdin=text)
    assert (result.code, result.out) == (1, expected)


@pytest.mark.core("Check mode")
def test_nothing_to_change(run):
    text = "one two\r\n\n- six\r\n"
    expected = "to change: 0\n"
    result = run("--width", "7", "--check", stdin=text)
    assert (result.code, result.out) == (0, expected)


@pytest.mark.functionality("Comments")
def test_indentation_divides_comments(reflow):
    text = "\t# one two six\n    # ten\n    # old\n \t# a\n#\tb  \n"
    expected = "\t# one two\n\t# six\n    # ten old\n \t# a\n#\tb  \n"
    assert reflow(text, "--width", "13", "--comment", "#") == expected


@pytest.mark.functionality("Comments")
def test_content_is_a_text(reflow):
    text = "# 1. a\n#   \n# 1.\tb\n#     c\n# # head  x\n#  \tin\nx\n# 1. d\n# ```\n# a  b\ny\n# a  b\n"
    expected = "# 1. a\n#\n# 2. b c\n# # head  x\n#     in\nx\n# 1. d\n# ```\n# a  b\ny\n# a b\n"
    assert reflow(text, "--width", "20", "--comment", "#") == expected


@pytest.mark.functionality("Comments")
def test_mark_that_looks_like_an_option(run):
    text = "--check a\n--check b\n"
    expected = "--check a b\n"
    result = run("--width", "20", "--comment", "--check", stdin=text)
    assert (result.code, result.out) == (0, expected)


@pytest.mark.functionality("Line ranges")
def test_ends_are_included(reflow):
    text = "a  a\n\nb  b\n\nc  c\n\nd  d\n\ne  e\n"
    expected = "a  a\n\nb b\n\nc c\n\nd  d\n\ne e\n"
    assert (
        reflow(text, "--width", "20", "--lines", "9-99", "--lines", "2-3", "--lines", "5-6", "--lines", "3-3")
        == expected
    )


@pytest.mark.functionality("Line ranges")
def test_numbers_are_those_of_a_full_run(reflow):
    text = "8.  a\n1.  b\n1.  c\n    d\n1.  e\n"
    expected = "8.  a\n1.  b\n10. c d\n1.  e\n"
    assert reflow(text, "--width", "20", "--lines", "4") == expected


@pytest.mark.functionality("Pieces")
def test_outermost_blocks(reflow):
    text = "> a\n> b\n>\n> c\n> d\n- e\n  f\n\n  - g\n    h\n \n\t\n- i  j\n"
    expected = "> a b\n>\n> c d\n- e\n  f\n\n  - g\n    h\n\n\t\n- i  j\n"
    assert reflow(text, "--width", "20", "--lines", "3", "--lines", "11") == expected


@pytest.mark.functionality("Pieces")
def test_extent_of_each_block(run):
    text = "- a\n\n  b  c\n\n \n```\n\tx\n```\n# h \n>q\n> r\n```\nx \n\n"
    expected = "1-3\n5-5\n6-8\n9-9\n10-11\n12-14\nto change: 6\n"
    result = run("--width", "20", "--check", stdin=text)
    assert (result.code, result.out) == (1, expected)


@pytest.mark.functionality("Line ranges")
def test_copied_lines_keep_all_but_their_ending(reflow):
    text = "a\t b \r\n \n\tc\nd"
    expected = "a\t b \r\n \r\n    c d"
    assert reflow(text, "--width", "20", "--lines", "4") == expected


@pytest.mark.functionality("Pieces")
def test_pieces_inside_comments(reflow):
    text = "x\n# a\n# b\n# \n# c\n# d\ny \n"
    expected = "x\n# a\n# b\n# \n# c d\ny \n"
    assert reflow(text, "--width", "20", "--comment", "#", "--lines", "6-7") == expected


@pytest.mark.functionality("Check mode")
def test_with_comments_and_ranges(run):
    text = "# a\r\n# b\r\nx \r\n\t# ok\r\n\t# \r\n\t# c\r\n\t# d\r\n#\r\n# e  f\r\n"
    expected = "5-5\n6-7\nto change: 2\n"
    result = run("--width", "20", "--lines", "3-8", "--check", "--comment", "#", stdin=text)
    assert (result.code, result.out) == (1, expected)


@pytest.mark.error("Errors")
def test_backward_range(run):
    result = run("--lines", "3-2", stdin="a\n")
    assert (result.code, result.out) == (3, "")
    assert result.err.startswith("reflow: ")


@pytest.mark.error("Errors")
def test_open_range(run):
    result = run("--lines", "3-", stdin="a\n")
    assert (result.code, result.out) == (3, "")
    assert result.err.startswith("reflow: ")


@pytest.mark.error("Errors")
def test_line_zero(run):
    result = run("--lines", "0-2", stdin="a\n")
    assert (result.code, result.out) == (3, "")
    assert result.err.startswith("reflow: ")


@pytest.mark.error("Errors")
def test_missing_mark(run):
    result = run("--check", "--comment", stdin="a\n")
    assert (result.code, result.out) == (3, "")
    assert result.err.startswith("reflow: ")


@pytest.mark.error("Errors")
def test_mark_with_a_space(run):
    result = run("--comment", "# ", stdin="a\n")
    assert (result.code, result.out) == (3, "")
    assert result.err.startswith("reflow: ")


@pytest.mark.regression("Cost", spec=4)
def test_layout_in_comments(reflow):
    text = "  ; aaa bb cc ddddd\n  ;\n  ; 日本\n  ; 語の文章\n"
    expected = "  ; aaa\n  ; bb cc\n  ; ddddd\n  ;\n  ; 日本語\n  ; の文章\n"
    assert reflow(text, "--width", "10", "--comment", ";") == expected
    assert reflow(expected, "--width", "10", "--comment", ";") == expected


@pytest.mark.regression("Wrapping must not make structure", spec=2)
def test_marks_inside_comment_text(reflow):
    text = "// a // b - c\n"
    expected = "// a\n// //\n// b -\n// c\n"
    assert reflow(text, "--width", "4", "--comment", "//") == expected
    assert reflow(expected, "--width", "4", "--comment", "//") == expected


@pytest.mark.regression("Where colour codes go", spec=3)
def test_coloured_comments(table, coloured):
    cases = {
        "{2}// a{0}\n{2}/{1}/ b {0}": "// {2}a{0} {2}{1}b{0}",
        "{2}\t//{0}\n\t{2}//{0} \ta": "\t//{2}{0}\n\t//     {2}{0}a",
        "{1}x \t{0} ": "{1}x \t{0} ",
        "// {1}1.\ta\n// 1. b": "// 1. {1}a\n// 2. b",
    }
    table(coloured(cases), 200, "--comment", "//")


@pytest.mark.regression("Wrapping must not make structure", spec=2)
def test_a_mark_is_no_marker(table):
    cases = {"- -- a": "- --\n- a", "- - -- a b": "- - -- a\n-   b", "- [1]: a b c": "- [1]:\n- a b\n- c"}
    table(cases, 1, "--comment", "-")


@pytest.mark.functionality("Check mode")
def test_moved_codes_and_stray_crs_are_changes(run, coloured):
    text = coloured("{1}a{0} b\n\na{1} b\n {0}\n{0}\nc\r\r\n\n[1]: \nd\n- - -\n")
    result = run("--check", stdin=text.encode())
    assert (result.code, result.out) == (1, "3-3\n4-4\n6-6\n8-9\nto change: 4\n")


@pytest.mark.functionality("Line ranges")
def test_copied_lines_keep_their_codes(reflow, coloured):
    text = coloured("{1}1.{0} a {2} \n{1}1.{0} b {2} \n {0}\r \n")
    assert reflow(text, "--lines", "2") == coloured("{1}1.{0} a {2} \n2. {1}{0}b{2}\n {0}\r \n")
