# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest

TAXI = "2024-03-02 expense taxi ana 9 for bo*2 cy"


@pytest.mark.core("Items")
def test_tip_follows_the_portions(report):
    lines = [
        "2024-03-02 expense dinner ana 44",
        "  item 20 for ana bo",
        "# dessert",
        "",
        "item 20 for bo cy*3",
    ]
    assert report("shares", *lines) == ["dinner ana=11.00 bo=16.50 cy=16.50"]


@pytest.mark.core("Items")
def test_the_rest_goes_to_the_sharers(report):
    assert report("shares", "2024-03-02 expense a ana 10 for all", "item 4 for bo") == [
        "a ana=2.00 bo=6.00 cy=2.00"
    ]


@pytest.mark.core("Refunds")
def test_refund_lowers_shares(report):
    assert report("balances", TAXI, "2024-03-03 refund taxi 3") == ["ana 6.00", "bo -4.00", "cy -2.00"]


@pytest.mark.core("Refunds")
def test_refunds_follow_what_is_still_borne(report):
    lines = [TAXI, "2024-03-04 refund taxi 2", "2024-03-03 refund taxi 3 for bo"]
    assert report("shares", *lines) == ["taxi bo=6.00 cy=3.00", "taxi bo=-3.00", "taxi bo=-1.00 cy=-1.00"]


@pytest.mark.functionality("Items")
def test_items_are_rounded_once(report):
    lines = ["2024-03-02 expense a ana 3", *["item 1 for all"] * 3]
    assert report("shares", *lines) == ["a ana=1.00 bo=1.00 cy=1.00"]


@pytest.mark.functionality("Items")
def test_discount(report):
    lines = ["2024-03-02 expense a cy 1", "item 2 for ana", "item 1 for bo"]
    assert report("shares", *lines) == ["a ana=0.67 bo=0.33"]


@pytest.mark.functionality("Items")
def test_a_rest_of_zero_lists_nobody(report):
    assert report("shares", "2024-03-02 expense a ana 4 for all", "item 4 for bo") == ["a bo=4.00"]


@pytest.mark.functionality("Refunds")
def test_the_payer_wins_ties(report):
    lines = ["2024-03-02 expense a cy 3 for all", "2024-03-02 refund a 0.01"]
    assert report("shares", *lines)[1] == "a ana=0.00 bo=0.00 cy=-0.01"


@pytest.mark.functionality("Refunds")
def test_full_refund_after_leaving(report):
    lines = [
        "2024-03-02 expense a ana 1 for all",
        "2024-03-02 leave ana bo",
        "2024-03-03 refund a 0.33 for cy",
        "2024-03-04 refund a 0.67",
    ]
    assert report("shares", *lines)[1:] == ["a cy=-0.33", "a ana=-0.34 bo=-0.33"]


@pytest.mark.error("Item errors")
def test_stray_item(rejected):
    rejected(5, TAXI, "item 1 for bo", "2024-03-02 pay ana bo 1", "item 1 for bo")


@pytest.mark.error("Item errors")
def test_neither_sharers_nor_items(rejected):
    rejected(3, "2024-03-01 leave di", "2024-03-02 expense a ana 1")


@pytest.mark.regression("Order", spec=1)
def test_items_move_with_their_expense(report):
    lines = [
        "2024-03-05 expense b ana 4",
        "item 1 for all",
        TAXI,
        "2024-03-04 join di",
        "2024-03-06 refund b 4",
    ]
    assert report("shares --until 2024-03-05", *lines) == [
        "taxi bo=6.00 cy=3.00",
        "b ana=1.00 bo=1.00 cy=1.00 di=1.00",
    ]


@pytest.mark.error("Refunds")
def test_bad_refunds(judged):
    judged(
        "rule 2024-03-01 refund taxi 1",
        "rule 2024-03-02 refund taxi 1",
        f"good {TAXI}",
        "good 2024-03-02 refund taxi 0.01 for bo",
        "rule 2024-03-03 refund taxi 9",
        "rule 2024-03-03 refund taxi 3.01 for cy",
        "rule 2024-03-03 refund taxi 1 for ana bo",
        *(
            f"form 2024-03-03 refund taxi 1 {rest}"
            for rest in ["for", "for all", "for bo*1", "for bo bo", "bo"]
        ),
        "good 2024-03-04 refund taxi 3 for cy",
        "good 2024-03-04 refund taxi 5.99 for bo cy",
        "rule 2024-03-04 refund taxi 0.01",
    )


@pytest.mark.error("Item errors")
def test_an_entry_and_its_items_stand_or_fall_together(judged):
    judged(
        "form item 1 for bo",
        "form item 1 for bo",
        *(
            row
            for item in ["9.01 for bo", "1", "1 for", "1 to bo", "0 for bo", "1 for bo*0"]
            for row in (f"form {TAXI}", f"good item {item}")
        ),
        f"rule {TAXI}",
        "good item 1 for di",
        f"rule {TAXI}",
        "good item 1 for all ana*0 bo*0 cy*0",
        "rule 2024-03-02 expense a ana 4 for di",
        "good item 4 for bo",
        "form 2024-13-01 expense a ana 4",
        "good item 4 for bo",
        "good item four",
        "form 2024-03-02 expense a ana 4 over 2024-03-01 2024-03-02",
        "form 2024-03-02 pay ana",
        "form item 4 for bo",
        "form 2024-03-02 expense a ana 4 for",
        "good item 4 for bo",
        "rule 2024-03-02 refund taxi 1",
        f"good {TAXI}",
        "good item 9 for ana",
        "form 2024-03-03 correct taxi ana 4",
        "form 2024-03-03 correct taxi ana 4 for bo",
        "good item 5 for bo",
    )


@pytest.mark.regression("Periods", spec=1)
def test_each_item_has_its_own_days(report):
    lines = [
        "2024-03-01 expense a ana 24 over 2024-03-01 2024-03-04",
        "item 4 for di",
        "item 8 for bo di",
        "2024-03-01 expense b ana 10 over 2024-03-03 2024-03-04 for all ana*0 cy*0",
        "item 2 for ana",
        "2024-03-02 refund a 10 for di",
        "2024-03-04 join di",
    ]
    assert report("shares", *lines) == ["a bo=14.00 di=10.00", "b ana=2.00 bo=6.00 di=2.00", "a di=-10.00"]


@pytest.mark.core("Corrections")
def test_a_correction_rewrites_the_past(report):
    lines = [TAXI, "2024-03-03 refund taxi 3", "2024-03-09 correct taxi bo 12 for ana bo"]
    assert report("shares", *lines) == ["taxi ana=6.00 bo=6.00", "taxi ana=-1.50 bo=-1.50"]
    assert report("balances", *lines) == ["ana -4.50", "bo 4.50", "cy 0.00"]
    assert report("shares --until 2024-03-08", *lines) == ["taxi bo=6.00 cy=3.00", "taxi bo=-2.00 cy=-1.00"]


@pytest.mark.functionality("Corrections")
def test_the_last_wording_holds_at_the_old_date(report):
    lines = [
        "2024-03-09 correct a cy 6 for all",
        "2024-03-02 expense a ana 8 over 2024-03-05 2024-03-06 for ana",
        "item 1 for di",
        "2024-03-02 expense b bo 1 for bo",
        "2024-03-03 leave cy",
        "2024-03-04 join di",
        "2024-03-08 correct a bo 50 for bo",
        "2024-03-08 correct b cy 8 over 2024-03-03 2024-03-04",
        "item 1 for cy di",
        "2024-03-10 refund b 4 for di",
    ]
    assert report("shares", *lines) == ["a ana=2.00 bo=2.00 cy=2.00", "b cy=4.00 di=4.00", "b di=-4.00"]


@pytest.mark.error("Corrections")
def test_corrections_keep_earlier_verdicts(judged):
    judged(
        "rule 2024-03-02 correct taxi ana 9 for bo",
        f"good {TAXI}",
        "good 2024-03-03 join di",
        "good 2024-03-03 refund taxi 2 for cy",
        "rule 2024-03-03 refund taxi 20",
        "rule 2024-03-04 correct taxi di 9 for cy",
        "rule 2024-03-04 correct taxi ana 9 for cy di",
        "rule 2024-03-04 correct taxi ana 9 for bo",
        "rule 2024-03-04 correct taxi ana 3.98 for bo cy",
        "good 2024-03-05 refund taxi 6 for bo",
        "good 2024-03-06 correct taxi bo 30 for bo*2 cy",
        "good 2024-03-07 refund taxi 22",
        "rule 2024-03-07 refund taxi 0.01",
        "rule 2024-03-08 correct taxi bo 29.99 for bo*2 cy",
        "rule 2024-03-08 expense taxi ana 1 for bo",
        "rule 2024-03-08 expense b ana 1 for ed",
        "rule 2024-03-09 correct b ana 1 for bo",
    )


@pytest.mark.core("Confirmations")
def test_confirmations(judged):
    judged(
        "rule 2023-12-31 confirm ana 0",
        "good 2024-03-01 confirm ana 0",
        "good 2024-03-02 confirm bo -6.0",
        "rule 2024-03-02 confirm ana 9.01",
        "rule 2024-03-02 confirm cy 3",
        f"good {TAXI}",
        "good 2024-03-02 leave cy",
        "good 2024-03-03 confirm cy -3",
        "rule 2024-03-03 confirm di 0",
        "good 2024-03-04 join di",
        "good 2024-03-04 confirm di 0.00",
        *(f"form 2024-03-04 confirm {rest}" for rest in ["ana", "all 0", "ana +9", "ana --9", "ana 9.000"]),
    )


@pytest.mark.functionality("Confirmations")
def test_a_confirmation_knows_nothing_of_later_entries(judged):
    judged(
        "good 2024-03-01 expense rent ana 36 over 2024-03-01 2024-03-03 for all",
        "good 2024-03-01 confirm cy -12",
        "good 2024-03-02 confirm cy -8",
        "good 2024-03-02 confirm bo -14",
        "good 2024-03-02 leave cy",
        "good 2024-03-03 join di",
        "good 2024-03-03 confirm bo -12",
        "good 2024-03-04 correct rent bo 36 for ana",
        "good 2024-03-04 confirm bo 36",
        "rule 2024-03-05 correct rent di 1 for ana",
        "good 2024-03-05 confirm ana -36",
    )


@pytest.mark.functionality("Confirmations")
def test_no_balances_to_confirm(judged):
    judged(
        "good 2024-03-01 expense a ana 4 over 2024-03-03 2024-03-03 for di",
        "rule 2024-03-01 confirm cy 0",
        "good 2024-03-02 correct a ana 4 over 2024-03-03 2024-03-04 for bo cy",
        "rule 2024-03-02 confirm ana 4",
        "good 2024-03-03 join di",
        "good 2024-03-03 confirm cy -2",
        "good 2024-03-04 expense b ana 8 over 2024-03-05 2024-03-06 for bo cy",
        "good 2024-03-04 refund b 6 for cy",
        "rule 2024-03-04 confirm di 0",
        "good 2024-03-05 leave bo",
        "good 2024-03-05 confirm cy -2",
    )


@pytest.mark.functionality("Confirmations")
def test_what_is_bad_today_is_left_out_of_the_past(judged):
    rows = [
        "rule 2024-03-01 expense a ana 4 over 2024-04-01 2024-04-02 for bo",
        "form 2024-03-01 pay ana bo",
        "good 2024-03-01 expense a cy 1 for ana",
        "good 2024-03-02 confirm ana -1",
        "rule 2024-03-02 confirm ana 4",
        "good 2024-03-03 leave bo",
    ]
    judged(*rows)


@pytest.mark.error("Confirmations")
def test_confirmations_come_last_and_stop_reports(rejected):
    rejected(3, "2024-03-02 confirm ana 1", "2024-03-02 leave di")
    rejected(2, "2024-03-02 confirm ana 1")


@pytest.mark.functionality("Confirmations")
def test_many_confirmations(report):
    lines = [TAXI, "2024-03-03 correct taxi ana 2 for bo"]
    for n in range(1, 41):
        lines += [f"{2024 + n}-01-01 pay ana bo 1", f"{2024 + n}-01-01 confirm ana {2 + n}"]
    assert report("balances", *lines) == ["ana 42.00", "bo -42.00", "cy 0.00"]
