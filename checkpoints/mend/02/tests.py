# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.

import random

import pytest


@pytest.mark.core("Where a hunk fits")
def test_moves_down(mend):
    assert mend("apply", "n;n;a;b;c;", "@ 1;=a;-b;+B;") == (0, "n;n;a;B;c;", "hunk 1: offset +2;")


@pytest.mark.core("Where a hunk fits")
def test_moves_up_from_beyond_the_end(mend):
    assert mend("apply", "a;b;", "@ 40;=a;-b;") == (0, "a;", "hunk 1: offset -39;")


@pytest.mark.core("Choosing the placement")
def test_example(mend):
    assert mend("apply", "x;x;k;", "@ 1;-x;+y;@ 2;-k;") == (0, "y;x;", "hunk 2: offset +1;")


@pytest.mark.core("Choosing the placement")
def test_hunks_move_together(mend):
    assert mend("apply", "a;a;a;x;a;x;", "@ 1;-a;+A;@ 9;-x;") == (0, "A;a;a;x;a;", "hunk 2: offset -3;")


@pytest.mark.functionality("Choosing the placement")
def test_leaves_its_stated_line_for_less_drift(mend):
    assert mend("apply", "n;n;a;x;n;x;b;", "@ 1;=a;@ 4;-x;@ 5;=b;") == (
        0,
        "n;n;a;x;n;b;",
        "hunk 1: offset +2;hunk 2: offset +2;hunk 3: offset +2;",
    )


@pytest.mark.functionality("Choosing the placement")
def test_nearest_place_would_block_a_later_hunk(mend):
    assert mend("apply", "a;b;n;n;a;", "@ 5;-a;@ 6;-b;") == (
        0,
        "n;n;a;",
        "hunk 1: offset -4;hunk 2: offset -4;",
    )


@pytest.mark.functionality("Choosing the placement")
def test_earlier_line_wins_a_tie(mend):
    assert mend("apply", "a;n;a;", "@ 2;-a;") == (0, "n;a;", "hunk 1: offset -1;")


@pytest.mark.functionality("Choosing the placement")
def test_context_may_not_overlap(mend):
    assert mend("apply", "a;k;b;", "@ 1;-a;=k;@ 3;=k;-b;") == (1, "", "hunk 2: rejected;")


@pytest.mark.functionality("Choosing the placement")
def test_one_rejection_saves_two(mend):
    assert mend("apply", "b;c;a;", "@ 3;-a;@ 4;-b;@ 5;-c;", options="--partial") == (
        1,
        "a;",
        "hunk 1: rejected;hunk 2: offset -3;hunk 3: offset -3;",
    )


@pytest.mark.functionality("Choosing the placement")
def test_placed_beats_rejected_in_a_tie(mend):
    assert mend("apply", "n;b;a;", "@ 2;-a;@ 3;-b;") == (1, "", "hunk 1: offset +1;hunk 2: rejected;")


@pytest.mark.functionality("Choosing the placement")
def test_drift_is_measured_across_a_rejection(mend):
    assert (
        mend("apply", "n;n;a;x;n;x;", "@ 1;=a;@ 2;-q;@ 4;-x;")[2]
        == "hunk 1: offset +2;hunk 2: rejected;hunk 3: offset +2;"
    )


@pytest.mark.functionality("Where a hunk fits")
def test_bare_insertion_stays_put(mend):
    assert mend("apply", "n;a;b;", "@ 1;=a;@ 3;+X;@ 3;-b;") == (0, "n;a;X;", "hunk 1: offset +1;")
    assert mend("apply", "n;n;a;", "@ 1;=a;@ 2;+X;") == (1, "", "hunk 1: rejected;")


@pytest.mark.functionality("Choosing the placement")
def test_repetitive_files(mend, noise):
    patch = "@ 2;=a;-b;@ 5;-c;@ 8;=b;=a;+X;@ 11;-c;=c;@ 14;-a;"
    assert [
        mend("apply", noise(seed, 16), patch)[2].replace("hunk ", "").replace("offset ", "")
        for seed in range(4)
    ] == [
        "1: +1;3: rejected;4: rejected;",
        "1: +1;2: +4;3: +2;4: rejected;",
        "1: +1;2: +1;3: rejected;4: +3;5: +2;",
        "1: +2;2: +1;3: rejected;4: -3;5: -4;",
    ]


@pytest.mark.functionality("Choosing the placement")
def test_many_hunks_with_many_places(mend):
    text = "".join(f"{number % 300};" for number in range(6000))
    patch = "".join(f"@ {number * 140 + 1};={(number * 140 + 7) % 300};" for number in range(40))
    assert mend("apply", text, patch) == (
        0,
        text,
        "".join(f"hunk {number + 1}: offset +7;" for number in range(40)),
    )


@pytest.mark.core("Partial results")
def test_partial(mend):
    assert mend("apply", "a;b;", "@ 1;-q;@ 2;-b;+B;", options="--partial") == (1, "a;B;", "hunk 1: rejected;")
    assert mend("apply", "a;b;", "@ 2;-b;", options="--partial") == (0, "a;", "")


@pytest.mark.regression("Applying", spec=1)
def test_moved_line_without_line_feed(mend):
    assert mend("apply", "a;b;a", "@ 1;-a;\\;+z;")[:2] == (0, "a;b;z;")
    assert mend("apply", "n;a;b;", "@ 1;-a;+z;\\;")[:2] == (0, "n;z;b;")


@pytest.mark.error("Report")
def test_report_without_output(mend):
    assert mend("apply", "n;a;", "@ 1;-a;@ 4;+b;") == (1, "", "hunk 1: offset +1;hunk 2: rejected;")


@pytest.mark.error("Partial results")
def test_still_malformed(refused):
    refused("apply", "a;b;", "@ 2;-a;@ 1;-b;", options="--partial")


@pytest.mark.core("Fuzz")
def test_edited_context(mend):
    patch = "@ 1;=a;=b;-x;+y;=c;"
    assert mend("apply", "b;x;C;", patch, options="--fuzz 1") == (0, "b;y;C;", "hunk 1: offset -1, fuzz 2;")
    assert mend("apply", "a;B;x;c;", patch, options="--fuzz 1") == (1, "", "hunk 1: rejected;")


@pytest.mark.functionality("Fuzz")
def test_matching_context_is_dropped_to_make_room(mend):
    assert mend("apply", "a;k;b;", "@ 1;-a;=k;@ 3;=k;-b;", options="--fuzz 9") == (
        0,
        "k;",
        "hunk 2: offset -1, fuzz 1;",
    )


@pytest.mark.functionality("Fuzz")
def test_what_cannot_be_trimmed(mend):
    patch = "@ 1;=q;+X;=q;@ 3;=a;=q;@ 5;-a;=q;-b;"
    assert mend("apply", "a;b;", patch, options="--fuzz 3")[2] == (
        "hunk 1: rejected;hunk 2: rejected;hunk 3: rejected;"
    )


@pytest.mark.core("Resuming")
def test_half_done_by_hand(mend):
    patch = "@ 1;=a;+1;+2;@ 3;-x;+y;@ 5;=b;-c;"
    assert mend("apply", "a;1;2;x;x;x;b;c;", patch, options="--resume") == (
        0,
        "a;1;2;x;y;x;b;",
        "hunk 1: already applied;hunk 2: offset +2;hunk 3: offset +2;",
    )


@pytest.mark.functionality("Choosing the placement")
@pytest.mark.parametrize("seed", range(2))
def test_a_long_series_of_loose_patches(mend, noise, loose_case, seed):
    rng = random.Random(seed)
    first = text = noise(seed, 9)
    patches, report = [], ""
    while len(patches) < 50:
        patch, result, notes = loose_case(rng, text)
        if "rejected" not in "".join(notes) and 6 <= result.count(";") <= 10:
            patches.append(patch)
            report += "".join(f"patch {len(patches)}: {note}" for note in notes)
            text = result
    assert mend("apply", first, *patches, options="--fuzz 2 --resume") == (0, text, report)


@pytest.fixture
def rejects(mend, tmp_path):
    def saved(*texts, options=""):
        assert mend("apply", *texts, options=f"--rejects out {options}")[0] == 1
        return (tmp_path / "out").read_bytes().decode().replace("\n", ";")

    return saved


@pytest.mark.core("Saving rejects")
def test_rejects_follow_the_hunk_before(rejects):
    patch = "@ 01;-p\r;@ 3;-a;+1;+2;+3;@ 6;=q;+Q;-r;@ 9;-b;@ 12;+s;-t;\\"
    assert rejects("a;n;b;", patch) == "@ 1;-p\r;@ 6;=q;+Q;-r;@ 8;+s;-t;\\;"


@pytest.mark.functionality("Saving rejects")
def test_rejects_after_trimmed_and_applied_hunks(rejects):
    patch = "@ 1;=z;-a;=z;@ 5;-p;@ 7;=b;+1;+2;@ 9;-q;"
    assert rejects("n;n;n;a;b;1;2;", patch, options="--fuzz 1 --resume") == "@ 6;-p;@ 8;-q;"


@pytest.mark.functionality("Saving rejects")
def test_rejects_stay_well_formed(rejects):
    assert rejects("a;", "@ 5;-p;-q;@ 20;-a;@ 21;-r;@ 22;+s;@ 40;-t;") == "@ 5;-p;-q;@ 7;-r;@ 8;+s;@ 20;-t;"


@pytest.mark.error("Saving rejects")
def test_out_after_errors_and_success(mend, refused, tmp_path):
    (tmp_path / "out").write_text("old")
    refused("apply", "a;", "@ 1;-x;", "junk;", options="--rejects out")
    assert (tmp_path / "out").read_text() == "old"
    assert mend("apply", "a;", "@ 1;+x;", options="--rejects out") == (0, "x;a;", "")
    assert (tmp_path / "out").read_text() == ""
    refused("apply", "n;a;", "@ 1;-a;", options="--rejects missing/out")
    refused("apply", "a;", "", options="--fuzz +1")


@pytest.mark.functionality("Series")
def test_the_last_run_gives_the_text_and_the_rejects(mend, tmp_path):
    patches = ["@ 1;-a;+b;+c;", "@ 2;-b;@ 3;-q;", "@ 1;-n;"]
    assert mend("apply", "n;a;", *patches, options="--partial --rejects out") == (
        1,
        "n;c;",
        "patch 1: hunk 1: offset +1;patch 2: hunk 2: rejected;",
    )
    assert (tmp_path / "out").read_text() == "@ 2\n-q\n"
