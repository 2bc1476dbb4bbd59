# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.

import pytest

SIX = "candidates: A, B, C, D, E, F"
PAIRS = ("--method", "pairs")


def outline(result):
    return " ".join(map("".join, result["locked"])), "".join(result["ranking"])


@pytest.mark.core("Result of the pairs method")
def test_example(count):
    result = count("candidates: A, B, C;4: A > B;3: C > B;2: B > C", *PAIRS)
    assert result["support"] == {"A": {"B": 4, "C": 4}, "B": {"A": 5, "C": 6}, "C": {"A": 5, "B": 3}}
    assert outline(result) == ("BC BA CA", "BCA")
    assert (result["elected"], result["papers"]["valid"], "rounds" in result) == (["B"], 9, False)


@pytest.mark.core("Support")
def test_equal_unranked_and_withdrawn(count):
    result = count("candidates: A, B, C, D;withdrawn: D;2: A = B;3: D > C > A = C;B > A > B;9: A > X", *PAIRS)
    assert result["support"] == {"A": {"B": 3, "C": 3}, "B": {"A": 1, "C": 3}, "C": {"A": 3, "B": 3}}


@pytest.mark.core("Locking victories")
def test_weakest_link_is_dropped(count):
    assert outline(count("candidates: A, B, C;4: A > B > C;3: B > C > A;2: C > A > B", *PAIRS)) == (
        "BC AB",
        "ABC",
    )


@pytest.mark.core("Locking victories")
def test_whole_tier_on_a_cycle(count):
    assert outline(count("candidates: C, B, A, D;A > B > C;B > C > A;C > A > B", *PAIRS)) == (
        "CD BD AD",
        "CBAD",
    )


@pytest.mark.functionality("Locking victories")
def test_tiers_in_close_elections(count, poll):
    assert [outline(count(poll(seed, "ABCDE", 7, ">>=", 2), *PAIRS)) for seed in (1, 2, 3, 4)] == [
        ("CB DC DE AB AC CE AD DB AE BE", "ADCBE"),
        ("BA EA CA DA BE BD BC DC ED EC", "BEDCA"),
        ("ED EC EA EB AD AC CD", "EABCD"),
        ("AE CE AD CB CD BE CA AB BD DE", "CABDE"),
    ]


@pytest.mark.functionality("Ranking")
def test_first_round_votes_order_the_free(count):
    result = count("candidates: A, B, C;2: B > A;1: A;1: C > A", *PAIRS, "--seats", "2")
    assert (outline(result), result["elected"]) == (("AC BC", "BAC"), ["B", "A"])


@pytest.mark.functionality("Ranking")
def test_single_candidate(count):
    result = count("candidates: A", *PAIRS)
    assert (result["support"], result["locked"], result["elected"]) == ({"A": {}}, [], ["A"])


@pytest.mark.functionality("Result of the pairs method")
def test_forty_candidates(count, poll):
    result = count(poll(5, [f"c{n}" for n in range(40)], 200), *PAIRS, "--seats", "6")
    assert (result["elected"], len(result["locked"])) == (["c4", "c24", "c22", "c30", "c1", "c19"], 731)


@pytest.mark.core("Ties in the run-off count")
def test_weakest_loses_head_to_head(count, story):
    assert story(count("candidates: A, B, C;3: A > C;2: B;2: C"))[0] == "A=3 B=2 C=2 (0) -B"


@pytest.mark.core("Ties in the run-off count")
def test_strongest_wins_head_to_head(count):
    assert count("candidates: A, B, C;5: A;5: B;2: C > B", "--seats", "2")["elected"] == ["B", "A"]


@pytest.mark.functionality("Ties in the run-off count")
def test_papers_count_at_their_present_value(count, story):
    text = "candidates: A, B, C, D;3: A > D > C;9: A;5: B;5: C;2: D > B;3: D"
    assert story(count(text, "--seats", "2")) == [
        "A=12 B=5 C=5 D=5 (0) +A",
        "B=5 C=5 D=23/4 (9/4) -C",
        "B=5 D=23/4 (29/4) +D",
    ]


@pytest.mark.functionality("Ties in the run-off count")
def test_each_pick_is_scored_anew(count):
    assert count("candidates: A, C, B;A > B > C;B > C > A;C > A > B", "--seats", "3")["elected"] == [
        "A",
        "B",
        "C",
    ]


@pytest.mark.functionality("Ties in the run-off count")
def test_defeats_lower_the_score(count, story):
    texts = [
        "candidates: A, B, C, D;A > B;B > A;C > A;D",
        "candidates: D, C, B, A;A > C;B > C = D;C > B;D > A",
    ]
    assert [count(text, "--seats", "4")["elected"] for text in texts] == [
        ["A", "B", "C", "D"],
        ["C", "B", "D", "A"],
    ]
    assert story(count("candidates: A, B, C, D;A > D;B > C;C > D;D > B")) == [
        "A=1 B=1 C=1 D=1 (0) -A",
        "B=1 C=1 D=2 (0) -C",
        "B=1 D=3 (0) +D",
    ]


@pytest.mark.functionality("Ties in the run-off count")
def test_small_polls_full_of_ties(count, poll):
    results = [count(poll(seed, "ABCDEF", 5, most=1), "--seats", "6") for seed in range(4)]
    assert ["".join(result["elected"]) for result in results] == ["CEDABF", "EADFBC", "BADFCE", "EDFACB"]


@pytest.mark.regression("Ties", spec=1)
def test_earlier_rounds_still_come_first(count, story):
    assert (
        story(count("candidates: A, B, C, D;6: A > C;4: B;3: C;D > C", "--method", "runoff"))[1]
        == "A=6 B=4 C=4 (0) -C"
    )


@pytest.mark.regression("Grid files", spec=3)
def test_pairs_from_a_grid(count):
    assert outline(count("A,B,C,*;2,1,2,3;1,,2,1", *PAIRS, name="v.csv")) == ("BA BC AC", "BAC")


@pytest.mark.error("Errors", spec=2)
def test_pairs_needs_enough_candidates(refused):
    refused("candidates: A, B", *PAIRS, "--seats", "3")


@pytest.mark.error("Errors", spec=1)
def test_unknown_method(refused):
    refused("candidates: A, B", "--method", "points")


@pytest.mark.regression("Threshold", spec=1)
def test_pairs_of_tangled_mail(count, mailbag, signed, unsigned):
    rows = mailbag(6, joins=">=")
    found = count(SIX + ";threshold: 15%;300: A > B = C > D" + signed(rows), *PAIRS)
    plain = count(SIX + ";withdrawn: E, F;300: A > B = C > D" + unsigned(rows, "ABCD"), *PAIRS)
    assert found == {**plain, "dropped": ["E", "F"]}


@pytest.mark.regression("Restarting", spec=2)
def test_ties_after_a_restart(count, restarted):
    text = "candidates: A, B, C, D;@k: B > C;@k: D;2: A > C;B;2: C > B"
    assert count(text, "--restart") == restarted(text)


@pytest.mark.error("Head-to-head counting")
def test_pairs_cannot_restart(refused):
    refused("candidates: A, B", *PAIRS, "--restart")
