# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest

GOOD = "00:00:01,000 --> 00:00:02,000\nHello\n"


@pytest.mark.core("The frm format")
def test_frm_to_srt(convert):
    out = convert("a.FRM", "\ufeff\r\nfps  25\r\n\r\n25-49 Who left this|on my desk?\r\n", "--to", "srt")
    assert out == "1\n00:00:01,000 --> 00:00:02,000\nWho left this\non my desk?\n\n"


@pytest.mark.core("The frm format")
def test_srt_to_frm(convert):
    assert (
        convert("a.srt", GOOD, "shift=1s", "--fps", "12.5", "scale=2", "--to", "frm")
        == "fps 25/2\n50-74 Hello\n"
    )


@pytest.mark.functionality("The frm format")
def test_header_without_cues(convert):
    assert convert("a.lyr", "\n", "--to", "frm", "--fps", "50/2") == "fps 25\n"


@pytest.mark.core("The lyr format")
def test_lyr_example(convert):
    out = convert(
        "a.lyr", "[00:01.00][00:09.00] La la la\n[00:03.50] Second verse\n[00:06.00]\n[100:12.07]\n"
    )
    assert (
        out == "[00:01.00] La la la\n[00:03.50] Second verse\n[00:06.00]\n[00:09.00] La la la\n[100:12.07]\n"
    )


@pytest.mark.functionality("The lyr format")
def test_equal_stamps_and_text_without_lines(convert):
    out = convert("a.lyr", "[00:01.00] z\n[00:01.00]a\n[00:02.00] [00:05.00] b\n[00:03.00] | \n")
    assert out == "[00:01.00] a\n[00:02.00] [00:05.00] b\n[00:03.00]\n"


@pytest.mark.core("Text on one line")
def test_escapes(convert):
    out = convert("a.frm", "fps 1\n0-0 a\\|b\\\\| \\c\\ \\ d ||e\\\n")
    assert out == "fps 1\n0-0 a\\|b\\\\|c d|e\\\n"


@pytest.mark.functionality("Text on one line")
def test_cue_without_lines_is_ignored(convert):
    assert convert("a.frm", "fps 1\n0-9 a\n3-4 |\n") == "fps 1\n0-9 a\n"


@pytest.mark.core("Frame rate")
def test_new_rate_keeps_moments(convert):
    assert convert("a.frm", "fps 25\n25-49 a\n", "--fps", "50", "shift=-10f") == "fps 50\n40-89 a\n"


@pytest.mark.functionality("Frame rate")
def test_frames_in_anchors_use_the_file_rate(convert):
    out = convert("a.frm", "fps 10\n10-19 a\n", "--to", "lyr", "sync=0f@5f,1s@+25f")
    assert out == "[00:02.50] a\n[00:04.50]\n"


@pytest.mark.functionality("The output grid")
def test_no_rounding_to_milliseconds_first(convert):
    assert convert("a.srt", GOOD, "--to", "lyr", "shift=4.6ms") == "[00:01.00] Hello\n[00:02.00]\n"


@pytest.mark.functionality("The output grid")
def test_half_frames_are_exact(convert):
    out = convert("a.frm", "fps 48000/1001\n1-4 a\n100001-100006 b\n", "--fps", "24000/1001")
    assert out == "fps 24000/1001\n1-2 a\n50001-50003 b\n"


@pytest.mark.functionality("The output grid")
def test_finishing_on_frames(convert, srt):
    text = srt([(1040, 2000, "z"), (960, 1990, "a"), (1510, 1540, "gone")])
    assert convert("a.srt", text, "--to", "frm", "--fps", "10") == "fps 10\n10-19 z|a\n"


@pytest.mark.functionality("The output grid")
def test_gap_that_rounds_away_has_no_stamp(convert, srt):
    out = convert("a.srt", srt([(0, 996, "a|b"), (1004, 2005, "c")]), "--to", "lyr")
    assert out == "[00:00.00] a\\|b\n[00:01.00] c\n[00:02.01]\n"


@pytest.mark.regression("Reading", spec=1)
def test_bars_are_plain_in_srt(retime):
    assert retime([(1, 2, "a|b \\| c")]) == [(1, 2, "a|b \\| c")]


@pytest.mark.error("Choosing formats")
@pytest.mark.parametrize(
    "name, text, line",
    [
        ("a.frm", "\n\n", 1),
        ("a.frm", "\nrate 25\n", 2),
        ("a.frm", "fps 0\n", 1),
        ("a.frm", "fps 25\n\n5-4 a\n", 3),
        ("a.lyr", "[00:01.00]\n[00:60.00]\n", 2),
        ("a.lyr", "\n[00:01.00][00:09.00] a\n[00:02.00]\n", 2),
    ],
    ids=["empty", "no-rate", "zero-rate", "backwards", "bad-stamp", "endless"],
)
def test_bad_file(refuse, name, text, line):
    refuse(name, text, code=1, at=f"{name}:{line}")


@pytest.mark.error("Frame rate")
@pytest.mark.parametrize(
    "args", [["--to", "frm"], ["shift=1f"], ["--fps", "0"]], ids=["output", "step", "zero"]
)
def test_no_working_rate(refuse, args):
    refuse("a.srt", GOOD, *args, code=2)


@pytest.mark.error("Choosing formats")
def test_unknown_extension(refuse):
    refuse("a.txt", GOOD, "--to", "srt", code=2)


@pytest.mark.functionality("Text on one line")
@pytest.mark.parametrize(
    "to, written",
    [
        (
            "frm",
            [r"a\\|b" + "\\", "c" + "\\" * 3, r"<\<12> <1 2> <> <00:01.00>", r"\\\<3>\|", "d\\", r"d\\e"],
        ),
        ("lyr", [r"a\\|b" + "\\", "c" + "\\" * 3, r"<<12> <1 2> <> \<00:01.00>", r"\\<3>\|", "d\\", r"d\\e"]),
    ],
    ids=["frm", "lyr"],
)
def test_fewest_backslashes(convert, srt, to, written):
    texts = ["a\\\nb\\", "c\\\\", "<<12> <1 2> <> <00:01.00>", "\\<3>|"]
    cues = [(1000 * n, 1000 * n + 1000, text) for n, text in enumerate(texts)] + [(4000, 6000, "d\\<@5000>e")]
    rows = convert("a.srt", srt(cues), "--to", to, "--fps", "1").splitlines()
    assert [row.split(" ", 1)[1] for row in rows if " " in row and row != "fps 1"] == written


@pytest.mark.functionality("Text on one line")
def test_only_the_lowest_line_ends_bare(convert):
    out = convert("a.frm", "fps 1\n0-1 a\\\n0-1 <1>b\\\n")
    assert out == "fps 1\n0-0 a\\\n1-1 a\\\\|b\\\n"


@pytest.mark.core("The frm format")
def test_frame_marks(convert):
    text = "fps 10\n0-9 a<3>b|<007>c\n10-19 \\<15><1\\5><15\\>\\\\<19>d\n20-29 <00:02.50><2<25>7>\n"
    assert convert("a.frm", text, "--fps", "20").splitlines() == [
        "fps 20",
        "0-5 a",
        "6-13 ab",
        "14-19 ab|c",
        "20-37 \\<15>\\<15>\\<15>\\",
        r"38-39 \<15>\<15>\<15>\\d",
        "40-49 <00:02.50><2",
        r"50-59 <00:02.50>\<27>",
    ]


@pytest.mark.core("The lyr format")
def test_marks_repeat_with_each_stamp(convert):
    rows = [
        "[00:10.00][00:01.00][00:20.00] a <00:10.50>b|<00:12.00>c",
        "[00:02.00] <00:03.00>d <5> <0:03.50> \\<00:03.50>",
        "[00:04.00][00:13.00][00:20.50] <00:30.00>",
    ]
    assert convert("a.lyr", "\n".join(rows)).splitlines() == [
        "[00:01.00] a",
        "[00:01.50] a b",
        "[00:02.00]",
        "[00:03.00] d <5> <0:03.50> \\<00:03.50>",
        "[00:04.00]",
        "[00:10.00] a",
        "[00:10.50] a b",
        "[00:12.00] a b|c",
        "[00:13.00]",
        "[00:20.00] a",
        "[00:20.50]",
    ]


@pytest.mark.regression("Marks", spec=1)
def test_marks_are_rounded_to_the_grid(convert, srt):
    text = srt([(0, 1000, "a<@49>b<@250>c<@349>d<@950>e")])
    assert convert("a.srt", text, "--to", "frm", "--fps", "10") == "fps 10\n0-2 ab\n3-9 abcd\n"


@pytest.mark.error("The lyr format")
def test_held_back_text_does_not_clear_the_screen(refuse):
    refuse("a.lyr", "[00:01.00]\n[00:01.00] <00:09.00>a\n", code=1, at="a.lyr:2")


@pytest.mark.error("Which error comes first")
def test_rate_that_no_file_could_give(status):
    assert status("none.lyr", "shift=1f") == 2
    assert status("none.srt", "--to", "frm") == 2
    assert status("none.frm", "--fps", "25", "sync=0s@1s,25f@2s,1s@3s") == 2


@pytest.mark.error("Which error comes first")
@pytest.mark.parametrize(
    "steps, code",
    [
        (["sync=1s@1s,2s@2s,1000f@3s"], 1),
        (["sync=1s@1s,25f@2s", "sync=-1s@1s,-25f@2s"], 2),
        (["sync=1s@1s,1.001s@3s,1000f@2s", "sync=0s@0s,1f@1s"], 1),
        (["sync=1s@2s,1000f@1s"], 1),
        (["sync=0f@1s,0s@2s"], 2),
        (["sync=1s@25f,25f@1s"], 2),
    ],
    ids=["slow", "two-steps", "narrow", "fast", "same-old", "no-order"],
)
def test_anchors_without_a_rate(status, steps, code):
    assert status("none.frm", *steps) == code
