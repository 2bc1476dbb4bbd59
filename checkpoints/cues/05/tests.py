# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("Stacking")
def test_example(retime):
    assert retime([(0, 9, "a"), (2, 4, "b")]) == [(0, 2, "a"), (2, 4, "a\nb"), (4, 9, "a")]


@pytest.mark.core("Stacking")
def test_order_by_start_then_source(retime):
    out = retime([(2, 6, "z"), (2, 4, "b"), (1, 3, "m"), (8, 9, "x")])
    assert out == [(1, 2, "m"), (2, 3, "m\nz\nb"), (3, 4, "z\nb"), (4, 6, "z"), (8, 9, "x")]


@pytest.mark.functionality("Stacking")
def test_piece_has_its_own_start(retime):
    out = retime([(2, 6, "z"), (0, 6, "a")], "pause=4ms..5ms")
    assert out == [(0, 2, "a"), (2, 4, "a\nz"), (5, 7, "z\na")]


@pytest.mark.core("Repeats")
def test_chain_of_repeats(retime):
    assert retime([(6, 8, "a"), (0, 5, "a"), (1, 2, "a"), (5, 6, "a"), (9, 10, "a")]) == [
        (0, 8, "a"),
        (9, 10, "a"),
    ]


@pytest.mark.functionality("Repeats")
def test_fused_cue_keeps_its_height(retime):
    assert retime([(0, 4, "a"), (2, 8, "b"), (4, 8, "a")]) == [(0, 2, "a"), (2, 8, "a\nb")]


@pytest.mark.functionality("Repeats")
def test_fused_cue_has_the_place_of_its_first_part(retime):
    assert retime([(2, 4, "a"), (0, 4, "b"), (0, 2, "a")]) == [(0, 4, "b\na")]


@pytest.mark.functionality("Repeats")
@pytest.mark.parametrize(
    "to, expected",
    [
        ("lyr", "[00:00.00] abc\n[00:02.00] _ab_c\n[00:03.00] _abc_\n[00:04.00]\n"),
        ("frm", "fps 1\n0-1 abc\n2-3 {i}abc\n"),
    ],
    ids=["lyr", "frm"],
)
def test_alike_depends_on_the_format(convert, srt, to, expected):
    cues = [(0, 2000, "abc"), (1000, 2000, "<u>a</u>bc"), (2000, 3000, "<i>ab</i>c"), (3000, 4000, "<i>abc")]
    assert convert("a.srt", srt(cues), "--to", to, "--fps", "1") == expected


@pytest.mark.functionality("Repeats")
def test_shared_line_is_no_repeat(retime):
    assert retime([(0, 2, "a\nb"), (1, 2, "b")]) == [(0, 1, "a\nb"), (1, 2, "a\nb\nb")]


@pytest.mark.functionality("Repeats")
def test_pieces_that_round_together_are_fused(retime):
    assert retime([(0, 2000, "a")], "pause=1s..1.0001s") == [(0, 2000, "a")]


@pytest.mark.core("Line limit")
def test_hidden_cue_returns(retime):
    out = retime([(0, 9, "a"), (1, 6, "b"), (2, 4, "c")], "--max-lines", "2")
    assert out == [(0, 1, "a"), (1, 2, "a\nb"), (2, 4, "b\nc"), (4, 6, "a\nb"), (6, 9, "a")]


@pytest.mark.functionality("Line limit")
def test_hiding_goes_from_the_top(retime):
    out = retime([(0, 2, "a"), (0, 2, "b\nc"), (0, 2, "d"), (1, 2, "e\nf\ng")], "--max-lines", "2")
    assert out == [(0, 1, "d"), (1, 2, "e\nf\ng")]


@pytest.mark.functionality("Line limit")
def test_wrapped_lines_count(retime):
    assert retime([(0, 3, "a b"), (1, 2, "c")], "--max-lines", "2", "wrap=1") == [
        (0, 1, "a\nb"),
        (1, 2, "c"),
        (2, 3, "a\nb"),
    ]


@pytest.mark.core("Output cues")
def test_same_screen_from_other_cues(retime):
    assert retime([(0, 2, "a\nb"), (2, 4, "a"), (2, 4, "b")]) == [(0, 4, "a\nb")]


@pytest.mark.functionality("Output cues")
def test_hidden_changes_do_not_split(retime):
    assert retime([(0, 3, "a"), (1, 5, "b")], "--max-lines", "1") == [(0, 1, "a"), (1, 5, "b")]


@pytest.mark.functionality("Size")
def test_many_running_cues(retime):
    count = 10000
    out = retime([(n, 2 * count - n, f"c{n}") for n in range(count)], "--max-lines", "1")
    rising = [(n, n + 1, f"c{n}") for n in range(count - 1)]
    falling = [(2 * count - end, 2 * count - start, text) for start, end, text in reversed(rising)]
    assert out == [*rising, (count - 1, count + 1, f"c{count - 1}"), *falling]


@pytest.mark.regression("The output grid", spec=2)
def test_overlap_that_rounds_away(convert, srt):
    out = convert("a.srt", srt([(0, 1040, "a"), (960, 2000, "b")]), "--to", "frm", "--fps", "10")
    assert out == "fps 10\n0-9 a\n10-19 b\n"


@pytest.mark.regression("Merging", spec=4)
def test_merged_track_is_stacked(convert, tmp_path):
    (tmp_path / "b.frm").write_text("fps 1\n1-2 {i}sign\n")
    out = convert("a.lyr", "[00:00.00] *talk\n[00:02.00]\n", "merge=b.frm")
    assert out == "[00:00.00] *talk*\n[00:01.00] *talk*|_sign_\n[00:02.00] _sign_\n[00:03.00]\n"


@pytest.mark.error("Line limit")
@pytest.mark.parametrize("limit", ["0", "two"])
def test_bad_limit(refuse, limit):
    refuse("a.frm", "fps 1\n", "--max-lines", limit, code=2)


@pytest.mark.core("Heights")
def test_height_goes_by_the_start_of_the_whole_cue(retime):
    cues = [(1, 9, "z"), (0, 8, "<@3>a<@5>b"), (10, 14, "c"), (11, 12, "<@12>never")]
    assert retime(cues) == [(1, 3, "z"), (3, 5, "a\nz"), (5, 8, "ab\nz"), (8, 9, "z"), (10, 14, "c")]


@pytest.mark.functionality("Repeats")
def test_repeats_of_what_is_shown(retime):
    cues = [
        (0, 4, "a<@2>b"),
        (1, 5, "a"),
        (10, 18, "<@14>c"),
        (11, 18, "d"),
        (12, 15, "c"),
        (22, 26, "e"),
        (21, 26, "f"),
        (20, 24, "<@22>e"),
    ]
    assert retime(cues) == [
        (0, 2, "a"),
        (2, 4, "a\nab"),
        (4, 5, "a"),
        (11, 12, "d"),
        (12, 18, "d\nc"),
        (21, 22, "f"),
        (22, 26, "e\nf"),
    ]


@pytest.mark.functionality("Line limit")
def test_only_shown_lines_count(retime):
    cues = [(0, 9, "a"), (1, 6, "b\n<@3>c"), (2, 8, "<@7>d\ne\nf")]
    assert retime(cues, "--max-lines", "2") == [
        (0, 1, "a"),
        (1, 3, "a\nb"),
        (3, 6, "b\nc"),
        (6, 7, "a"),
        (7, 8, "d\ne\nf"),
        (8, 9, "a"),
    ]


@pytest.mark.regression("Text on one line", spec=2)
def test_final_backslash_in_a_stack(convert):
    out = convert("a.frm", "fps 1\n0-3 a\\\n1-1 b\\\n4-4 a\\\\|c\n5-5 a\\\n5-5 c\n")
    assert out == "fps 1\n0-0 a\\\n1-1 a\\\\|b\\\n2-3 a\\\n4-5 a\\\\|c\n"
