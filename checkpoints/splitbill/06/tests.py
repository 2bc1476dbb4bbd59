# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import hashlib
import json
import random
from itertools import combinations

import pytest

DAY = "2024-02-01"


def owing(text):
    """Ledger lines for debts given as 'DEBTOR CREDITOR AMOUNT, ...'."""
    debts = [debt.split() for debt in text.split(",")]
    guests = sorted({name for debt in debts for name in debt[:2]} - {"ana", "bo", "cy"})
    joins = [f"{DAY} join {name}" for name in guests]
    return joins + [f"{DAY} pay {creditor} {debtor} {amount}" for debtor, creditor, amount in debts]


def tangle(seed, people, least, most):
    rng = random.Random(seed)
    pairs = [rng.sample(pair, 2) for pair in combinations(range(people), 2)]
    return owing(",".join(f"p{one} p{other} {rng.randint(least, most)}" for one, other in pairs))


def digest(lines):
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]


@pytest.mark.core("The best plan")
def test_circle(report):
    assert report("direct", *owing("ana bo 5, bo cy 4, cy ana 3")) == ["ana bo 2.00", "bo cy 1.00"]


@pytest.mark.core("The best plan")
def test_greatest_transfer_is_least(report):
    lines = owing("ana cy 6, ana di 6, bo cy 6, bo di 6, cy ed 3, di ed 3, ed ana 3, ed bo 3")
    assert report("direct", *lines) == ["ana cy 4.50", "ana di 4.50", "bo cy 4.50", "bo di 4.50"]


@pytest.mark.core("Plans")
def test_money_passes_through(report):
    assert report("direct", *owing("ana bo 5, bo cy 5")) == ["ana bo 5.00", "bo cy 5.00"]


@pytest.mark.core("Debts")
def test_shares_and_payments_are_offset(report):
    lines = [f"{DAY} expense a ana 9 for all", f"{DAY} pay bo ana 4", f"{DAY} expense b cy 1 for ana"]
    assert report("direct", *lines) == ["ana bo 1.00", "cy ana 2.00"]


@pytest.mark.functionality("The best plan")
def test_odd_cent_goes_by_order(report):
    lines = owing("ana bo 0.03, ana cy 0.03, bo di 0.03, cy di 0.03, di ana 0.03")
    assert report("direct", *lines) == ["ana bo 0.01", "ana cy 0.02", "bo di 0.01", "cy di 0.02"]


@pytest.mark.functionality("The best plan")
def test_sum_comes_before_the_greatest_transfer(report):
    lines = owing("ana bo 9, ana cy 9, cy bo 9, bo di 10, di ana 10")
    assert report("direct", *lines) == ["ana bo 8.00"]


@pytest.mark.functionality("The best plan")
def test_order_decides_below_the_greatest_transfer(report):
    lines = owing("ana bo 3, ana cy 3, bo di 3, cy di 3, di ana 2, ed flo 2.50")
    assert report("direct", *lines) == [
        "ana bo 1.50",
        "ana cy 2.50",
        "bo di 1.50",
        "cy di 2.50",
        "ed flo 2.50",
    ]


@pytest.mark.functionality("The best plan")
def test_small_tangle(report):
    assert report("direct", *tangle(4, 8, 3, 6)) == [
        "p0 p1 5.00",
        "p0 p2 4.00",
        "p0 p4 3.00",
        "p0 p7 4.00",
        "p1 p6 2.00",
        "p2 p6 4.00",
        "p3 p6 5.00",
        "p4 p6 5.00",
        "p5 p1 2.00",
        "p5 p3 3.00",
        "p5 p4 5.00",
        "p5 p6 3.00",
        "p7 p1 1.00",
        "p7 p2 5.00",
        "p7 p3 3.00",
        "p7 p6 3.00",
    ]


@pytest.mark.functionality("Plans")
def test_nothing_to_pay(report):
    assert report("direct", *owing("ana bo 2, bo cy 2, cy ana 2")) == []
    assert report("direct") == []
    assert report("direct", *owing("ana bo 2.01, bo cy 2, cy ana 2")) == ["ana bo 0.01"]


@pytest.mark.functionality("Plans")
def test_amounts_of_any_size(report):
    big = 10**30
    lines = owing(f"ana bo {big}, ana cy {big}, bo di {big}, cy di {big}, di ana {big}.01")
    half, less = f"{big // 2}.00", f"{big // 2 - 1}.99"
    assert report("direct", *lines) == [f"ana bo {less}", f"ana cy {half}", f"bo di {less}", f"cy di {half}"]


@pytest.mark.functionality("Debts")
def test_proxies_on_both_sides(report):
    lines = owing("ana bo 5, cy di 2, di ana 7, bo ed 1")
    lines += [f"{DAY} proxy bo cy", f"{DAY} proxy cy ed", "2024-03-01 proxy di ana"]
    assert report("direct", *lines) == ["ana ed 3.00"]
    assert report("direct --until 2024-02-15", *lines) == ["ana ed 3.00", "di ana 5.00"]


@pytest.mark.functionality("Debts")
def test_refunds_items_and_currencies(report):
    lines = [
        f"{DAY} rate USD EUR 0.93",
        f"{DAY} expense a ana 10",
        "item 5 for all",
        "item 2 for bo",
        f"{DAY} expense b bo 7USD for cy*2 ana",
        f"{DAY} leave cy",
        "2024-02-02 refund a 1.01 for bo cy",
        "2024-02-02 pay cy ana 3",
    ]
    assert report("direct --in USD", *lines) == ["bo ana 1.55", "cy bo 3.66"]


@pytest.mark.functionality("Debts")
def test_json_lines(report):
    line = json.dumps({"date": DAY, "kind": "pay", "from": "cy", "to": "ana", "amount": 0.01})
    assert report("direct", line, file="trip.jsonl") == ["ana cy 0.01"]


@pytest.mark.functionality("Size")
def test_thirty_people(report):
    assert digest(report("direct", *tangle(1, 30, 9 * 10**8, 10**9))) == "7f7aaa9b3a51d44e"


@pytest.mark.functionality("Size")
def test_thirty_people_with_equal_debts(report):
    assert digest(report("direct", *tangle(2, 30, 10**9, 10**9))) == "02b5e8955078a149"


@pytest.mark.regression("Fewest transfers", spec=5)
def test_settle_still_takes_short_cuts(report):
    assert report("settle", *owing("ana bo 5, bo cy 5")) == ["ana cy 5.00"]


@pytest.mark.error("Debts")
def test_bad_ledger(attempt):
    result = attempt("direct", f"{DAY} proxy ana bo", f"{DAY} proxy bo ana")
    assert (result.code, result.out) == (1, "")
    assert result.err.startswith("error: line 3:")


@pytest.mark.regression("Corrections", spec=2)
def test_debts_follow_the_corrected_payer(report):
    lines = [
        f"{DAY} expense a ana 9 for bo cy",
        f"{DAY} pay ana cy 1",
        "2024-02-02 refund a 4",
        "2024-02-03 correct a bo 12 over 2024-02-04 2024-02-05 for cy di",
        "2024-02-05 join di",
    ]
    assert report("direct", *lines) == ["cy ana 1.00", "cy bo 6.00", "di bo 2.00"]
