# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest

GOOD = "1\n00:00:01,000 --> 00:00:02,000\nHello\n\n"


@pytest.mark.core("Writing")
def test_example(convert):
    out = convert("a.srt", "7\n00:00:01,500 --> 0:00:03.25\nIs anybody   there?\n", "shift=-0.5s")
    assert out == "1\n00:00:01,000 --> 00:00:02,750\nIs anybody there?\n\n"


@pytest.mark.core("Writing")
def test_sorted_and_renumbered(convert):
    out = convert("a.srt", "5\n101:02:03,004 --> 101:59:59,999\nlate\n\n0:00:00,0 --> 0:00:01,0\n12\nearly")
    assert (
        out == "1\n00:00:00,000 --> 00:00:01,000\n12\nearly\n\n2\n101:02:03,004 --> 101:59:59,999\nlate\n\n"
    )


@pytest.mark.functionality("Reading")
def test_bom_crlf_and_white_space(convert):
    text = "\ufeff \r\n 1 \r\n00:00:01,000  -->\t00:00:02,000 \r\n"
    text += "\t\u00a0a \t b\u2028c\x0c\r\n\u00a0\r\n \t\r\n\r\n"
    assert convert("a.srt", text) == "1\n00:00:01,000 --> 00:00:02,000\n\u00a0a b\u2028c\x0c\n\u00a0\n\n"


@pytest.mark.core("Times")
def test_time_forms(retime):
    steps = ["shift=+1:01:01.5", "shift=-1:30", "shift=250ms", "shift=100:00", "shift=-0:00.25"]
    assert retime([(0, 1000, "a")], *steps) == [(9571500, 9572500, "a")]


@pytest.mark.core("Steps")
def test_steps_apply_left_to_right(retime):
    assert retime([(1000, 2000, "a")], "scale=1.5", "shift=0.9s", "scale=25/24") == [(2500, 4063, "a")]


@pytest.mark.core("Steps")
def test_sync_is_piecewise_and_continues_outside(retime):
    cues = [(8000, 9000, "a"), (15000, 22000, "b"), (30000, 40000, "c")]
    out = retime(cues, "sync=20s@30s,10s@10s,30s@35s")
    assert out == [(6000, 8000, "a"), (20000, 31000, "b"), (35000, 40000, "c")]


@pytest.mark.functionality("Steps")
def test_nothing_is_lost_between_steps(retime):
    cues = [(1, 2, "a"), (1003, 2005, "b")]
    assert retime(cues, "shift=-1:00", "scale=1/7", "sync=-1s@-7s,0s@0s", "shift=1:00") == cues


@pytest.mark.functionality("Finishing")
def test_halves_round_later(retime):
    out = retime([(5, 15, "a"), (1005, 1025, "b"), (2015, 4015, "c")], "scale=0.7", "scale=1/7")
    assert out == [(1, 2, "a"), (101, 103, "b"), (202, 402, "c")]


@pytest.mark.core("Finishing")
def test_clipped_at_zero(retime):
    out = retime([(0, 1000, "a"), (1000, 2000, "b"), (2000, 3000, "c")], "shift=-1.5s")
    assert out == [(0, 500, "b"), (500, 1500, "c")]


@pytest.mark.functionality("Finishing")
def test_empty_cues_do_not_cut_others(retime):
    assert retime([(0, 9000, "a"), (2000, 2000, "b"), (3001, 3004, "c")], "scale=0.1") == [(0, 900, "a")]


@pytest.mark.core("Finishing")
def test_overlaps(retime):
    out = retime([(0, 9000, "a"), (2000, 4000, "z"), (2000, 3000, "b"), (5000, 6000, "c")])
    assert out == [(0, 2000, "a"), (2000, 4000, "z\nb"), (5000, 6000, "c")]


@pytest.mark.functionality("Finishing")
def test_cues_that_come_to_start_together_keep_source_order(retime):
    assert retime([(900, 3000, "z"), (100, 3000, "a")], "shift=-1s") == [(0, 2000, "z\na")]


@pytest.mark.error("Errors")
@pytest.mark.parametrize(
    "block, line",
    [
        ("2\n00:00:61,000 --> 00:02:00,000\nx\n", 6),
        ("\n00:00:05,000 --> 00:00:04,999\nx\n", 6),
        ("2\n00:00:05,000 --> 00:00:06,000\n\nstray\n", 6),
        ("2\n", 6),
        ("\u0662\n00:00:05,000 --> 00:00:06,000\nx\n\nworse\n", 5),
    ],
    ids=["seconds", "backwards", "no-text", "counter-only", "other-digits"],
)
def test_bad_block(refuse, block, line):
    refuse("a.srt", GOOD + block, code=1, at=f"a.srt:{line}")


@pytest.mark.error("Errors")
@pytest.mark.parametrize(
    "step",
    ["spin=1s", "shift=5", "scale=0", "scale=1/0", "sync=1s@2s", "sync=1s@2s,3s@2s", "sync=1s@2s,1000ms@3s"],
    ids=["unknown", "no-unit", "zero", "over-zero", "one-anchor", "flat", "same-old"],
)
def test_bad_step(refuse, step):
    refuse("a.srt", GOOD, step, code=2)


@pytest.mark.error("Errors")
def test_undecodable_file(run, tmp_path):
    (tmp_path / "a.srt").write_bytes(GOOD.encode().replace(b"Hello", b"\xff"))
    result = run("a.srt")
    assert (result.code, result.out, result.err[:6]) == (1, "", "error:")


@pytest.mark.error("Errors")
def test_command_line_is_judged_first(status):
    assert status("none.srt", "shift=1s") == 1
    assert status("none.srt", "shift=1s", "sync=1s@2s,2s@1s") == 2
    assert status() == 2


@pytest.mark.functionality("Times")
def test_every_digit_counts(retime):
    assert retime([(1, 3, "a")], "shift=0.4" + "9" * 5000 + "ms") == [(1, 3, "a")]


@pytest.mark.core("Marks")
def test_marks_example(retime):
    assert retime([(1000, 4000, "Ready, <0:00:02,0> steady,\n<0:00:03.0>go")]) == [
        (1000, 2000, "Ready,"),
        (2000, 3000, "Ready, steady,"),
        (3000, 4000, "Ready, steady,\ngo"),
    ]


@pytest.mark.functionality("Marks")
def test_marks_anywhere(retime):
    plain = "<0:00:60,0> <0:00:01> <0:00:01,0000> < 0:00:01,0> <\u0660:00:01,0>"
    cues = [
        (10, 19, "a<@15>b<@12>c\n<@11>d<@17>"),
        (20, 29, "<@22> a <@23> <@24>\n<@25>\n \t<@26> b"),
        (30, 39, "<@5>a<@30>b<@39>c<@35>d"),
        (40, 49, "<@99>never"),
        (50, 59, "<<@52>x>\u00a0<@54>\u00a0"),
        (60, 69, plain),
        (70, 79, "a\rb<@75>\x0b"),
    ]
    assert retime(cues) == [
        (10, 15, "a"),
        (15, 19, "abc\nd"),
        (22, 26, "a"),
        (26, 29, "a\nb"),
        (30, 39, "ab"),
        (50, 52, "<"),
        (52, 54, "<x>\u00a0"),
        (54, 59, "<x>\u00a0\u00a0"),
        (60, 69, plain),
        (70, 75, "a\rb"),
        (75, 79, "a\rb\x0b"),
    ]


@pytest.mark.functionality("Marks")
def test_marks_alone_are_ignored(retime):
    assert retime([(0, 9, "a"), (3, 5, "<@4> <@4>\n<@3>")]) == [(0, 9, "a")]


@pytest.mark.functionality("Steps")
def test_marks_follow_the_steps(retime):
    cues = [(0, 400, "a<@20>b<@100>c<@200>d<@201>e<@399>f")]
    out = retime(cues, "sync=0s@0s,0.1s@0.2s,0.4s@0.35s", "shift=-45ms", "scale=0.1")
    assert out == [(0, 16, "ab"), (16, 21, "abc"), (21, 30, "abcde"), (30, 31, "abcdef")]


@pytest.mark.functionality("Finishing")
def test_overlaps_with_marks(retime):
    cues = [
        (0, 90, "a<@20>b<@60>c"),
        (40, 80, "<@50>d"),
        (100, 190, "cut short"),
        (130, 140, "<@140>never"),
        (200, 230, "e<@210>f<@250>g"),
        (200, 290, "<@220>h<@260>i"),
        (300, 330, "j<@326>k"),
        (304, 360, "l"),
        (400, 490, "<@490>never"),
        (400, 420, "m"),
        (490, 520, "m"),
        (600, 690, "n<@630>o"),
        (630, 640, "p"),
    ]
    assert retime(cues, "scale=0.1") == [
        (0, 2, "a"),
        (2, 4, "ab"),
        (5, 8, "d"),
        (10, 13, "cut short"),
        (20, 21, "e"),
        (21, 22, "ef"),
        (22, 26, "ef\nh"),
        (26, 29, "ef\nhi"),
        (30, 36, "j\nl"),
        (40, 49, "m"),
        (49, 52, "m"),
        (60, 63, "n"),
        (63, 64, "p"),
    ]
