# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.

import pytest

TWO_LOTS = ("2 receive R1 item=a qty=3 cost=10", "3 receive R2 item=a qty=2 cost=8.5")
SHIP = "4 ship S item=a qty=4 to=shop freight=1"


@pytest.mark.core("Locations")
def test_stock_is_per_location(report, values):
    result = report(*TWO_LOTS, "4 receive R3 item=a qty=1 cost=1 at=Yard", "5 issue I item=a qty=2 at=Yard")
    assert values(result, "I") == "refused"
    assert [(row["at"], row["lot"]) for row in result["stock"]] == [
        ("Yard", "R3"),
        ("main", "R1"),
        ("main", "R2"),
    ]


@pytest.mark.functionality("Locations")
def test_surplus_uses_a_receipt_elsewhere(report, values):
    assert values(report(*TWO_LOTS, "4 count C item=a qty=2 at=shop"), "C") == "8.50"


@pytest.mark.functionality("Locations")
def test_average_is_per_location(report, rows):
    result = report("method a average", *TWO_LOTS, "4 receive R3 item=a qty=1 cost=99 at=shop")
    assert rows(result) == ["a R1 3 11.10", "a R2 2 7.40", "a shop R3 1 99.00"]


@pytest.mark.core("Shipping")
def test_in_transit(report, rows, values):
    result = report(*TWO_LOTS, SHIP)
    assert rows(result) == ["a R2 1 4.25", "a transit:S R1 3 10.75", "a transit:S R2 1 4.50"]
    assert (values(result, "S"), result["total"]) == ("15.25", "19.50")


@pytest.mark.core("Arriving")
def test_example(report, rows, values):
    result = report(*TWO_LOTS, SHIP, "6 arrive A of=S qty=3", "9 lose L of=S")
    assert (values(result, "A L"), rows(result)) == ("10.75 4.50", ["a R2 1 4.25", "a shop R1 3 10.75"])


@pytest.mark.functionality("Shipping")
def test_lifo_freight_tie_goes_to_the_older_lot(report, rows):
    result = report(
        "method a lifo", *TWO_LOTS, "4 ship S item=a qty=4 to=b freight=0.01", "5 arrive A of=S qty=2"
    )
    assert rows(result) == ["a b R1 2 6.68", "a R1 1 3.33", "a transit:S R2 2 8.50"]


@pytest.mark.functionality("Shipping")
def test_transit_is_never_averaged(report, rows):
    lines = ["4 receive R3 item=a qty=1 cost=0", "4 ship S item=a qty=6 to=shop freight=0.03"]
    assert rows(report("method a average", *TWO_LOTS, *lines)) == [
        "a transit:S R1 3 9.27",
        "a transit:S R2 2 6.18",
        "a transit:S R3 1 3.08",
    ]


@pytest.mark.functionality("Shipping")
def test_transit_is_out_of_reach(report, values):
    lines = ["5 issue I item=a qty=1 at=shop", "5 count C item=a qty=0 at=transit", "5 count D item=a qty=1"]
    assert values(report(*TWO_LOTS, SHIP, *lines), "I C D") == "refused 0.00 0.00"


@pytest.mark.core("Arriving")
def test_old_lot_stays_old(report, rows):
    lines = ["5 receive R3 item=a qty=1 cost=1 at=shop", "6 arrive A of=S", "7 issue I item=a qty=3 at=shop"]
    assert rows(report(*TWO_LOTS, SHIP, *lines))[1:] == ["a shop R2 1 4.50", "a shop R3 1 1.00"]


@pytest.mark.functionality("Arriving")
def test_pieces_join_their_lot(report, rows):
    lines = ["5 arrive A of=S", "6 ship T item=a qty=4 at=shop to=main freight=0.4", "7 arrive B of=T"]
    assert rows(report(*TWO_LOTS, SHIP, *lines)) == ["a R1 3 11.05", "a R2 2 8.85"]


@pytest.mark.functionality("Arriving")
def test_arrival_is_averaged_but_keeps_its_own_value(report, rows, values):
    lines = ["5 receive R3 item=a qty=3 cost=0.5 at=shop", "6 arrive A of=S"]
    result = report("method a average", *TWO_LOTS, SHIP, *lines)
    assert (values(result, "A"), rows(result)[1:]) == (
        "15.80",
        ["a shop R1 3 6.99", "a shop R2 1 2.33", "a shop R3 3 6.98"],
    )


@pytest.mark.functionality("Arriving")
def test_refusals(report, values):
    lines = [
        "5 arrive A of=S qty=5",
        "5 lose B of=S qty=1",
        "5 arrive C of=S",
        "5 arrive D of=S",
        "5 lose E of=S",
    ]
    result = report(*TWO_LOTS, SHIP, *lines, "6 ship T item=a qty=2 to=b freight=9", "6 arrive F of=T")
    assert values(result, "A B C D E T F") == "refused 3.58 11.67 refused refused refused refused"


@pytest.mark.regression("Report", spec=1)
def test_as_of_leaves_goods_in_transit(report, rows):
    assert rows(report(*TWO_LOTS, SHIP, "6 arrive A of=S", day=5))[-1] == "a transit:S R2 1 4.50"


@pytest.mark.regression("Lots", spec=1)
def test_arrival_is_not_a_receipt(report, values):
    assert values(report(*TWO_LOTS, SHIP, "5 arrive A of=S", "6 count C item=a qty=5 at=shop"), "C") == "4.25"


@pytest.mark.error("Errors")
def test_bad_ship(faulty):
    for fields in ("", "to=main", "to=b at=b", "to=transit:S", "to=b days=0"):
        faulty("1 ship S item=a qty=1 " + fields)


@pytest.mark.error("Errors")
def test_bad_reference(faulty):
    faulty(*TWO_LOTS, "4 arrive A of=R1")
    faulty(*TWO_LOTS, "4 lose A of=S", SHIP, line=3)
    faulty(*TWO_LOTS, SHIP, "4 arrive A of=S qty=0")


@pytest.mark.core("Regular routes")
def test_arrives_by_itself(report, rows):
    lines = [*TWO_LOTS, SHIP + " days=03", "5 lose L of=S qty=1", f"5 ship T item=a qty=1 to=z days={10**12}"]
    assert rows(report(*lines, day=6))[:2] == ["a transit:S R1 2 7.17", "a transit:S R2 1 4.50"]
    result = report(*lines, day=7)
    assert rows(result) == ["a shop R1 2 7.17", "a shop R2 1 4.50", "a transit:T R2 1 4.25"]
    assert sorted(result["entries"]) == ["L", "R1", "R2", "S", "T"]


@pytest.mark.functionality("Regular routes")
def test_order_within_a_day(report, values):
    result = report(
        "1 receive Old item=a qty=1 cost=1 at=x",
        "1 receive New item=a qty=1 cost=2 at=y",
        "1 ship S item=a qty=1 at=y to=main days=3",
        "1 issue Late item=a qty=1 until=3",
        "1 issue W item=a qty=1 until=4",
        "2 ship T item=a qty=1 at=x to=main days=2",
        "4 lose L of=S",
        "4 issue I item=a qty=1",
    )
    assert values(result, "Late W L I") == "refused 1.00 refused 2.00"


@pytest.mark.functionality("Regular routes")
def test_goods_travel_on_through_days_without_entries(report, rows, values):
    lines = [
        "1 issue I item=a qty=1 at=d until=8",
        "1 ship U item=a qty=2 at=c to=d days=1 until=6 freight=2",
        "1 ship T item=a qty=2 at=b to=c days=2 until=9",
        "1 ship S item=a qty=2 to=b days=2 until=9",
        "2 receive R item=a qty=2 cost=2",
    ]
    assert rows(report(*lines, day=6)) == ["a transit:U R 2 4.00"]
    result = report(*lines, day=30)
    assert (values(result, "S T U I"), rows(result)) == ("2.00 2.00 4.00 2.00", ["a d R 1 2.00"])


@pytest.mark.functionality("Regular routes")
def test_empty_shipment_spreads_nothing(report, rows):
    lines = [
        "1 receive Q item=a qty=1 cost=1 at=b",
        "1 ship S item=a qty=1 at=b to=main days=3",
        "1 lose L of=S",
    ]
    lines += [
        "2 receive X item=a qty=3 cost=0",
        "2 receive Y item=a qty=4 cost=0.01",
        "2 receive Z item=a qty=5 cost=0",
    ]
    lines += ["2 receive V item=a qty=5 cost=0", "3 issue I item=a qty=9"]
    assert rows(report("method a average", *lines, day=9)) == ["a Z 3 0.01", "a V 5 0.00"]


@pytest.mark.functionality("Batches and waiting")
def test_only_the_attempt_that_worked_counts(report, rows, values):
    lines = [
        "1 receive R item=a qty=3 cost=3",
        "1 ship S item=a qty=1 to=b days=3 batch=x until=9",
        "1 issue I item=z qty=1 batch=x",
        "1 ship T item=a qty=1 to=b days=1 batch=y",
        "1 arrive A of=T batch=y",
        "1 issue J item=z qty=1 batch=y",
        "2 lose L of=T",
        "3 count C item=z qty=1",
    ]
    result = report(*lines, day=5)
    assert (values(result, "S T A L"), rows(result)) == (
        "1.00 refused refused refused",
        ["a R 2 2.00", "a transit:S R 1 1.00"],
    )
    assert rows(report(*lines, day=6)) == ["a b R 1 1.00", "a R 2 2.00"]


@pytest.mark.functionality("Batches and waiting")
def test_waiting_for_a_shipment(report, values):
    result = report(
        "1 issue I item=a qty=1 at=b until=9",
        "1 count C item=z qty=0 batch=x",
        "1 ship S item=a qty=3 to=b until=9 freight=3",
        "1 arrive A of=S qty=1",
        "1 arrive B of=S qty=4 until=9",
        "1 lose L of=S qty=1 until=9",
        "1 arrive D of=S until=9",
        "1 lose M of=S until=9",
        "1 receive Q item=q qty=2 cost=2",
        "1 ship T item=q qty=2 to=b",
        "1 arrive E of=T qty=1 batch=x",
        "2 receive R item=a qty=3 cost=3",
    )
    assert (
        values(result, "I S A B L D M C E") == "2.00 6.00 refused waiting 2.00 4.00 waiting refused refused"
    )


@pytest.mark.regression("Batches", spec=1)
def test_refused_batch_leaves_shipments_as_they_were(report):
    before = ["method a average", *TWO_LOTS, SHIP + " days=4", "5 arrive A of=S qty=1"]
    tried = [
        "6 arrive B of=S qty=1 batch=x",
        "6 lose L of=S batch=x",
        "6 ship T item=a qty=2 at=shop to=main freight=0.07 days=1 batch=x",
        "6 arrive C of=T qty=1 batch=x",
        "6 arrive D of=S batch=x",
    ]
    for day in (7, 8):
        expected = report(*before, day=day)
        expected["entries"] |= dict.fromkeys("BLTCD", "refused")
        assert report(*before, *tried, day=day) == expected


@pytest.mark.regression("Report", spec=1)
def test_many_waiting_arrivals(report):
    lines = []
    for n in range(2500):
        lines += [f"1 ship S{n} item=i{n} qty=1 to=b until=9", f"1 arrive A{n} of=S{n} until=9"]
    result = report(*lines, *(f"2 count C{n} item=i{n} qty=1" for n in range(2499, -1, -1)))
    assert [row["at"] for row in result["stock"]] == ["b"] * 2500


@pytest.mark.functionality("Batches and waiting")
def test_crowded_journals(report, crowded, summary):
    patterns = [
        "receive item=$i qty=1$q cost=$c",
        "ship item=$i qty=$q to=x freight=$c days=$q",
        "ship item=$i qty=$q at=x to=main days=2",
        "arrive of=$ship qty=1",
        "lose of=$ship",
        "issue item=$i qty=$q at=x",
        "issue item=$i qty=1$q",
        "count item=$i qty=$q at=x",
    ]
    assert [summary(report(*crowded(seed, *patterns))) for seed in (1, 2, 3)] == [
        (124, 11, 330343, "402.25"),
        (148, 11, 270566, "96.10"),
        (170, 12, 225907, "321.52"),
    ]
