# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("Cutting")
def test_cut(retime):
    out = retime([(1000, 3000, "a"), (3000, 4000, "b"), (4000, 8000, "c"), (9000, 9500, "d")], "cut=2s..5s")
    assert out == [(1000, 2000, "a"), (2000, 5000, "c"), (6000, 6500, "d")]


@pytest.mark.core("Cutting")
def test_cut_inside_a_cue(retime):
    assert retime([(0, 9000, "a")], "cut=1.5s..0:03.5") == [(0, 7000, "a")]


@pytest.mark.core("Pausing")
def test_pause_splits(retime):
    out = retime([(0, 3000, "<i>a</i>"), (3000, 4000, "b")], "pause=2s..7s")
    assert out == [(0, 2000, "<i>a</i>"), (7000, 8000, "<i>a</i>"), (8000, 9000, "b")]


@pytest.mark.functionality("Pausing")
def test_pause_at_a_boundary(retime):
    assert retime([(0, 2000, "a"), (2000, 3000, "b")], "pause=2s..3s") == [(0, 2000, "a"), (3000, 4000, "b")]


@pytest.mark.core("Moving")
def test_move_later(retime):
    out = retime([(0, 1000, "a"), (1000, 3000, "b"), (4000, 6000, "c")], "move=0s..2s@5s")
    assert out == [(0, 1000, "b"), (2000, 3000, "c"), (3000, 4000, "a"), (4000, 5000, "b"), (5000, 6000, "c")]


@pytest.mark.core("Moving")
def test_move_earlier(retime):
    out = retime([(0, 2000, "a"), (4000, 5000, "b"), (6000, 7000, "c")], "move=4s..5s@1s")
    assert out == [(0, 1000, "a"), (1000, 2000, "b"), (2000, 3000, "a"), (6000, 7000, "c")]


@pytest.mark.functionality("Moving")
def test_move_to_its_own_edge(retime):
    cues = [(0, 3000, "a"), (3000, 6000, "b")]
    assert retime(cues, "move=2s..4s@2s", "move=2s..4s@4s") == cues


@pytest.mark.functionality("Pieces")
def test_pieces_join_in_swapped_order(retime):
    assert retime([(1000, 5000, "a")], "move=1s..2s@5s") == [(1000, 5000, "a")]


@pytest.mark.functionality("Pieces")
def test_pieces_join_after_other_steps(retime):
    steps = ["pause=1s..2s", "scale=1/3", "wrap=1", "shift=1s", "scale=3", "cut=4s..5s"]
    assert retime([(0, 4000, "a b")], *steps) == [(3000, 7000, "a\nb")]


@pytest.mark.functionality("Pieces")
def test_equal_cues_stay_apart(convert):
    out = convert("a.lyr", "[00:01.00][00:03.00] a\n[00:02.00][00:04.00]\n", "cut=2s..3s")
    assert out == "[00:01.00] a\n[00:02.00] a\n[00:03.00]\n"


@pytest.mark.functionality("Pieces")
def test_pieces_that_only_round_together_stay_apart(retime):
    assert retime([(0, 2000, "a")], "pause=1s..1.0001s") == [(0, 1000, "a"), (1000, 2000, "a")]


@pytest.mark.functionality("Pieces")
def test_pieces_keep_source_order(retime):
    out = retime([(0, 3000, "z"), (2000, 3000, "a")], "pause=2s..4s")
    assert out == [(0, 2000, "z"), (4000, 5000, "z\na")]


@pytest.mark.functionality("Ranges")
def test_ranges_before_zero_and_in_frames(convert):
    out = convert("a.frm", "fps 10\n0-29 a\n", "shift=-2s", "pause=-15f..-0.5s", "shift=20f")
    assert out == "fps 10\n0-4 a\n15-39 a\n"


@pytest.mark.core("Merging")
def test_merge_between_steps(retime, tmp_path):
    (tmp_path / "x=1,@..y.FRM").write_text("fps 2\n0-1 {b}sign\n4-5 also\n")
    out = retime([(0, 1000, "main")], "shift=2s", "merge=x=1,@..y.FRM", "scale=2")
    assert out == [(0, 2000, "<b>sign</b>"), (4000, 6000, "main\nalso")]


@pytest.mark.functionality("Merging")
def test_merging_a_file_with_itself(convert):
    out = convert("a.frm", "fps 1\n0-1 a\n", "shift=2s", "merge=a.frm", "cut=8s..9s")
    assert out == "fps 1\n0-1 a\n2-3 a\n"


@pytest.mark.regression("Frame rate", spec=2)
def test_merged_rate_is_not_the_working_rate(convert, tmp_path):
    (tmp_path / "b.frm").write_text("fps 5\n10-14 b\n")
    assert convert("a.frm", "fps 10\n0-9 a\n", "merge=b.frm", "shift=1f") == "fps 10\n1-10 a\n21-30 b\n"


@pytest.mark.error("Merging")
def test_error_in_merged_file(refuse, tmp_path):
    (tmp_path / "b.lyr").write_text("\noops\n")
    refuse("a.frm", "fps 1\n", "merge=b.lyr", code=1, at="b.lyr:2")


@pytest.mark.error("Merging")
def test_missing_merged_file(refuse):
    refuse("a.frm", "fps 1\n", "merge=none.srt", code=1)


@pytest.mark.error("Bad values")
@pytest.mark.parametrize(
    "step",
    ["cut=2s..2f", "pause=3s..1s", "move=1s..3s@2s", "move=1s..3s"],
    ids=["empty", "backwards", "inside", "no-target"],
)
def test_bad_range(refuse, step):
    refuse("a.frm", "fps 1\n", step, code=2)


@pytest.mark.regression("Marks", spec=1)
def test_cut_and_pause_carry_marks(retime):
    cues = [(0, 20, "a<@2>b<@4>c<@6>d<@12>e<@15>f")]
    assert retime(cues, "pause=12ms..22ms", "cut=3ms..7ms") == [
        (0, 2, "a"),
        (2, 3, "ab"),
        (3, 8, "abcd"),
        (18, 21, "abcde"),
        (21, 26, "abcdef"),
    ]


@pytest.mark.functionality("Moving")
def test_moved_material_shows_what_it_showed(retime):
    cues = [(0, 9, "<@1>a <@3>b <@6>c")]
    assert retime(cues, "move=0ms..4ms@9ms", "wrap=3", "scale=2") == [
        (0, 4, "a\nb"),
        (4, 10, "a\nb c"),
        (12, 16, "a"),
        (16, 18, "a\nb"),
    ]


@pytest.mark.functionality("Pieces")
def test_joined_pieces_with_the_same_text_shown(retime):
    cues = [(0, 9, "a<@3>b<@6>c")]
    assert retime(cues, "move=4ms..5ms@1ms", "cut=1ms..2ms") == [(0, 3, "a"), (3, 5, "ab"), (5, 8, "abc")]


@pytest.mark.functionality("Pieces")
def test_piece_that_shows_nothing_is_still_a_cue(retime):
    cues = [(0, 9, "a"), (2, 9, "<@6>b")]
    assert retime(cues, "cut=4ms..9ms") == [(0, 2, "a")]


@pytest.mark.error("Bad values")
@pytest.mark.parametrize(
    "steps, code",
    [
        (["cut=25f..1s", "pause=1s..25f"], 2),
        (["cut=1s..0f"], 2),
        (["move=0s..1s@25f", "move=0f..25f@1s"], 1),
        (["move=1s..2s@30f", "cut=1s..30f", "cut=30f..2s"], 2),
        (["merge=b.txt"], 2),
    ],
    ids=["opposed", "zero-frames", "one-rate-only", "always-inside", "extension"],
)
def test_ranges_without_a_rate(status, steps, code):
    assert status("none.frm", *steps) == code


@pytest.mark.error("Bad values")
def test_order_of_faults(refuse, tmp_path):
    (tmp_path / "b.lyr").write_text("oops\n")
    refuse("a.frm", "fps 25\n", "merge=b.lyr", "cut=25f..1s", code=2)
    refuse("a.frm", "fps 25\n", "merge=b.lyr", "merge=none.srt", code=1, at="b.lyr:1")
    refuse("a.frm", "fps 25\noops\n", "merge=b.lyr", "cut=25f..1s", code=1, at="a.frm:2")
