# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.

import pytest

SIX = "candidates: A, B, C, D, E, F"


@pytest.mark.core("Figures")
def test_example(count, story):
    result = count("candidates: A, B, C;6: A > B;1: B;3: C", "--seats", "2")
    assert story(result, str) == ["A=6 B=1 C=3 (0) +A", "B=11/3 C=3 (0) +B"]
    assert [step["quota"] for step in result["rounds"]] == ["10/3", "10/3"]


@pytest.mark.core("Values and quota")
def test_quota_falls_as_papers_exhaust(count, story):
    result = count("candidates: A, B, C, D;9: A;4: B;3: C;2: D", "--seats", "2")
    assert story(result) == ["A=9 B=4 C=3 D=2 (0) +A", "B=4 C=3 D=2 (3) -D", "B=4 C=3 (5) +B"]


@pytest.mark.core("Values and quota")
def test_quota_with_one_seat(count):
    assert [step["quota"] for step in count("candidates: A, B, C;4: A;4: B;2: C")["rounds"]] == [
        "5",
        "4",
        "2",
    ]


@pytest.mark.core("Steps of a round")
def test_one_winner_a_round(count, story):
    result = count("candidates: A, B, C;8: A;10: B;C;2: C", "--seats", "2")
    assert result["elected"] == ["B", "A"]
    assert story(result) == ["A=8 B=10 C=3 (0) +B", "A=8 C=3 (3) +A"]


@pytest.mark.core("Steps of a round")
def test_all_remaining_are_elected(count, story):
    assert story(count("candidates: A, B, C, D;A;9: C;D;2: B", "--seats", "4")) == [
        "A=1 B=2 C=9 D=1 (0) +C +B +A +D"
    ]


@pytest.mark.functionality("Steps of a round")
def test_exactly_the_quota_is_not_elected(count, story):
    assert story(count("candidates: A, B, C, D;4: A;4: B;3: C;D > C", "--seats", "2")) == [
        "A=4 B=4 C=3 D=1 (0) -D",
        "A=4 B=4 C=4 (0) -C",
        "A=4 B=4 (4) +A +B",
    ]


@pytest.mark.functionality("Steps of a round")
def test_batch_with_several_seats(count, story):
    assert story(count("candidates: A, B, C, D, E, F;8: A;8: B;7: C;2: D > C;E;F > B", "--seats", "2")) == [
        "A=8 B=8 C=7 D=2 E=1 F=1 (0) -D -E -F",
        "A=8 B=9 C=9 (1) +B",
        "A=8 C=9 (4/3) +C",
    ]


@pytest.mark.core("Surplus")
def test_value_shrinks_twice(count, story):
    assert story(
        count("candidates: A, B, C, D, E;20: A > B > C;5: B > D;3: C;5: D;7: E", "--seats", "3")
    ) == [
        "A=20 B=5 C=3 D=5 E=7 (0) +A",
        "B=15 C=3 D=5 E=7 (0) +B",
        "C=19/3 D=20/3 E=7 (0) -C",
        "D=20/3 E=7 (19/3) +E",
    ]


@pytest.mark.functionality("Surplus")
def test_elected_candidates_are_passed_over(count, story):
    assert story(count("candidates: A, B, C, D;12: A;2: D > A > C;5: B;4: C;D > A", "--seats", "2")) == [
        "A=12 B=5 C=4 D=3 (0) +A",
        "B=5 C=4 D=3 (4) -D",
        "B=5 C=6 (5) +C",
    ]


@pytest.mark.functionality("Strongest and weakest")
def test_strongest_looks_back(count, story):
    assert story(count("candidates: A, B, C, D;5: A;6: B;4: C;D > A;2: D", "--seats", "2")) == [
        "A=5 B=6 C=4 D=3 (0) -D",
        "A=6 B=6 C=4 (2) +B",
        "A=6 C=4 (8/3) +A",
    ]


@pytest.mark.functionality("Strongest and weakest")
def test_strongest_falls_back_on_declared_order(count):
    assert count("candidates: C, B, A;5: A;5: B;2: C", "--seats", "2")["elected"] == ["B", "A"]


@pytest.mark.functionality("Steps of a round")
def test_seats_without_votes(count, story):
    assert story(count("candidates: A, B, C, D;4: C", "--seats", "3")) == [
        "A=0 B=0 C=4 D=0 (0) +C",
        "A=0 B=0 D=0 (3) -D",
        "A=0 B=0 (3) +A +B",
    ]


@pytest.mark.functionality("Figures")
def test_long_count_stays_exact(count, story, poll):
    assert story(count(poll(2, "ABCDEF", 14), "--seats", "3")) == [
        "A=6 B=3 C=7 D=5 E=2 F=11 (0) +F",
        "A=81/11 B=81/22 C=7 D=60/11 E=2 (0) -E",
        "A=81/11 B=81/22 C=7 D=60/11 (2) -B",
        "A=81/11 C=10 D=135/22 (2) +C",
        "A=81/11 D=953/132 (37/12) +A",
    ]


@pytest.mark.functionality("Figures")
def test_huge_counts_stay_exact(count, story):
    result = count("candidates: A, B, C;30000000000000001: A > C;10000000000000000: B;D", "--seats", "2")
    assert story(result) == [
        "A=30000000000000001 B=10000000000000000 C=0 (0) +A",
        "B=10000000000000000 C=50000000000000002/3 (0) +C",
    ]


@pytest.mark.regression("Blank and spoiled papers", spec=1)
def test_blank_papers_stay_out_of_the_quota(count):
    result = count("candidates: A, B, C, D;withdrawn: D;30: D;9: X;4: D > A;3: B;2: C", "--seats", "2")
    assert (result["rounds"][0]["quota"], result["papers"]) == ("3", {"valid": 9, "blank": 30, "spoiled": 9})


@pytest.mark.regression("Rounds", spec=1)
def test_one_seat_is_unchanged(count, story):
    assert story(count("candidates: A, B, C;5: A;4: B;2: C > B", "--seats", "1")) == [
        "A=5 B=4 C=2 (0) -C",
        "A=5 B=6 (0) +B",
    ]


@pytest.mark.error("Errors")
def test_bad_seats(refused):
    for seats in ("0", "two", "1.5"):
        refused("candidates: A, B;A", "--seats", seats)


@pytest.mark.error("Errors")
def test_too_few_standing(refused):
    refused("candidates: A, B, C;withdrawn: C;A", "--seats", "3")


@pytest.mark.core("Restarting")
def test_restart_forgets_winners_and_exhausted_papers(count, story):
    result = count("candidates: A, B, C, D;32: A;5: B;7: C;3: D > C;D", "--restart", "--seats", "2")
    assert (result["elected"], result["papers"]["valid"]) == (["A", "C"], 48)
    assert story(result)[:3] == ["A=32 B=5 C=7 D=4 (0) +A", "B=5 C=7 D=4 (16) -D", "A=32 B=5 C=10 (0) +A"]


@pytest.mark.core("Restarting")
def test_ties_do_not_look_past_a_restart(count, story):
    assert story(count("candidates: A, B, C;3: A;4: B;C > A;C", "--restart")) == [
        "A=3 B=4 C=2 (0) -C",
        "A=4 B=4 (0) -B",
        "A=4 (0) +A",
    ]


@pytest.mark.functionality("Restarting")
def test_restart_revives_earlier_lines(count, story):
    result = count("candidates: A, B, C;5: A;4: B;@k: B;@k: C;@k", "--restart")
    assert story(result) == ["A=5 B=4 C=2 (0) -C", "A=5 B=6 (0) +B"]


@pytest.mark.functionality("Restarting")
def test_restart_applies_the_threshold_again(count, story):
    result = count("candidates: A, B, C, D;threshold: 20%;7: A;6: B;5: C;4: D", "--restart")
    assert (result["dropped"], result["papers"]) == (["D"], {"valid": 18, "blank": 4, "spoiled": 0})
    assert story(result) == ["A=7 B=6 C=5 (0) -C", "A=7 B=6 D=4 (0) -D", "A=7 B=6 (0) +A"]


@pytest.mark.functionality("Restarting")
def test_restart_of_tangled_mail(count, restarted, mailbag, signed):
    text = SIX + ";threshold: 20%" + signed(mailbag(2))
    assert count(text, "--seats", "2", "--restart") == restarted(text, "--seats", "2")


@pytest.mark.regression("Second thoughts", spec=1)
def test_surplus_follows_proxies(count, mailbag, signed, unsigned):
    rows = mailbag(3)
    assert count(SIX + signed(rows), "--seats", "4") == count(SIX + unsigned(rows), "--seats", "4")


@pytest.mark.error("Errors")
def test_dropped_candidates_are_not_standing(refused):
    refused("candidates: A, B;threshold: 1%;A", "--seats", "2")
