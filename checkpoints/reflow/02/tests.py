# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import random

import pytest


@pytest.mark.core("Numbering")
def test_example(reflow):
    text = "9. mix the flour and the water\n9. rest\n   >it really does need an hour\n"
    expected = (
        "9. mix the flour\n   and the water\n10. rest\n    > it really\n    > does need an\n    > hour\n"
    )
    assert reflow(text, "--width", "18") == expected


@pytest.mark.core("Items")
def test_bullets(reflow):
    text = "Buy:\n- one two six\n*   ten\n    old new\nend\n"
    expected = "Buy:\n- one two\n  six\n* ten old\n  new\nend\n"
    assert reflow(text, "--width", "9") == expected


@pytest.mark.core("Quotes")
def test_nested_quotes(reflow):
    text = "> one two\n> six\n>\n>>ten old new\n> > end\nout\n"
    expected = "> one two\n> six\n>\n> > ten old\n> > new end\nout\n"
    assert reflow(text, "--width", "11") == expected


@pytest.mark.core("Blocks")
def test_fences(reflow):
    text = "one\n```py\na   b c d e f\n\n- x\n  ``` y\nsix\nten\n"
    expected = "one\n```py\na   b c d e f\n\n- x\n  ``` y\nsix ten\n"
    assert reflow(text, "--width", "7") == expected


@pytest.mark.core("Blocks")
def test_kept_lines(reflow):
    text = "##  one two six\nten\n| a  | b | c |\n#\n#old\n|new\n"
    expected = "##  one two six\nten\n| a  | b | c |\n#\n#old |new\n"
    assert reflow(text, "--width", "9") == expected


@pytest.mark.core("Wrapping must not make structure")
def test_markers_stay_off_line_starts(reflow):
    text = "a - b * c 12.  d 3) e >f ## g | h ```i\n"
    expected = "a -\nb *\nc 12.\nd 3)\ne >f ##\ng |\nh ```i\n"
    assert reflow(text, "--width", "1") == expected


@pytest.mark.functionality("Wrapping must not make structure")
def test_lookalikes_may_start_a_line(reflow):
    text = "a -b 1.5 ** #c |d + 1: ٣. - e\n"
    expected = "a\n-b\n1.5\n**\n#c\n|d\n+\n1:\n٣. -\ne\n"
    assert reflow(text, "--width", "1") == expected


@pytest.mark.functionality("Items")
def test_content_column(reflow):
    text = "-   one\n      two six ten\n\n      old\n\n  new\n"
    expected = "- one two\n    six ten\n\n    old\n\n  new\n"
    assert reflow(text, "--width", "11") == expected


@pytest.mark.functionality("Items")
def test_nested_items(reflow):
    text = " - one two\n  - six ten\n     * old new\n - - end now\n- top\n"
    expected = " - one\n   two\n   - six\n     ten\n     * old\n       new\n - - end\n     now\n- top\n"
    assert reflow(text, "--width", "9") == expected


@pytest.mark.functionality("Items")
def test_empty_items(reflow):
    text = "-\n1.\n    one two\n1. \n\n\nend\n"
    expected = "-\n1.\n    one\n    two\n2.\n\n\nend\n"
    assert reflow(text, "--width", "9") == expected


@pytest.mark.functionality("Numbering")
def test_what_continues_a_list(reflow):
    text = "007. a\n\n1. b\n1) c\n5) d\n- e\n5) f\ntext\n5) g\n\n# h\n0) i\n0) j\n"
    expected = "7. a\n\n8. b\n1) c\n2) d\n- e\n5) f\ntext\n5) g\n\n# h\n0) i\n1) j\n"
    assert reflow(text, "--width", "20") == expected


@pytest.mark.functionality("Numbering")
def test_each_text_has_its_own_numbers(reflow):
    text = "  3. a\n1. b\n   7. c\n   7. d\n1. e\n   2. f\n> 5. g\n> 5. h\n1. i\n"
    expected = "  3. a\n1. b\n   7. c\n   8. d\n2. e\n   2. f\n> 5. g\n> 6. h\n1. i\n"
    assert reflow(text, "--width", "20") == expected


@pytest.mark.functionality("Numbering")
def test_prefix_follows_the_new_marker(reflow):
    text = "1. a\n100. one two six\n     ```\n       x\n     ```\n"
    expected = "1. a\n2. one two\n   six\n   ```\n     x\n   ```\n"
    assert reflow(text, "--width", "10") == expected


@pytest.mark.functionality("Quotes")
def test_first_line_sets_the_indentation(reflow):
    text = "  >   one\n>two six\n      > ten old\n"
    expected = "  >   one\n  > two six\n  > ten old\n"
    assert reflow(text, "--width", "11") == expected


@pytest.mark.functionality("Blocks")
def test_fence_ends_with_its_text(reflow):
    text = "> ```\n> a   b  \n>\n>\tc\none\ntwo\n- ```\n  a   b\n\nsix\nten\n"
    expected = "> ```\n> a   b\n>\n>   c\none two\n- ```\n  a   b\n\nsix ten\n"
    assert reflow(text, "--width", "20") == expected


@pytest.mark.functionality("Items")
def test_tabs_are_expanded_first(reflow):
    text = "-\tone two\n\tsix\n\t-\tten old\n"
    expected = "- one two\n  six\n  - ten\n    old\n"
    assert reflow(text, "--width", "9") == expected


@pytest.mark.functionality("Blocks")
def test_deep_nesting_leaves_no_room(reflow):
    expected = "> - " * 25 + "a\n" + ">   " * 25 + "b\n"
    assert reflow(">- " * 25 + "a b\n") == expected


@pytest.mark.error("Errors", spec=1)
def test_bad_bytes_in_a_fence(run):
    result = run("--width", "9", stdin=b"```\n\xff\n```\n")
    assert (result.code, result.out) == (3, "")
    assert result.err.startswith("reflow: ")


@pytest.mark.regression("Hard breaks", spec=1)
def test_hard_breaks_and_spans_in_items(reflow):
    text = "- a\\\n  `b\n  c` d ; `e\n- f g`\r\n"
    expected = "- a\\\n  `b c`\n  d ;\n  `e\n- f\n  g`\n"
    assert reflow(text, "--width", "3") == expected
    assert reflow(expected, "--width", "3") == expected


@pytest.mark.regression("Lines", spec=1)
def test_endings_in_blocks(reflow):
    text = "> one two\r\n```\nx\n```\n- six ten"
    expected = "> one\r\n> two\r\n```\r\nx\r\n```\r\n- six\r\n  ten"
    assert reflow(text, "--width", "6") == expected
    assert reflow(expected, "--width", "6") == expected


@pytest.mark.core("Blocks")
def test_rulers_and_addresses(table):
    kept = ["a\n===\nb", "a\n  _  _ _\nb", "*  * *\n  a", "-   --\n  a", "a\n [1]:   b\nc", "[]:  `b\\\nc"]
    cases = {
        "a\n==\nb": "a == b",
        "a\n=-=\n~~~\n=== b": "a =-= ~~~ === b",
        "a\n[1]:\n[1]:  b c\n[1]:b c\n[1] b": "a [1]: [1]: b c [1]:b c [1] b",
        "a\n[1]: `b c`": "a [1]: `b c`",
        "-  -\n   a": "- -\n  a",
        "*   ---\n    a": "* ---\n  a",
        "1. a\n- - -\n1. b": "1. a\n- - -\n1. b",
        ">[1]:  b\n>c": "> [1]:  b\n> c",
    }
    table(cases | {text: text for text in kept}, 200)


@pytest.mark.functionality("Wrapping must not make structure")
def test_no_line_becomes_a_ruler(table):
    cases = {
        "a === b": "a ===\nb",
        "a == b __ ** c": "a\n==\nb\n__\n**\nc",
        "a == = b": "a ==\n=\nb",
        "a = = = = b": "a = =\n=\n=\nb",
        "a -- - b": "a -- -\nb",
        "a == ==b": "a\n==\n==b",
        "=== a b": "=== a\nb",
        "== = a": "==\n= a",
        "a\\\n___ b c": "a\\\n___ b\nc",
        "a ===\\\nb": "a\n===\\\nb",
    }
    table(cases, 1)


@pytest.mark.functionality("Wrapping must not make structure")
def test_no_line_becomes_an_address(table):
    cases = {
        "a [1]: b c": "a [1]:\nb\nc",
        "a [1]:": "a\n[1]:",
        "a [1]:\\\nb": "a\n[1]:\\\nb",
        "[1]: a b c": "[1]:\na b\nc",
        "[1]: a-b-c d e": "[1]:\na-b-c d\ne",
        "[a-b]: c d e": "[a-\nb]:\nc d\ne",
        "a [1]: `b c`": "a [1]:\n`b c`",
        "[1]: `a b` c": "[1]:\n`a b`\nc",
        "- [1]: a b c": "- [1]:\n  a b\n  c",
    }
    table(cases, 1)


@pytest.mark.functionality("Wrapping must not make structure")
def test_first_lines_are_read_with_their_markers(table):
    cases = {
        "- -- a b": "- -- a\n  b",
        "* ** a b": "* ** a\n  b",
        "* -- a": "* --\n  a",
        "1. -- a": "1. --\n   a",
        "* - -- a": "* - -- a",
        "> - -- a": "> - -- a",
        "- > -- a": "- > --\n  > a",
        "-\n  -- a": "-\n  --\n  a",
        "- a\\\n  -- b": "- a\\\n  --\n  b",
        "- a\n\n  -- b": "- a\n\n  --\n  b",
        "* === a b": "* === a\n  b",
    }
    table(cases, 1)


@pytest.mark.functionality("Wrapping must not make structure")
def test_paragraphs_that_cannot_be_joined(table):
    cases = {
        "[1]:\n   a": "[1]:\n   a",
        "=  =\n=": "=  =\n=",
        "a   b\nc\\\n[1]:\nd": "a   b\nc\\\n[1]:\nd",
        "[1]:\na\\\nb   c": "[1]:\na\\\nb   c",
        "[a-\nb]:  c": "[a-\nb]:  c",
        "[1]:  a-b c\n\n[1]:\na-\nb": "[1]: a-b c\n\n[1]:\na-\nb",
        "07.   [1]:\n        a": "7. [1]:\n     a",
        "[1]:\na\nb": "[1]: a b",
    }
    table(cases, 200)


@pytest.mark.functionality("Wrapping must not make structure")
def test_long_run_of_strokes(reflow):
    assert reflow("a" + " =" * 20000 + " b", "--width", "1") == "a" + " =" * 19998 + "\n=\n=\nb"


@pytest.mark.functionality("Wrapping must not make structure")
def test_second_run_changes_nothing(reflow):
    rng = random.Random(2)
    starts = ["", "", "", " ", "  ", "    ", "- ", "* ", "9. ", ">", "> - ", "  - "]
    words = ["a", "b-c", "d.", "-", "--", "**", "=", "==", "[1]:", "#", "2)", ">", "`", "e\\"]
    lines = [rng.choice(starts) + " ".join(rng.choices(words, k=rng.randint(0, 4))) for _ in range(1500)]
    text = "\n".join(lines) + "\n"
    once = reflow(text, "--width", "6")
    assert once.count("\n") > len(lines)
    assert reflow(once, "--width", "6") == once


@pytest.mark.regression("Gaps", spec=1)
def test_gaps_in_blocks(table):
    cases = {
        "> a.\n>   b-\n>c `d  \n> e   f`": "> a.  b-c `d e   f`",
        "1.  a-\n  b.\n    c": "1. a-b.  c",
        "- a-\nb.\n# c.\nd": "- a-\nb.\n# c.\nd",
    }
    table(cases, 200)
