# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.

import pytest

TWO = ("--seats", "2")
PAIRS = ("--method", "pairs")
THIRTY = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234"


@pytest.mark.core("Run-off count with groups")
def test_example(count, story, groups):
    result = count("candidates: A, B, C, D;6: A > B;3: B > D;2: C;1: D", *TWO, *groups(("AB", None, 1)))
    assert story(result) == ["A=6 B=3 C=2 D=1 (0) +A", "C=2 D=4 (2) !B +D"]


@pytest.mark.core("Run-off count with groups")
def test_protected_candidate_stays(count, story, groups):
    assert story(count("candidates: A, B, C, D;4: A;4: B;3: C > B;D", *TWO, *groups(("D", 1, None)))) == [
        "A=4 B=4 C=3 D=1 (0) -C",
        "A=4 B=7 D=1 (0) +B",
        "D=1 (7) !A +D",
    ]


@pytest.mark.core("Run-off count with groups")
def test_barred_is_always_listed(count):
    assert [step["barred"] for step in count("candidates: A, B;A;B")["rounds"]] == [[], []]


@pytest.mark.functionality("Run-off count with groups")
def test_barred_papers_are_exhausted_not_blank(count, story, groups):
    result = count("candidates: C, B, A;5: A;2: C > B", *groups(("AC", None, 0)))
    assert (story(result), result["papers"]["valid"]) == (["B=2 (5) !C !A +B"], 7)


@pytest.mark.functionality("Run-off count with groups")
def test_batch_shrinks_to_keep_an_outcome(count, story, groups):
    text = "candidates: A, B, C, D, E, F;10: A;10: B;10: C;4: D;2: E;F"
    assert story(count(text, *TWO, *groups(("DE", 1, None)))) == [
        "A=10 B=10 C=10 D=4 E=2 F=1 (0) -E -F",
        "A=10 B=10 C=10 D=4 (3) -C",
        "A=10 B=10 D=4 (13) +A",
        "D=4 (25) !B +D",
    ]


@pytest.mark.functionality("Run-off count with groups")
def test_batch_ignores_protected_votes(count, story, groups):
    text = "candidates: A, B, C, D, E, F;9: A;9: B;9: C;2: D;2: E;F"
    assert story(count(text, *TWO, *groups(("D", 1, None))))[0] == "A=9 B=9 C=9 D=2 E=2 F=1 (0) -E -F"


@pytest.mark.functionality("Run-off count with groups")
def test_protected_stay_out_of_ties(count, story, groups):
    text = "candidates: A, B, C, D;A > C;B > A;C > B;D > A"
    assert story(count(text, *TWO, *groups(("A", 1, None)))) == [
        "A=1 B=1 C=1 D=1 (0) -D",
        "A=2 B=1 C=1 (0) +A",
        "B=1 C=4/3 (1/3) +C",
    ]


@pytest.mark.core("Possible outcomes")
def test_overlap_bars_at_once(count, story, groups):
    result = count("candidates: A, B, C;5: A;4: C;B", *groups(("AB", 1, None), ("BC", 1, None)))
    assert story(result) == ["B=1 (9) !A !C +B"]


@pytest.mark.functionality("Possible outcomes")
def test_three_groups_together(count, story, groups):
    option = groups(("AB", 1, None), ("BC", 1, None), ("AC", 1, None))
    assert story(count("candidates: A, B, C, D;9: D > C;3: A;2: B", *TWO, *option)) == [
        "A=3 B=2 C=9 (0) !D +C",
        "A=3 B=2 (13/3) +A",
    ]


@pytest.mark.functionality("Possible outcomes")
def test_thirty_candidates(count, poll, groups):
    option = groups((THIRTY[:12], 5, 6), (THIRTY[::2], None, 3), (THIRTY[8:20], 4, 4), (THIRTY[::5], 3, None))
    result = count(poll(7, THIRTY, 60), "--seats", "10", *option)
    assert sorted(set(result["elected"]) & set(THIRTY[8:20])) == ["K", "L", "S", "T"]
    assert "".join(result["elected"]) == "SVLTZAHXDK"


@pytest.mark.core("Pairs method with groups")
def test_skips_down_the_ranking(count, groups):
    result = count("candidates: A, B, C, D;A > B > C > D", *TWO, *PAIRS, *groups(("AB", None, 1)))
    assert (result["ranking"], result["elected"]) == (list("ABCD"), ["A", "C"])


@pytest.mark.functionality("Pairs method with groups")
def test_looks_ahead(count, groups):
    option = groups(("BC", 1, None), ("CD", 1, None), ("AC", None, 1))
    assert count("candidates: A, B, C, D;A > D > B > C", *TWO, *PAIRS, *option)["elected"] == ["D", "B"]


@pytest.mark.functionality("Groups file")
def test_case_repeats_and_withdrawn(count, groups):
    option = groups(("bBd", 1, 1), ("", 0, None), ("A", None, 9))
    assert count("candidates: A, B, C, D;withdrawn: D;5: A;4: C;9: D", *TWO, *option)["elected"] == ["A", "B"]


@pytest.mark.regression("Steps of a round", spec=2)
def test_no_groups_changes_nothing(count, story, groups):
    assert story(count("candidates: A, B, C;8: A;10: B;3: C", *TWO, *groups())) == [
        "A=8 B=10 C=3 (0) +B",
        "A=8 C=3 (3) +A",
    ]


@pytest.mark.error("Errors")
def test_no_outcome(refused, groups):
    refused("candidates: A, B, C", *TWO, *groups(("AB", 1, 1), ("BC", 1, 1), ("AC", 1, 1)))
    refused("candidates: A, B;withdrawn: A", *PAIRS, *groups(("A", 1, None)))


@pytest.mark.error("Errors")
def test_bad_group(refused, groups):
    for row in (("X", 0, 1), ("A", -1, 1), ("A", True, 1), ("A", 0, 1.5), ([1], 0, 1)):
        refused("candidates: A, B", *groups(row))


@pytest.mark.error("Errors")
def test_bad_groups_file(tmp_path, refused):
    for text in ("[", "{}", "[3]", "[{}]", '[{"members": "A"}]', '[{"members": [], "least": 0}]'):
        (tmp_path / "g.json").write_text(text)
        refused("candidates: A, B", "--groups", "g.json")


@pytest.mark.regression("Restarting", spec=2)
def test_restart_lifts_bars(count, restarted, groups):
    text = "candidates: A, B, C, D, E;30: A;9: B;5: C;4: D;3: E > B"
    option = groups(("AB", None, 1))
    result = count(text, *TWO, *option, "--restart")
    assert [step["barred"] for step in result["rounds"]] == [[], ["B"], [], ["B"]]
    assert result == restarted(text, *TWO, *option)


@pytest.mark.regression("Second thoughts", spec=1)
def test_barring_strikes_no_line_and_moves_no_threshold(count, story, groups):
    text = "candidates: A, B, C, D;threshold: 20%;@k: B;@k: A;4: @k;3: B;4: C;2: D"
    result = count(text, *groups(("A", None, 0), ("D", None, 1)))
    assert (result["dropped"], story(result)) == (["D"], ["B=3 C=4 (5) !A +C"])


@pytest.mark.error("Possible outcomes")
def test_groups_do_not_save_from_the_threshold(refused, groups):
    refused("candidates: A, B;threshold: 1%;A", *groups(("B", 1, None)))
