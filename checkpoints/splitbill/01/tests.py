# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import random
from collections import Counter
from datetime import date, timedelta
from fractions import Fraction

import pytest

EXAMPLE = [
    "2024-03-02 expense lunch bo 10 for all",
    "2024-03-03 expense taxi cy 7.50 for ana*2 cy",
    "2024-03-04 pay ana bo 3.33",
    "2024-03-05 leave cy",
]


@pytest.mark.core("Reports")
def test_balances(report):
    assert report("balances", *EXAMPLE) == ["ana -5.00", "bo 3.33", "cy 1.67"]


@pytest.mark.core("Reports")
def test_shares(report):
    assert report("shares", *EXAMPLE) == ["lunch ana=3.33 bo=3.34 cy=3.33", "taxi ana=5.00 cy=2.50"]


@pytest.mark.core("Rounding")
def test_largest_loss_gets_the_cent(report):
    assert report("shares", "2024-03-02 expense a cy 1 for cy*4 bo*2 ana") == ["a ana=0.14 bo=0.29 cy=0.57"]


@pytest.mark.core("Rounding")
def test_each_expense_is_rounded_alone(report):
    lines = ["2024-03-02 expense a cy 0.02 for cy bo ana", "2024-03-02 expense b cy 0.02 for all"]
    assert report("shares", *lines) == ["a ana=0.01 bo=0.00 cy=0.01", "b ana=0.01 bo=0.00 cy=0.01"]


@pytest.mark.core("Order")
def test_until(report):
    lines = ["2024-03-02 pay ana bo 0.05", "2024-03-03 join di", "2024-03-03 pay ana nobody 1"]
    assert report("balances --until 2024-03-02", *lines) == ["ana 0.05", "bo -0.05", "cy 0.00"]


@pytest.mark.functionality("The ledger")
def test_all_is_everyone_not_named(report):
    assert report("shares", "2024-03-02 expense a bo 5 for ana*3 all*2 bo*0") == ["a ana=3.00 cy=2.00"]


@pytest.mark.functionality("Order")
def test_membership_goes_by_date(report):
    lines = [
        "2024-03-03 expense z ana 3 for all",
        "2024-03-02 leave bo",
        "2024-03-02 expense y al 4 for all",
        "2024-03-02 expense x bo 1 for al",
        "2024-03-02 join al",
        "2024-03-04 pay bo ana 1",
    ]
    assert report("shares", *lines) == [
        "y al=1.00 ana=1.00 bo=1.00 cy=1.00",
        "x al=1.00",
        "z al=1.00 ana=1.00 cy=1.00",
    ]


@pytest.mark.functionality("The ledger")
def test_layout_and_large_amounts(report):
    lines = ["\r", "# note\r", " 2024-02-29\texpense  a ana 90071992547409931.1 for bo cy#x\r"]
    assert report("balances", *lines) == [
        "ana 90071992547409931.10",
        "bo -45035996273704965.55",
        "cy -45035996273704965.55",
    ]


@pytest.mark.functionality("The ledger")
def test_a_group_of_two(run, tmp_path):
    (tmp_path / "pair.txt").write_text(
        "2024-03-01 pay bo ana 2\n2024-03-01 leave ana bo\n2024-03-01 join bo ana"
    )
    result = run("balances", "pair.txt")
    assert (result.code, result.out.splitlines()) == (0, ["ana -2.00", "bo 2.00"])


@pytest.mark.error("Errors")
def test_form_errors_come_first(rejected):
    rejected(3, "2024-03-02 pay ana di 1", "2024-03-09 spend 5", "2024-03-01")


@pytest.mark.core("Periods")
def test_rent_follows_the_days(report):
    lines = [
        "2024-03-01 expense rent ana 120 over 2024-03-01 2024-03-04 for all cy*0",
        "2024-03-04 join di",
    ]
    assert report("shares", *lines) == ["rent ana=55.00 bo=55.00 di=10.00"]
    assert report("shares --until 2024-03-03", *lines) == ["rent ana=60.00 bo=60.00"]


@pytest.mark.functionality("Periods")
def test_absences_gaps_and_the_ends_of_the_calendar(report):
    lines = [
        "2024-03-02 leave bo",
        "2024-03-05 join bo",
        "2024-03-06 leave bo",
        "2024-03-06 join di",
        "2024-03-07 leave di",
        "2024-02-01 expense ahead ana 30 over 2024-03-01 2024-03-09 for bo di*2",
        "2024-04-01 expense behind ana 9 over 2024-03-02 2024-03-03 for all*2 ana*0 cy",
        "2024-04-02 expense gap ana 4 over 2024-03-03 2024-03-04 for all",
        "2024-04-03 expense early ana 3 over 0001-01-01 2024-01-01 for all",
        "2024-04-04 expense late ana 4 over 9999-12-30 9999-12-31 for ana ed",
        "9999-12-31 join ed",
        "9999-12-31 leave ana",
    ]
    assert report("shares", *lines) == [
        "ahead bo=20.00 di=10.00",
        "behind bo=3.00 cy=6.00",
        "gap ana=2.00 cy=2.00",
        "early ana=1.00 bo=1.00 cy=1.00",
        "late ana=3.00 ed=1.00",
    ]


@pytest.mark.functionality("Periods")
def test_a_busy_house_day_by_day(report):
    rng = random.Random(1)
    days = [date(2024, 2, 1) + timedelta(n) for n in range(60)]
    weights = {f"p{n}": rng.randrange(4) for n in range(12)}
    lines, present = [], {day: [] for day in days}
    for name in weights:
        marks = sorted(rng.sample(range(60), 4))
        for first, last in marks[:2], marks[2:]:
            lines += [f"{days[last]} leave {name}", f"{days[first]} join {name}"]
            for day in days[first : last + 1]:
                present[day] += [name] * weights[name]
    counted = [names for names in present.values() if names]
    exact = Counter()
    for names in counted:
        for name in names:
            exact[name] += Fraction(100003, len(counted) * len(names))
    by_loss = sorted(exact, key=lambda name: (-(exact[name] % 1), name))
    lucky = by_loss[: 100003 - sum(map(int, exact.values()))]
    parts = [f"{name}={(int(exact[name]) + (name in lucky)) / 100:.2f}" for name in sorted(exact)]
    sharers = " ".join(f"{name}*{weight}" for name, weight in weights.items())
    lines.append(f"2024-03-01 expense a ana 1000.03 over {days[0]} {days[-1]} for {sharers}")
    assert report("shares", *lines) == [" ".join(["a", *parts])]


@pytest.mark.functionality("Size")
def test_thousands_of_years(report):
    lines = ["2024-01-01 leave bo cy"]
    for n in range(200):
        lines += [f"{2100 + 39 * n}-01-01 join p{n:03}", f"{2100 + 39 * n}-01-10 leave p{n:03}"]
    lines += [f"2024-01-02 expense e{n} ana 200 over 2024-01-02 9999-12-31 for all ana*0" for n in range(10)]
    assert report("balances", *lines) == [
        "ana 2000.00",
        "bo 0.00",
        "cy 0.00",
        *(f"p{n:03} -10.00" for n in range(200)),
    ]


@pytest.mark.functionality("Size")
def test_thousands_of_bad_lines(judged):
    rows = ["good 2024-03-01 pay ana bo 1", "rule 2024-03-01 pay ana di 1", "form 2024-03-01 pay"]
    judged(*rows * 1600)


@pytest.mark.functionality("The ledger")
def test_odd_but_valid_text(run, tmp_path):
    huge = "7" * 5000
    text = (
        "\ufeff2024-03-01 join for over join p10 p9 # \r x \x0b x \x0c x \x1c x \x85 x \u2028 x\r\n"
        "2024-03-01 expense all over 003.0 for for over*02\n"
        "2024-03-01 expense over for 2 over 2024-03-01 2024-03-01 for p9 p10\n"
        "2024-03-02 leave join\n"
        "2024-03-03 join di\n"
        f"2024-03-03 pay join di {huge}\n"
        "2024-03-04 join join"
    )
    (tmp_path / "odd.txt").write_bytes(text.encode())
    assert run("balances", "odd.txt").out.splitlines() == [
        f"di -{huge}.00",
        "for 1.00",
        f"join {huge}.00",
        "over 1.00",
        "p10 -1.00",
        "p9 -1.00",
    ]


@pytest.mark.core("Errors")
def test_check_accepts_a_good_ledger(judged):
    judged(*(f"good {line}" for line in EXAMPLE))


@pytest.mark.error("The ledger")
def test_wrong_forms(judged):
    amounts = ["1.005", "0.00", "1.", ".5", "-1", "+1", "1e2", "1_0", "1,5", "\u0663", "\xb2"]
    entries = [
        "join",
        "join all",
        "join di di",
        "join Di",
        "join dé",
        "join 2d",
        "join di\xa0ed",
        "join di\x0c",
        "join di\r2024-03-02 join ed",
        "leave",
        "spend 5",
        "pay ana ana 1",
        "pay ana all 1",
        "pay ana bo 1 2",
        *(f"pay ana bo {amount}" for amount in amounts),
        *(f"expense a ana 1 for {who}" for who in ["", "bo bo*2", "all all", "bo*", "*2", "bo*1*2", "bo*-1"]),
        "expense a ana 1 for bo*1.0",
        "expense a all 1 for bo",
        "expense A ana 1 for bo",
        "expense a ana 1 to bo",
        "expense a ana 1 over 2024-03-02 for bo",
        "expense a ana 1 over 2024-03-02 2024-03-01 for bo",
        "expense a ana 1 over 2024-02-01 2024-02-30 for bo",
        "expense a ana 1 for bo over 2024-03-01 2024-03-02",
    ]
    days = ["2023-02-29", "20240302", "2024-3-2", "2024-W09-6", "\ufeff2024-03-02", "2024-03-0\u0663"]
    judged(
        "good ",
        "form \x0c",
        "form 2024-03-02",
        *(f"form {day} join di" for day in days),
        *(f"form 2024-03-02 {entry}" for entry in entries),
        "good 2024-03-03 join di",
        options="--until 2024-03-01",
    )


@pytest.mark.error("Errors")
def test_weights_that_no_other_line_could_help(judged):
    judged(
        "form 2024-03-02 expense a ana 1 for all*0",
        "form 2024-03-02 expense a ana 1 for bo*0 nobody*0",
        "rule 2024-03-02 expense a ana 1 for all ana*0 bo*0 cy*0",
    )


@pytest.mark.error("Errors")
def test_broken_rules(judged):
    judged(
        "good 2024-02-01 leave cy",
        "good 2024-02-01 expense a bo 1 for all",
        "rule 2024-02-01 join cy",
        "rule 2024-03-01 leave cy",
        "rule 2024-03-02 expense b cy 1 over 2024-01-01 2024-03-02 for bo",
        "rule 2024-03-02 expense c bo 1 for bo cy*0",
        "rule 2024-03-02 expense d bo 1 over 2024-02-02 2024-03-02 for bo cy",
        "rule 2024-03-02 expense e bo 1 over 2023-01-01 2023-12-31 for all",
        "rule 2024-03-02 expense f di 1 over 2024-03-03 2024-03-04 for di",
        "rule 2024-03-02 expense a bo 1 for all",
        "rule 2024-03-02 pay bo di 1",
        "rule 2024-03-02 pay di bo 1",
        "good 2024-03-02 pay bo cy 1",
        "good 2024-03-03 join di cy",
    )


@pytest.mark.error("Errors")
def test_a_bad_line_has_no_effect(judged):
    judged(
        "rule 2024-02-01 expense a ana 1 over 2024-03-01 2024-03-09 for di",
        "good 2024-02-01 expense b ana 1 over 2024-03-05 2024-03-09 for bo",
        "good 2024-02-02 expense a ana 1 for bo",
        "form 2024-02-02 expense c ana 0 for bo",
        "good 2024-02-03 expense c ana 1 for bo",
        "rule 2024-02-04 expense d ana 1 over 2024-04-02 2024-04-03 for cy",
        "rule 2024-03-01 join di ana",
        "rule 2024-03-02 pay di ana 1",
        "rule 2024-03-02 leave bo di",
        "good 2024-03-03 expense e bo 1 for bo",
        "good 2024-04-01 leave cy",
        "good 2024-04-02 join di",
    )


@pytest.mark.error("Errors")
def test_rules_are_listed_in_processing_order(attempt, rejected):
    lines = [
        "2024-03-02 leave di",
        "2024-03-02 pay ana di 1",
        "2024-03-02 join di bo",
        "2024-03-01 expense a ana 1 over 2024-03-02 2024-03-02 for di",
    ]
    assert attempt("check", *lines).out == "5 rule\n4 rule\n3 rule\n2 rule\n"
    rejected(5, *lines)


@pytest.mark.error("Order")
def test_until_hides_later_joins_and_leaves(judged):
    judged(
        "rule 2024-03-01 expense a ana 1 over 2024-04-01 2024-04-02 for di",
        "good 2024-03-01 expense b ana 1 over 2024-04-01 2024-04-02 for bo",
        "good 2024-03-02 join di",
        "good 2024-03-02 leave bo",
        options="--until 2024-03-01",
    )


@pytest.mark.error("Errors")
def test_unreadable_files(run, tmp_path):
    (tmp_path / "latin.txt").write_bytes(b"2024-03-01 join ana # caf\xe9\n")
    for result in run("balances", "none.txt"), run("check", "latin.txt"):
        assert (result.code, result.out, result.err[:6]) == (1, "", "error:")
