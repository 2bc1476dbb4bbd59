# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import random

import pytest

EXAMPLE = "candidates: A, B, C;4: A > B;3: C > B;2: B > C"


@pytest.fixture
def swing(count):
    """Each stretch as 'FROM:WINNERS' (- for null), after checking that the stretches leave no gaps."""

    def stretches(text, paper, *args, **options):
        found = count(text, *args, "--paper", paper, command="swing", **options)["stretches"]
        assert [stretch["to"] for stretch in found] == [stretch["from"] - 1 for stretch in found[1:]] + [None]
        return [f"{stretch['from']}:{''.join(stretch['elected'] or '-')}" for stretch in found]

    return stretches


@pytest.mark.core("Result of a swing")
def test_example(count):
    assert count(EXAMPLE, "--paper", "C", command="swing") == {
        "stretches": [{"from": 0, "to": 2, "elected": ["B"]}, {"from": 3, "to": None, "elected": ["C"]}]
    }


@pytest.mark.core("Result of a swing")
def test_nothing_changes(swing):
    assert swing(EXAMPLE, "B") == ["0:B"]


@pytest.mark.core("Result of a swing")
def test_order_of_the_winners_counts(swing):
    assert swing(EXAMPLE, "A > C", "--seats", "3") == ["0:BCA", "1:ABC", "3:ACB"]


@pytest.mark.functionality("The added papers")
def test_paper_is_cleaned(swing):
    assert swing("candidates: A, B, C;withdrawn: B;5: A", " b>c = C > a > c") == ["0:A", "6:C"]


@pytest.mark.functionality("The added papers")
def test_no_papers_yet(swing):
    assert swing("candidates: A, B", "B") == ["0:A", "1:B"]


@pytest.mark.functionality("The added papers")
def test_grid_and_second_file(swing, tmp_path):
    (tmp_path / "more.txt").write_text("candidates: b, a\n2: a\n")
    assert swing("A,B,*;1,2,7", "B", "more.txt", name="votes.csv") == ["0:A", "10:B"]


@pytest.mark.functionality("The added papers")
def test_first_votes_decide_between_free_candidates(swing):
    text = "candidates: A, B, C, D;1000000: A > B;1000000: D > B > A;1000000: C > A > B;1000000: B = C"
    assert swing(text, "B = C = D", "--seats", "4") == ["0:ABCD", "1:BCAD", "1000000:BCDA"]
    assert swing(text, "B = C = D", "--seats", "4", "--places", "0") == ["0:ABCD", "1:BCAD", "1000001:BCDA"]


@pytest.mark.functionality("Result of a swing")
def test_winners_come_back(swing, poll):
    assert swing(poll(41, "ABCDE", 9, most=10**9), "D > B > E") == [
        "0:A",
        "445635236:E",
        "1017204950:A",
        "1245551878:D",
    ]


@pytest.mark.functionality("Result of a swing")
def test_stretch_of_one_paper(swing, poll):
    assert swing(poll(37, "ABCDE", 9, most=10**9), "D > B > E", "--seats", "2") == [
        "0:AE",
        "1069580300:EC",
        "1337782917:ED",
        "1337782918:EC",
        "1372235092:DA",
        "1662018667:DB",
    ]


@pytest.mark.functionality("The added papers")
def test_groups(swing, poll, groups):
    limits = groups(("ABC", None, 1), ("CDE", 2, None))
    assert swing(poll(5, "ABCDEF", 12, joins=">>=", most=40), "F = B > C", "--seats", "3", *limits) == [
        "0:AED",
        "71:BED",
    ]


@pytest.mark.functionality("Size")
def test_twenty_digits(swing, poll):
    assert swing(poll(7, "ABCDEFGH", 14, joins=">>=", most=10**19), "H = G > C > A", "--seats", "8") == [
        "0:FCBADEGH",
        "4169284150471533180:CBFADEGH",
        "6811086872692735129:CFABDEGH",
        "7621237185646313765:CFAGBDEH",
        "8955933687521712785:CFAGBDHE",
        "9030828610521492869:CAFGBDHE",
        "9382517350189174369:CAFGBHDE",
        "19150983107950059568:CGABFHDE",
        "19561818504535993844:CGHABFDE",
        "35444717483065161410:GHCABFDE",
    ]


@pytest.mark.functionality("Size")
def test_many_lines(swing):
    rng = random.Random(3)
    lines = [f"{rng.randint(1, 10**12)}: {'>'.join(rng.sample('ABCDEFGH', 4))}" for _ in range(20000)]
    text = ";".join(["candidates: A, B, C, D, E, F, G, H", *lines])
    assert swing(text, "H > G > F > E > D > C > B", "--seats", "3") == [
        "0:BCA",
        "34993331781812:CBA",
        "38836332435727:CBG",
        "39867000218244:BGD",
        "64131797839010:GDC",
        "78567519236815:HGE",
        "150505453682683:HGF",
    ]


@pytest.mark.regression("Result of the pairs method", spec=4)
def test_pairs_count_is_unchanged(count):
    result = count(EXAMPLE, "--method", "pairs")
    assert (result["locked"], result["elected"]) == ([["B", "C"], ["B", "A"], ["C", "A"]], ["B"])


@pytest.mark.error("Errors")
@pytest.mark.parametrize(
    "args",
    [
        (),
        ("--paper", "A >"),
        ("--paper", "C"),
        ("--paper", "A", "--method", "pairs"),
        ("--paper", "A", "--seats", "3"),
    ],
    ids=["no-paper", "spoiled", "blank", "method", "no-outcome"],
)
def test_bad_swing(refused, args):
    refused(EXAMPLE + ";withdrawn: C", *args, command="swing")


@pytest.mark.functionality("The added papers")
def test_added_papers_move_the_threshold(swing):
    text = "candidates: A, B, C;threshold: 25%;60: A;30: B;10: C"
    assert swing(text, "C", "--seats", "2") == ["0:AB", "21:AC", "51:CA", "141:-"]


@pytest.mark.functionality("The added papers")
def test_paper_for_a_dropped_candidate(swing):
    assert swing("candidates: A, B;threshold: 60%;6000000000000: A", "B") == [
        "0:A",
        "4000000000001:-",
        "9000000000000:B",
    ]


@pytest.mark.functionality("The added papers")
def test_proxy_changes_as_candidates_drop(swing):
    text = "candidates: A, B, C;threshold: 50%;@k: B;@k: C;9: A > B;10: A > B"
    assert swing(text, "@K") == ["0:A", "19:C"]
    text = "candidates: A, B, C;threshold: 75%;@k: B;@k: C;19: A > B"
    assert swing(text, "@K") == ["0:A", "6:-", "56:C"]


@pytest.mark.functionality("The added papers")
def test_dropping_revives_lines_in_mid_swing(swing):
    text = "candidates: A, B, C;threshold: 20%;@k: B;@k: C;9: @k;12: A > B;8: B > A"
    assert swing(text, "A = B") == ["0:A", "21:B"]


@pytest.mark.error("Errors")
def test_swing_refuses_restart_and_unknown_proxy(refused):
    refused(EXAMPLE, "--paper", "A", "--restart", command="swing")
    refused(EXAMPLE, "--paper", "A > @kim", command="swing")
