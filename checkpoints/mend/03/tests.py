# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.

import pytest


def conflict(ours, theirs, length=4):
    return f"{'<' * length} ours;{ours}{'|' * length};{theirs}{'>' * length} theirs;"


@pytest.mark.core("Conflicts")
def test_example(mend):
    assert mend("merge", "a;b;c;", "a;X;Y;c;", "a;X;Z;c;d;") == (
        1,
        "a;X;" + conflict("Y;", "Z;") + "c;d;",
        "",
    )


@pytest.mark.core("Changes")
def test_separate_changes(mend):
    assert mend("merge", "a;b;c;d;", "A;b;c;d;e", "a;b;d;") == (0, "A;b;d;e", "")


@pytest.mark.core("Changes")
def test_neighbours_do_not_collide(mend):
    assert mend("merge", "a;b;c;", "A;b;C;", "a;B;c;")[:2] == (0, "A;B;C;")


@pytest.mark.core("Changes")
def test_same_change_once(mend):
    assert mend("merge", "a;b;c;", "X;a;c;", "X;a;c;Y;")[:2] == (0, "X;a;c;Y;")


@pytest.mark.functionality("Changes")
def test_insertions_at_the_edges_of_a_range(mend):
    assert mend("merge", "a;b;c;", "a;X;b;Y;c;", "a;B;c;")[1] == "a;" + conflict("X;b;Y;", "B;") + "c;"


@pytest.mark.functionality("Changes")
def test_insertion_inside_a_deletion(mend):
    assert mend("merge", "a;b;c;", "c;", "a;X;b;c;")[1] == conflict("", "a;X;b;") + "c;"


@pytest.mark.functionality("Changes")
def test_chain_of_collisions(mend):
    assert mend("merge", "a;b;c;d;e;f;", "P;c;Q;f;", "a;R;e;f;")[1] == conflict("P;c;Q;", "a;R;e;") + "f;"


@pytest.mark.functionality("Changes")
def test_empty_base(mend):
    assert mend("merge", "", "a;x;", "b;x;")[1] == conflict("a;", "b;") + "x;"


@pytest.mark.functionality("Conflicts")
def test_start_is_trimmed_before_the_end(mend):
    assert mend("merge", "b;", "x;y;x;", "x;")[1] == "x;" + conflict("y;x;", "")


@pytest.mark.functionality("Conflicts")
def test_joined_over_blank_lines(mend):
    expected = conflict("A; \t\r;B;;C;", "1; \t\r;2;;3;") + "k;" + conflict("D;", "4;")
    assert mend("merge", "a; \t\r;b;;c;k;d;", "A; \t\r;B;;C;k;D;", "1; \t\r;2;;3;k;4;")[1] == expected


@pytest.mark.functionality("Conflicts")
def test_trimmed_lines_count_as_between(mend):
    assert mend("merge", "a;;b;", "A;x;;B;", "1;x;;2;")[1] == conflict("A;", "1;") + "x;;" + conflict(
        "B;", "2;"
    )
    assert mend("merge", "a;;b;", "A; ;;B;", "1; ;;2;")[1] == conflict("A; ;;B;", "1; ;;2;")


@pytest.mark.functionality("Conflicts")
def test_missing_line_feeds(mend):
    assert mend("merge", "a;", "b", "b;")[1] == conflict("b;", "b;")


@pytest.mark.functionality("Conflicts")
def test_repetitive_files(mend, noise):
    results = [
        mend("merge", noise(seed, 7), noise(seed + 20, 7), noise(seed + 40, 6))[1] for seed in range(4)
    ]
    assert [text.replace(";", "") for text in results] == [
        "<<<< ourscca||||>>>> theirsbcca<<<< ours||||ab>>>> theirs",
        "<<<< oursabc||||>>>> theirsb<<<< oursc||||baa>>>> theirsbc",
        "caacba<<<< oursc||||>>>> theirs",
        "baabb<<<< oursb||||>>>> theirsb",
    ]


@pytest.mark.core("Marker length")
def test_longer_markers(mend):
    assert mend("merge", "|||||x;a;", "b;", "c;")[1] == conflict("b;", "c;", 6)
    assert mend("merge", "a;", "<<<>>> >>>>>>;", ">>>>;")[1] == conflict("<<<>>> >>>>>>;", ">>>>;", 5)


@pytest.mark.core("Preferring a side")
def test_prefer(mend):
    texts = "a;k;b;k;c;", "A;k;B;k;c;", "1;k;b;k;3;"
    assert mend("merge", *texts, options="--prefer ours")[:2] == (0, "A;k;B;k;3;")
    assert mend("merge", *texts, options="--prefer theirs")[:2] == (0, "1;k;B;k;3;")


@pytest.mark.regression("Choosing the script", spec=1)
def test_merge_uses_the_chosen_script(mend):
    assert mend("merge", "a;b;", "x;a;y;a;b;", "a;B;")[:2] == (0, "x;a;y;a;B;")


@pytest.mark.regression("Choosing the script", spec=1)
def test_long_merge(mend):
    middle = "".join(f"{number % 40};" for number in range(6000))
    assert mend("merge", f"a;{middle}z;", f"A;{middle}Z;", f"a;{middle}Z;")[:2] == (0, f"A;{middle}Z;")


@pytest.mark.error("Errors", spec=1)
def test_bad_merge_arguments(refused):
    refused("merge", "a;", "b;", "c;", options="--prefer both")
    refused("merge", "a;", "b;", options="missing")


def side_by_side(*cases):
    """BASE, OURS, THEIRS and the result for cases that share no line, so that none affects another.

    A letter or digit is a line, and `(A|B)` is a conflict.
    """
    marks = {"(": "<<<< ours;", "|": "||||;", ")": ">>>> theirs;"}
    return [
        "".join(
            "".join(marks.get(letter, f"{letter}.{number};") for letter in text) + f"end {number};"
            for number, text in enumerate(column)
        )
        for column in zip(*map(str.split, cases), strict=True)
    ]


@pytest.mark.core("Moves")
def test_an_edit_goes_with_the_move(mend):
    assert mend("merge", "a;b;c;1;2;3;4;", "1;2;3;4;a;b;c;", "a;X;c;1;2;3;4;") == (0, "1;2;3;4;a;X;c;", "")


@pytest.mark.functionality("Moves")
def test_moves_that_are_followed(mend):
    base, ours, theirs, result = side_by_side(
        "ab123 123ab Xb123 123Xb",
        "123ab ab123 123aX aX123",
        "ab123 123ab aXb123 123aXb",
        "abc1234 1234abc XbY1234 1234XbY",
        "ab123 123ab 123 123",
        "ab123 123ab XYZ123 123XYZ",
        "ab1234 1234ab Xb12Y4 12Y4Xb",
        "ab1230cd456 123ab0cYd456 aXb1230456cd 123aXb0456cYd",
        "ab123456 123ab456 aX12345ab6 123aX45ab6",
    )
    assert mend("merge", base, ours, theirs)[:2] == (0, result)
    assert mend("merge", base, theirs, ours)[:2] == (0, result)


@pytest.mark.functionality("Moves")
def test_moves_that_are_not_followed(mend):
    *texts, result = side_by_side(
        "a123 123a X123 (|X)123a",
        "ab123 123abZ aX123 (|aX)123abZ",
        "ab123 Z123ab aX123 (Z|aX)123ab",
        "ab123 123ab Xab123 (|Xab)123ab",
        "ab123 123ab abX123 (|abX)123ab",
        "ab1234 1234ab aX234 (1|aX)234ab",
        "ab123 123ab aX123Y (|aX)123(ab|Y)",
        "ab1234 1234ab aX123Y (|aX)123(4ab|Y)",
        "ab1234 123ab4ab aX1234 (|aX)123ab4ab",
        "ab1ab23456 123456ab aX1ab23456 (|aX)123456ab",
        "ab1234 123ab4 1234ab 123ab4ab",
        "ab123 123ab 123ab 123ab",
        "abcd12345 12345abcd ad123bc45 (|ad)123bc45abcd",
        "ab123456xy 123ab456xy axyb123456 (|axyb)123ab456",
    )
    assert mend("merge", *texts)[:2] == (1, result)


@pytest.mark.functionality("Moves")
def test_conflicts_join_across_moved_lines(mend):
    texts = "p;;a;b; ;q;1;2;3;4;", "P;; ;Q;1;2;3;4;a;b;", "R;;a;X; ;S;1;2;3;4;"
    assert mend("merge", *texts)[1] == conflict("P;; ;Q;", "R;; ;S;") + "1;2;3;4;a;X;"
