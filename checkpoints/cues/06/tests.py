# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import hashlib
import random

import pytest


def crowd(seed, count, span):
    rng = random.Random(seed)
    starts = [rng.randrange(span) for _ in range(count)]
    return [
        (start, start + rng.randint(200, 1800), "\n".join([f"c{index}"] * rng.randint(1, 4)))
        for index, start in enumerate(starts)
    ]


def starts(cues):
    return [start for start, _, _ in cues]


def digest(cues):
    return hashlib.sha256(repr(cues).encode()).hexdigest()[:16]


@pytest.mark.core("Least disturbance")
def test_example(retime):
    cues = [(10000, 14000, "a"), (11000, 13000, "b\nb"), (13500, 15000, "c"), (20000, 21000, "d")]
    assert retime(cues, "spread=0s") == [
        (8000, 12000, "a"),
        (12000, 14000, "b\nb"),
        (14000, 15500, "c"),
        (20000, 21000, "d"),
    ]


@pytest.mark.core("Allowed results")
def test_gap_and_source_order(retime):
    cues = [(9000, 9500, "c"), (5000, 7000, "z"), (5000, 6000, "a")]
    assert retime(cues, "spread=1s") == [(3500, 5500, "z"), (6500, 7500, "a"), (9000, 9500, "c")]


@pytest.mark.core("Allowed results")
def test_zero_is_a_wall(retime):
    assert retime([(500, 4000, "a"), (1000, 2000, "b")], "spread=0s") == [(0, 3500, "a"), (3500, 4500, "b")]


@pytest.mark.functionality("The step")
def test_cues_before_zero_take_part(retime):
    cues = [(0, 1000, "a"), (5500, 6500, "b"), (20000, 22000, "c"), (21000, 22000, "d")]
    assert starts(retime(cues, "shift=-5s", "spread=0s")) == [0, 1000, 14500, 16500]


@pytest.mark.functionality("The step")
def test_empty_cues_take_no_room(retime):
    cues = [(1000, 2000, "a"), (1500, 1500, "instant"), (1200, 5000, "<i> </i>"), (3000, 4000, "b")]
    assert retime(cues, "spread=1s") == [(1000, 2000, "a"), (3000, 4000, "b")]


@pytest.mark.functionality("The step")
def test_pieces_that_meet_are_one_again(retime):
    cues = [(0, 4000, "a"), (0, 3000, "b")]
    steps = ["pause=3s..4s", "spread=0s", "spread=1s"]
    assert retime(cues, *steps) == [(0, 3000, "a"), (4000, 7000, "b"), (8000, 9000, "a")]
    steps = ["pause=2s..3s", "shift=-1s", "spread=0s", "spread=1s"]
    assert retime(cues[:1], *steps) == [(0, 4000, "a")]


@pytest.mark.functionality("The step")
def test_nothing_is_rounded(retime):
    cues = [(10, 12, "a"), (11, 12, "b\nb")]
    assert retime(cues, "spread=0s", "scale=3000") == [(28000, 34000, "a"), (34000, 37000, "b\nb")]


@pytest.mark.functionality("The step")
def test_gap_in_frames(convert):
    out = convert("in.frm", "fps 25\n50-74 a\n75-99 b|c\n", "spread=3f")
    assert out == "fps 25\n48-72 a\n76-100 b|c\n"


@pytest.mark.functionality("Least disturbance")
def test_lines_are_counted_at_the_step(retime):
    cues = [(10000, 14000, "aa bb cc"), (10000, 11000, "d\n<b></b>")]
    assert starts(retime(cues, "wrap=2", "spread=0s", "wrap=20")) == [9000, 13000]


@pytest.mark.functionality("Least disturbance")
def test_lesser_disturbances_are_least_too(retime):
    assert starts(retime(crowd(1, 14, 22000), "shift=9s", "spread=80ms")) == [
        8728,
        9715,
        11420,
        13264,
        14754,
        15879,
        17358,
        21439,
        23077,
        23402,
        25012,
        26307,
        27651,
        30351,
    ]


@pytest.mark.functionality("Least disturbance")
def test_after_other_steps(retime):
    steps = ["move=20s..31s@70s", "merge=in.srt", "scale=17/7", "pause=50s..51s", "spread=40ms"]
    assert digest(retime(crowd(2, 120, 150000), *steps)) == "3465c786c58d5a27"


@pytest.mark.functionality("Size")
def test_one_long_crush(retime):
    assert digest(retime(crowd(3, 10000, 10000000), "shift=10:00", "spread=10ms")) == "47426072a88c54d2"


@pytest.mark.functionality("Size")
def test_many_ever_smaller_clashes(retime):
    cues = []
    for pair in range(5000):
        start = 30000 * (pair + 1)
        cues += [(start, start + 2 * (5000 - pair), f"a{pair}"), (start, start + 10, f"b{pair}")]
    expected = [30000 * (pair + 1) + sign * (5000 - pair) for pair in range(5000) for sign in (-1, 1)]
    assert starts(retime(cues, "spread=0s")) == expected


@pytest.mark.regression("Stacking", spec=5)
def test_later_steps_and_repeats(retime):
    cues = [(5000, 6000, "late"), (1000, 2000, "early")]
    out = retime(
        cues, "spread=0s", "scale=1/10000", "sync=0s@0s,0.1ms@0.1ms,0.2ms@0.2ms,0.5ms@0.3ms,0.6ms@1s"
    )
    assert out == [(0, 1000, "late")]
    assert retime(cues, "spread=0s", "merge=in.srt") == sorted(cues)


@pytest.mark.error("The step")
@pytest.mark.parametrize("gap", ["-1ms", "2", "2f"])
def test_bad_gap(refuse, gap):
    refuse("in.srt", "", f"spread={gap}", code=2)


@pytest.mark.regression("Marks", spec=1)
def test_held_back_lines_weigh_and_move_along(retime):
    cues = [(100, 140, "<@110>a<@120>b"), (110, 130, "c\n<@200>never"), (140, 150, "<@150>never")]
    cues += [(200, 210, "d"), (200, 210, "<@204>e")]
    assert retime(cues, "spread=0s") == [
        (90, 100, "a"),
        (100, 120, "ab"),
        (120, 140, "c"),
        (195, 205, "d"),
        (209, 215, "e"),
    ]


@pytest.mark.regression("Pieces", spec=4)
def test_rejoined_piece_moves_as_one(retime):
    out = retime([(10, 19, "a<@13>b")], "move=10ms..15ms@19ms", "spread=5ms")
    assert out == [(10, 14, "ab"), (14, 17, "a"), (17, 19, "ab")]


@pytest.mark.error("The step")
def test_gap_is_judged_without_a_rate(status):
    assert status("none.frm", "spread=-1f") == 2
    assert status("none.frm", "spread=-0f") == 1
