# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import json

import pytest

TWO = ("--seats", "2")
EXAMPLE = "candidates: A, B, C;6: A > B;1: B;3: C"
CLUB = "candidates: A, B, C, D, E;9: A > C;2: A;4: B;3: C;5: D;E > D"


def leaving(folder, result, *names):
    (folder / "result.json").write_text(json.dumps(result))
    return ["--result", "result.json", *(word for name in names for word in ("--vacate", name))]


@pytest.mark.core("Decimal arithmetic")
def test_example(count, story):
    result = count(EXAMPLE, *TWO)
    assert story(result, str) == ["A=6 B=1 C=3 (0) +A", "B=3.6664 C=3 (0) +B"]
    assert [step["quota"] for step in result["rounds"]] == ["3.3333", "3.3332"]


@pytest.mark.core("Decimal arithmetic")
def test_shares_round_per_paper_and_come_back(count, story):
    assert story(count("candidates: A, B, C;30: A = B = C;2: A;B"), str) == [
        "A=11.999 B=10.999 C=9.999 (0) -C",
        "A=17 B=16 (0) +A",
    ]


@pytest.mark.functionality("Decimal arithmetic")
def test_long_count(count, story, poll):
    assert story(count(poll(3, "ABCDEF", 12, ">="), "--seats", "3"), str) == [
        "A=3 B=0 C=3 D=5.4999 E=9.4999 F=1.9999 (0) +E",
        "A=3.7894 B=0 C=3.7894 D=7.0784 F=2.5919 (0) +D",
        "A=4.1775 B=0.0327 C=4.0183 F=3.2702 (0) -B -F",
        "A=4.8979 C=4.4816 (2.1193) +A",
    ]


@pytest.mark.functionality("Decimal arithmetic")
def test_rounding_reaches_the_pairs_ranking(count):
    text = "candidates: A, B, C, D;3: A = C = D;B;2: C > B"
    assert count(text, "--method", "pairs")["ranking"] == ["C", "B", "A", "D"]


@pytest.mark.functionality("Decimal arithmetic")
def test_huge_counts(count, story):
    text = "candidates: A, B, C;3000000000000000000000000001: A > C;1000000000000000000000000000: B"
    assert story(count(text, *TWO), str) == [
        "A=3000000000000000000000000001 B=1000000000000000000000000000 C=0 (0) +A",
        "B=1000000000000000000000000000 C=1666500000000000000000000000.5555 (0) +C",
    ]


@pytest.mark.core("Choosing the arithmetic")
def test_other_places(count, story):
    assert [story(count(EXAMPLE, *TWO, "--places", places), str)[1] for places in "019"] == [
        "B=1 C=3 (0) +C",
        "B=3.4 C=3 (0) +B",
        "B=3.666666664 C=3 (0) +B",
    ]


@pytest.mark.functionality("Choosing the arithmetic")
def test_small_figures(count, story, poll):
    assert story(count("candidates: A, B, C;A > B;C", "--seats", "2", "--places", "2"), str) == [
        "A=1 B=0 C=1 (0) +A",
        "B=0.34 C=1 (0) +C",
    ]
    assert count(poll(0, "ABCDEFGHIJKL", 1, most=1), "--seats", "11")["rounds"][0]["quota"] == "0.0833"


@pytest.mark.regression("Figures", spec=2)
def test_exact_is_still_there(count, story, poll):
    assert story(count(EXAMPLE, *TWO, "--places", "exact"), str)[1] == "B=11/3 C=3 (0) +B"
    assert story(count(poll(3, "ABCDEF", 12, ">="), "--seats", "3", "--places", "exact"), str) == [
        "A=3 B=0 C=3 D=11/2 E=19/2 F=2 (0) +E",
        "A=72/19 B=0 C=72/19 D=269/38 F=197/76 (0) +D",
        "A=683305/163552 B=5353/163552 C=657247/163552 F=534943/163552 (0) -B -F",
        "A=400569/81776 C=19291/4304 (86663/40888) +A",
    ]


@pytest.mark.regression("Ties in the run-off count", spec=4)
def test_ties_use_rounded_values(count, story):
    text = "candidates: A, B, C, D;3: A > D > C;9: A;5: B;5: C;2: D > B;3: D"
    assert story(count(text, *TWO, "--places", "1"), str) == [
        "A=12 B=5 C=5 D=5 (0) +A",
        "B=5 C=5 D=5.6 (1.8) -C",
        "B=5 D=5.6 (6.8) +D",
    ]


@pytest.mark.core("Filling a vacancy")
def test_recount_without_the_leaver(tmp_path, count, story):
    result = count(CLUB, *leaving(tmp_path, {"elected": ["A", "B"]}, "a", "A"), command="refill")
    assert (result["elected"], result["filled"], result["vacated"]) == (["C", "B"], ["C"], ["A"])
    assert result["papers"] == {"valid": 22, "blank": 2, "spoiled": 0}
    assert story(result, str) == ["B=4 C=12 D=5 E=1 (0) +C", "B=4 (10.6656) !D !E +B"]


@pytest.mark.core("Filling a vacancy")
def test_leavers_never_return(tmp_path, count):
    result = count(CLUB, *TWO)
    for name in "DA":
        result = count(CLUB, *leaving(tmp_path, result, name), command="refill")
    assert (result["elected"], result["filled"], result["vacated"]) == (["C", "B"], ["B"], ["A", "D"])


@pytest.mark.functionality("Filling a vacancy")
def test_pairs_keeps_sitting_members(tmp_path, count):
    option = leaving(tmp_path, {"elected": ["E", "B", "A"]}, "B", "A")
    result = count(
        "candidates: A, B, C, D, E, F;A > F > C > D", *option, "--method", "pairs", command="refill"
    )
    assert (result["elected"], result["filled"], result["vacated"]) == (list("FCE"), list("FC"), list("AB"))


@pytest.mark.functionality("Filling a vacancy")
def test_sitting_members_count_towards_groups(tmp_path, count, story, groups):
    option = leaving(tmp_path, {"elected": ["A", "B"]}, "A")
    assert story(
        count(CLUB, *option, *groups(("BC", None, 1)), "--places", "exact", command="refill"), str
    ) == ["B=4 D=5 E=1 (12) !C +D", "B=4 (44/3) !E +B"]


@pytest.mark.functionality("Filling a vacancy")
def test_large_refill_with_groups(tmp_path, count, poll, groups):
    names = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234"
    rules = groups((names[:12], 5, 6), (names[::2], None, 3), (names[8:20], 4, 4), (names[::5], 3, None))
    option = leaving(tmp_path, {"elected": list("SVLTZAHXDK")}, *"SAHV")
    result = count(poll(7, names, 40, ">>="), *option, *rules, command="refill")
    assert ("".join(result["elected"]), "".join(result["filled"]), len(result["rounds"])) == (
        "L1F4ZKJTXD",
        "1F4J",
        8,
    )


@pytest.mark.regression("Run-off count with groups", spec=5)
def test_groups_with_decimals(count, story, groups):
    text = "candidates: A, B, C, D;4: A;4: B;3: C > B;D"
    assert story(count(text, *TWO, *groups(("D", 1, None))), str) == [
        "A=4 B=4 C=3 D=1 (0) -C",
        "A=4 B=7 D=1 (0) +B",
        "D=1 (6.9995) !A +D",
    ]


@pytest.mark.error("Errors")
def test_bad_options(tmp_path, refused):
    option = leaving(tmp_path, {"elected": ["A"]}, "A")
    for args in (["--places", "10"], option):
        refused(CLUB, *args)
    for args in (option[:2], option[2:], [*option, *TWO]):
        refused(CLUB, *args, command="refill")


@pytest.mark.error("Errors")
def test_bad_result(tmp_path, refused):
    for result in ([], {}, {"elected": ["B"]}, {"elected": ["A", "X"]}, {"elected": ["A"], "vacated": "B"}):
        refused(CLUB, *leaving(tmp_path, result, "A"), command="refill")


@pytest.mark.error("Errors")
def test_refill_without_outcome(tmp_path, refused):
    option = leaving(tmp_path, {"elected": ["A", "B"]}, "A")
    refused(CLUB + ";withdrawn: B", *option, command="refill")
    refused("candidates: A, B", *option, command="refill")


@pytest.mark.functionality("Filling a vacancy")
def test_leaving_revives_lines_and_dropped_candidates(tmp_path, count, story):
    text = "candidates: A, B, C, D;threshold: 20%;9: A;@k: C;@k: A;4: @k;4: B;3: D;2: C"
    result = count(text, *leaving(tmp_path, {"elected": ["A"]}, "A"), command="refill")
    assert (result["dropped"], result["papers"]) == ([], {"valid": 14, "blank": 9, "spoiled": 0})
    assert story(result, str) == ["B=4 C=7 D=3 (0) -D", "B=4 C=7 (3) +C"]


@pytest.mark.regression("Restarting", spec=2)
def test_refill_with_restarts(tmp_path, count, restarted, mailbag, signed):
    text = "candidates: A, B, C, D, E, F;threshold: 5%" + signed(mailbag(7, joins=">="))
    option = [*leaving(tmp_path, {"elected": ["A", "E"]}, "A"), "--places", "2"]
    result = count(text, *option, "--restart", command="refill")
    expected = restarted(text, *option, command="refill")
    assert result == {**expected, "filled": [name for name in expected["elected"] if name != "E"]}
    assert result["vacated"] == ["A"]


@pytest.mark.error("Errors")
def test_sitting_member_below_the_threshold(tmp_path, refused):
    refused(CLUB + ";threshold: 10%", *leaving(tmp_path, {"elected": ["A", "E"]}, "A"), command="refill")
