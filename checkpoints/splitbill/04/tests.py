# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest

JSONL = "trip.jsonl"


def entry(kind, members):
    return f'{{"date": "2024-03-02", "kind": "{kind}", {members}}}'


def spent(label, rest):
    return f"2024-03-02 expense {label} {rest}"


@pytest.mark.core("Carried rounding")
def test_odd_cents_take_turns(report):
    lines = [spent(label, "ana 1 for all") for label in "abc"]
    assert report("shares", *lines) == [
        "a ana=0.34 bo=0.33 cy=0.33",
        "b ana=0.33 bo=0.34 cy=0.33",
        "c ana=0.33 bo=0.33 cy=0.34",
    ]


@pytest.mark.core("Carried rounding")
def test_a_refund_favours_the_overcharged(report):
    lines = [spent("a", "bo 1 for all"), spent("b", "ana 3 for all"), "2024-03-03 refund b 1"]
    assert report("shares", *lines)[2] == "b ana=-0.33 bo=-0.34 cy=-0.33"


@pytest.mark.core("JSON Lines")
def test_expense_and_payment(report):
    lines = [
        entry("expense", '"id": "taxi", "payer": "cy", "amount": 7.5, "for": {"ana": 2, "cy": "1"}'),
        " ",
        entry("pay", '"from": "ana", "to": "bo", "amount": "1.10", "note": "#1"'),
    ]
    assert report("balances", *lines, file=JSONL) == ["ana -3.90", "bo -1.10", "cy 5.00"]


@pytest.mark.functionality("Carried rounding")
def test_whole_shares_get_no_cent(report):
    lines = [spent("a", "ana 0.01 for ana cy"), spent("b", "cy 0.02 for ana bo cy*2")]
    assert report("shares", *lines)[1] == "b ana=0.00 bo=0.01 cy=0.01"


@pytest.mark.functionality("Carried rounding")
def test_carry_can_outweigh_the_fraction(report):
    lines = [spent("a", "ana 0.01 for ana bo"), spent("b", "ana 0.01 for ana*4 bo")]
    assert report("shares", *lines)[1] == "b ana=0.00 bo=0.01"


@pytest.mark.functionality("Carried rounding")
def test_refunds_leave_a_carry(report):
    lines = [spent("a", "ana 2 for bo cy"), "2024-03-02 refund a 0.01", spent("b", "cy 0.01 for bo cy")]
    assert report("shares", *lines)[1:] == ["a bo=-0.01 cy=0.00", "b bo=0.01 cy=0.00"]


@pytest.mark.functionality("Carried rounding")
def test_converting_leaves_no_carry(report):
    lines = [
        "2024-03-01 rate USD EUR 0.4",
        spent("a", "ana 0.06USD for cy"),
        spent("b", "ana 0.01 for bo cy"),
    ]
    assert report("shares", *lines) == ["a cy=0.02", "b bo=0.01 cy=0.00"]


@pytest.mark.functionality("JSON Lines")
def test_every_kind(report):
    items = '[{"amount": 1, "for": {"all": 1, "ana": 0}}, {"amount": 1, "for": {"bo": 1}}]'
    lines = [
        entry("leave", '"names": ["cy"]'),
        entry("expense", f'"id": "a", "payer": "ana", "amount": 8, "currency": "USD", "items": {items}'),
        entry("refund", '"id": "a", "amount": 2, "names": ["cy"]'),
        entry("refund", '"id": "a", "amount": 2'),
        entry("rate", '"from": "USD", "to": "EUR", "rate": 0.5'),
    ]
    assert report("shares", *lines, file=JSONL) == ["a bo=3.00 cy=1.00", "a cy=-1.00", "a bo=-1.00"]


@pytest.mark.functionality("JSON Lines")
def test_numbers_are_exact(report):
    line = entry("pay", '"from": "ana", "to": "bo", "amount": 90071992547409931.01')
    assert report("balances", line, file=JSONL)[0] == "ana 90071992547409931.01"


@pytest.mark.regression("Order", spec=1)
def test_carries_follow_processing_order(report):
    lines = ["2024-03-09 expense late ana 0.01 for bo cy", spent("early", "cy 0.01 for bo cy")]
    assert report("shares", *lines) == ["early bo=0.00 cy=0.01", "late bo=0.01 cy=0.00"]


@pytest.mark.error("JSON Lines")
def test_wrong_forms(judged):
    pay = '"from": "ana", "to": "bo", "amount": '
    bill = '"id": "a", "payer": "bo", "amount": 1, '
    item = '{"amount": 1, "for": {"bo": 1}}'
    amounts = ["1e2", "1.500", "true", '"1EUR"', '"1\\n"', '" 1"', "-1", "01", '1, "currency": null']
    amounts += ['1, "amount": 1', '1, "note": NaN', '1, "note": [{"a": 1, "a": 1}]']
    endings = [
        '"for": ["bo"]',
        '"for": {"bo": 1, "bo": 1}',
        '"for": {"bo": 1.0}',
        '"for": {"bo": -0, "cy": 1}',
        '"for": {"bo*2": 1}',
        '"for": {"bo": 0}',
        '"items": []',
        f'"for": {{}}, "items": [{item}]',
        f'"for": {{"bo": 1}}, "items": [{item}, {item}]',
        '"for": {"bo": 1}, "items": {}',
        '"for": {"bo": 1}, "over": []',
        '"for": {"bo": 1}, "over": {"2024-03-01": 1, "2024-03-02": 1}',
        '"for": {"bo": 1}, "over": ["2024-03-01", "2024-03-02", "2024-03-03"]',
    ]
    lines = [
        "[]",
        "# note",
        "\x0c",
        entry("item", '"amount": 1, "for": {"bo": 1}'),
        *(entry("join", f'"names": {names}') for names in ['"di"', '["di ed"]', "[]", '{"di": 1}', "[true]"]),
        entry("pay", '"from": "ana"'),
        entry("refund", '"id": "a", "amount": 1, "names": []'),
        entry("rate", '"from": "USD", "to": "EUR", "rate": 1, "through": null'),
        entry("confirm", '"name": "ana", "amount": "0EUR"'),
        *(entry("pay", pay + amount) for amount in amounts),
        *(entry("expense", bill + ending) for ending in endings),
    ]
    judged("good  \t", *(f"form {line}" for line in lines), file=JSONL)


@pytest.mark.functionality("JSON Lines")
def test_periods_corrections_and_confirmations(judged):
    bill = '"id": "a", "payer": "ana", "amount": 8'
    period = '"over": ["2024-03-02", "2024-03-03"]'
    judged(
        "good " + entry("rate", '"from": "USD", "to": "EUR", "rate": "0.5", "through": "2024-03-02"'),
        "good " + entry("leave", '"names": ["c\\u0079"], "note": "\u2028", "amount": null'),
        "good " + entry("expense", f'{bill}, "for": {{"bo": 1}}, "items": []'),
        "good " + entry("correct", f'{bill}, "currency": "USD", {period}, "for": {{"bo": 1, "cy": 1}}'),
        "good " + entry("refund", '"id": "a", "amount": 2, "names": ["bo"], "currency": 5'),
        "good " + entry("confirm", '"name": "cy", "amount": -1.0'),
        "good " + entry("confirm", '"name": "bo", "amount": "-4", "currency": "USD"'),
        "rule " + entry("confirm", '"name": "bo", "amount": 0'),
        'rule {"date": "2024-03-03", "kind": "pay", '
        '"from": "bo", "to": "cy", "amount": 1, "currency": "USD"}',
        file=JSONL,
    )


@pytest.mark.regression("Corrections", spec=2)
def test_a_correction_moves_the_cents_of_other_expenses(report):
    lines = [
        *(spent(label, "ana 1 for all") for label in "abc"),
        "2024-03-03 correct a ana 3 for all",
        "2024-03-04 expense d ana 1 for all",
    ]
    assert report("shares", *lines) == [
        "a ana=1.00 bo=1.00 cy=1.00",
        "b ana=0.34 bo=0.33 cy=0.33",
        "c ana=0.33 bo=0.34 cy=0.33",
        "d ana=0.33 bo=0.33 cy=0.34",
    ]


@pytest.mark.regression("Corrections", spec=2)
def test_a_correction_must_not_break_the_refund_of_another_expense(judged):
    judged(
        "good " + spent("a", "ana 1 for all"),
        "good " + spent("b", "ana 1 for all"),
        "good 2024-03-03 refund b 0.34 for bo",
        "rule 2024-03-04 correct a ana 3 for all",
        "rule 2024-03-04 expense c ana 1GBP for all",
        "rule 2024-03-04 refund a 0.68 for bo cy",
        "good 2024-03-05 expense c ana 1 for all",
        "good 2024-03-05 confirm bo -0.66",
        "good 2024-03-05 refund c 0.34 for cy",
    )


@pytest.mark.regression("Confirmations", spec=2)
def test_a_confirmation_has_the_carries_of_its_day(judged):
    judged(
        "good " + spent("a", "ana 0.01 over 2024-03-04 2024-03-04 for all ana*0"),
        "good " + spent("b", "ana 0.01 for bo cy"),
        "good 2024-03-02 confirm cy -0.01",
        "good 2024-03-03 leave cy",
        "good 2024-03-03 confirm bo -0.02",
    )
