# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import random
import re

import pytest


@pytest.mark.core("Width")
def test_wide_characters_take_two_columns(reflow):
    text = "a日 b本 cＡ dd\n"
    expected = "a日\nb本\ncＡ dd\n"
    assert reflow(text, "--width", "6") == expected


@pytest.mark.core("Width")
def test_marks_take_none(reflow):
    text = "éé a\u200db o⃝o xy\n"
    expected = "éé a\u200db\no⃝o xy\n"
    assert reflow(text, "--width", "5") == expected


@pytest.mark.core("Colours")
def test_colour_codes_take_none(reflow):
    text = "\x1b[1;31mone\x1b[m two six ten\n"
    expected = "\x1b[1;31mone\x1b[m two\nsix ten\n"
    assert reflow(text, "--width", "7") == expected


@pytest.mark.core("Breaking inside words")
def test_example(reflow):
    text = "今日は「晴れ」です。\n"
    expected = "今日は\n「晴れ」\nです。\n"
    assert reflow(text, "--width", "8") == expected


@pytest.mark.core("Joining lines")
def test_wide_lines_are_joined(reflow):
    text = "日本\n  語\nab\n語\n"
    expected = "日本語 ab 語\n"
    assert reflow(text, "--width", "40") == expected


@pytest.mark.functionality("Spaces are never lost")
def test_no_break_at_a_space_between_wide_characters(reflow):
    text = "가나 다라 ab 마\n"
    expected = "가\n나 다\n라\nab\n마\n"
    assert reflow(text, "--width", "2") == expected


@pytest.mark.functionality("Breaking inside words")
def test_brackets_and_stops(reflow):
    text = "あ、い。う，え！お？（か）『き』「「く」」け\n"
    expected = "あ、\nい。\nう，\nえ！\nお？\n（か）\n『き』\n「「く」」\nけ\n"
    assert reflow(text, "--width", "1") == expected


@pytest.mark.functionality("Breaking inside words")
def test_no_break_next_to_narrow_characters(reflow):
    text = "日本abc語文ｱｲ字→字\n"
    expected = "日\n本abc語\n文ｱｲ字→字\n"
    assert reflow(text, "--width", "1") == expected


@pytest.mark.functionality("Breaking inside words")
def test_code_spans(reflow):
    text = "前に`日本\n語`後ろ`対象\n"
    expected = "前\nに`日本語`後\nろ`対\n象\n"
    assert reflow(text, "--width", "1") == expected


@pytest.mark.functionality("Width")
def test_marks_stay_with_their_character(reflow):
    text = "がき\x1b[0mく「\u200dけ」́こ\n"
    expected = "が\nき\x1b[0m\nく\n「\u200dけ」́\nこ\n"
    assert reflow(text, "--width", "2") == expected


@pytest.mark.functionality("Width")
def test_a_wide_mark_has_no_width(reflow):
    text = "がぎくけ\n"
    expected = "がぎ\nくけ\n"
    assert reflow(text, "--width", "4") == expected


@pytest.mark.functionality("Width")
def test_other_escapes_have_width(reflow):
    text = "\x1b[2Ja b\n\n±±± ｱｱ\n"
    expected = "\x1b[2Ja\nb\n\n±±± ｱｱ\n"
    assert reflow(text, "--width", "6") == expected


@pytest.mark.functionality("Joining lines")
def test_joining_looks_past_marks_only_at_the_end(reflow):
    text = "日\u0301\n本\n\u200d語́\n文\n"
    expected = "日\u0301本 \u200d語́文\n"
    assert reflow(text, "--width", "40") == expected


@pytest.mark.functionality("Spaces are never lost")
def test_spaces_next_to_marks(reflow):
    text = "日\u0301 本 \u200d語\n"
    expected = "日\u0301 本\n\u200d語\n"
    assert reflow(text, "--width", "1") == expected


@pytest.mark.functionality("Joining lines")
def test_hard_breaks_are_not_joined(reflow):
    text = "日本\\\n語\n文\n"
    expected = "日本\\\n語文\n"
    assert reflow(text, "--width", "40") == expected


@pytest.mark.functionality("Spaces are never lost")
def test_there_and_back(reflow):
    text = "한국어 문장 and 日本語の「文」です。 end `코드 조각` ! 끝\n"
    narrow = reflow(text, "--width", "5")
    assert narrow.count("\n") > 5
    assert reflow(narrow, "--width", "200") == text


@pytest.mark.error("Errors", spec=1)
def test_cut_character(run):
    result = run("--width", "9", stdin="日本".encode()[:-1])
    assert (result.code, result.out) == (3, "")
    assert result.err.startswith("reflow: ")


@pytest.mark.regression("Items", spec=2)
def test_wide_text_in_items_and_quotes(reflow):
    text = "1. 日本\n   語の文章\n> 一二三\n> 四五六七八\n"
    expected = "1. 日本語\n   の文章\n> 一二三四\n> 五六七八\n"
    assert reflow(text, "--width", "10") == expected
    assert reflow(expected, "--width", "10") == expected


@pytest.mark.regression("Wrapping must not make structure", spec=2)
def test_markers_after_wide_text(reflow):
    text = "日本 - 語文 >字引 １.  終\n"
    expected = "日\n本 -\n語\n文 >字\n引 １.\n終\n"
    assert reflow(text, "--width", "1") == expected
    assert reflow(expected, "--width", "1") == expected


@pytest.mark.regression("Blocks", spec=2)
def test_kept_lines_are_not_joined(reflow):
    text = "# 日\t本\n語\n```\n日\n本\n```\n"
    expected = "# 日 本\n語\n```\n日\n本\n```\n"
    assert reflow(text, "--width", "4") == expected
    assert reflow(expected, "--width", "4") == expected


@pytest.mark.core("Where colour codes go")
def test_codes_in_paragraphs(table, coloured):
    cases = {
        "{32}>{0} a{1} big {0}dog": "> {32}{0}a {1}big{0} dog",
        "{1}  {0}a b {0} {1}  ": "  {1}{0}a b{0}{1}",
        "a{1} {0} {2} {} {3} {4}b": "a{1}{0}{2}{} {3}{4}b",
        "a {00}b {0;0}c {10}d{01} e": "a{00} b {0;0}c {10}d {01}e",
        "a{1}\n{0}b{2}\nc": "a{1}{0} b {2}c",
        "a\\{1}\nb\\\n{0}c": "a\\\n{1}b\\{0}\nc",
        "`a{1}  {0}  {2} b`": "`a{1}{0}     {2}b`",
        "a{1}\n\n{0}b": "a{1}\n\n{0}b",
        "a\t{1}b\t{0}c": "a {1}b{0} c",
    }
    table(coloured(cases), 200)


@pytest.mark.functionality("Where colour codes go")
def test_codes_in_other_blocks(table, coloured):
    cases = {
        "{1}09{0}.{2} a\n{3}1.{0} b": "9. {1}{0}{2}a\n10. {3}{0}b",
        "{1}>{2}>{3}a\n{0}>>b": "> > {1}{2}{3}a{0} b",
        "a\n {1} {0} \nb": "a\n{1}{0}\nb",
        "> a\n{1}> {0}\n> b": "> a\n>{1}{0}\n> b",
        "{1}-{0} \n  a": "-{1}{0}\n  a",
        "- a\n  {1}\n  b\n  {2}\nc": "- a\n{1}\n  b\n{2}\nc",
        "> - a\n>   {1}\n>   b": "> - a\n>{1}\n>   b",
        "{1} #{2}  a  {0}b {3} ": " {1}#  {2}a{0}  b{3}",
        "`{1}``\n{2}\ta{3}\n {4} \n{0}b\n```": "`{1}``\n    {2}a{3}\n{4}\n{0}b\n```",
        "{1}- {2}# a{3}\n  {0}b": "- {1}{2}# a{3}\n  {0}b",
        "[1]:{1}\n  a": "[1]:\n  {1}a",
    }
    table(coloured(cases), 200)


@pytest.mark.functionality("Where colour codes go")
def test_codes_at_breaks(table, coloured):
    cases = {
        "日{1}本{0}語{0}{2}文": "日\n{1}本{0}\n語{0}\n{2}文",
        "a{1}-{0}{2}b": "a{1}-{0}\n{2}b",
        "> - a{1} b {0}c": "> - a\n>   {1}b{0}\n>   c",
        "a {1} b": "a\n{1}b",
        "a.{0} b {1}-{0} c {1};{0} d\\{0} e": "a.{0} b {1}-{0}\nc {1};{0}\nd\\{0} e",
        "日{0} {1}本": "日{0} {1}本",
        "- {1}--{0} a": "- {1}--{0} a",
    }
    table(coloured(cases), 1)


@pytest.mark.functionality("Colours")
def test_codes_anywhere_change_nothing(reflow, coloured):
    rng = random.Random(3)
    starts = ["", "", " ", "\t", "- ", "9. ", ">", "> - ", "  - ", "# "]
    words = ["a", "b-c", "d.", "e-", "--", "==", "[1]:", "日本", "「語」", "`", "f\\", "\t", "!", "g\u0301"]
    lines = [rng.choice(starts) + " ".join(rng.choices(words, k=rng.randint(0, 5))) for _ in range(600)]
    text = "\n".join(lines) + "\n"
    codes = ["", "", "", "", "", "{0}", "{}", "{1}", "{38;5;1}"]
    painted = coloured("".join(rng.choice(codes) + character for character in text))
    code = re.compile("\x1b\\[[0-9;]*m")
    out = reflow(painted, "--width", "11")
    assert code.sub("", out) == reflow(text, "--width", "11")
    assert code.findall(out) == code.findall(painted)
    assert reflow(out, "--width", "11") == out


@pytest.mark.regression("Wrapping must not make structure", spec=2)
def test_wide_breaks_make_no_structure(table):
    cases = {
        "[1]: 日本 a 語文": "[1]:\n日本 a\n語\n文",
        "[1]:\n日\n本": "[1]:\n日\n本",
        "[1]:\n 日本\n 語": "[1]:\n 日本\n 語",
        "[日本]: a b c": "[日\n本]:\na b\nc",
    }
    table(cases, 1)


@pytest.mark.regression("Gaps", spec=1)
def test_gaps_next_to_wide_text(table):
    cases = {
        "日-\n本.\n語。\n文": "日-本.  語。文",
        "日   本": "日 本",
        "`日  本\n  語\na\n文`": "`日  本語 a 文`",
    }
    table(cases, 200)
    table({"日-本 a- 語.  文": "日-\n本\na- 語.\n文"}, 1)
