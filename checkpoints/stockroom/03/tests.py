# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.

import pytest

KEEPS = "1 receive K item=a qty=5 cost=5"
PERISHES = "1 receive P item=a qty=5 cost=10 expires=2030-01-10"


def reserve(name, qty, due, day=2):
    return f"{day} reserve {name} item=a qty={qty} due=2030-01-{due:02}"


@pytest.mark.core("Expiry")
def test_written_off_the_day_after(report, values):
    result = report(PERISHES, "10 issue I item=a qty=1", "11 issue J item=a qty=1")
    assert (values(result, "I J"), result["total"]) == ("2.00 refused", "0.00")
    assert result["expired"] == [
        {"date": "2030-01-11", "item": "a", "at": "main", "lot": "P", "qty": 4, "value": "8.00"}
    ]


@pytest.mark.functionality("Expiry")
def test_report_day(report):
    assert [report(PERISHES, day=day)["total"] for day in (None, 10, 11)] == ["10.00", "10.00", "0.00"]


@pytest.mark.functionality("Expiry")
def test_everywhere_and_sorted(report, rows, values):
    lines = [
        "2 ship S item=a qty=3 to=b freight=3",
        "3 arrive A of=S qty=1",
        "3 receive Q item=z qty=1 cost=1 expires=2030-01-03",
    ]
    result = report(PERISHES, *lines, "20 arrive B of=S")
    assert rows(result, "expired") == [
        "2030-01-04 z Q 1 1.00",
        "2030-01-11 a b P 1 3.00",
        "2030-01-11 a P 2 4.00",
        "2030-01-11 a transit:S P 2 6.00",
    ]
    assert values(result, "B") == "refused"


@pytest.mark.functionality("Expiry")
def test_expired_on_receipt(report, values):
    result = report(KEEPS, "11 receive X item=a qty=1 cost=9 expires=2030-01-10", "11 count C item=a qty=6")
    assert (values(result, "X C"), result["expired"]) == ("refused 1.00", [])


@pytest.mark.regression("Average cost", spec=1)
def test_average_lot_expires_at_its_spread_value(report, rows):
    result = report("method a average", KEEPS, PERISHES, "2 issue I item=a qty=1", "12 count C item=a qty=4")
    assert (rows(result, "expired"), rows(result)) == (["2030-01-11 a P 5 7.50"], ["a K 4 6.00"])


@pytest.mark.core("Reservations")
def test_only_lasting_units_cover(report, values):
    result = report(
        KEEPS, PERISHES, reserve("V", 6, 11), reserve("W", 6, 10), reserve("X", 4, 11), reserve("Y", 1, 3)
    )
    assert (values(result, "V W X Y"), result["reserved"]) == ("refused 0.00 0.00 refused", {"W": 6, "X": 4})


@pytest.mark.functionality("Reservations")
def test_open_through_the_due_day(report, values):
    lines = [
        KEEPS,
        reserve("U", 1, 1),
        reserve("V", 5, 2),
        "2 issue I item=a qty=1",
        "3 issue J item=a qty=1",
    ]
    result = report(*lines, "3 release X of=V", "3 release Y of=U")
    assert (values(result, "U V I J X Y"), result["reserved"]) == (
        "refused 0.00 refused 1.00 refused refused",
        {},
    )


@pytest.mark.core("Reservations")
def test_release(report, values):
    result = report(
        KEEPS, reserve("V", 5, 9), "3 release X of=V", "3 release Y of=V", "3 issue I item=a qty=5"
    )
    assert values(result, "X Y I") == "0.00 refused 5.00"


@pytest.mark.core("Drawing around reservations")
def test_example(report, rows):
    assert rows(report(KEEPS, PERISHES, reserve("V", 4, 12), "3 issue I item=a qty=3")) == [
        "a K 4 4.00",
        "a P 3 6.00",
    ]


@pytest.mark.functionality("Drawing around reservations")
def test_several_due_days(report, rows):
    lots = [KEEPS, "1 receive M item=a qty=5 cost=5 expires=2030-01-15", PERISHES]
    lines = [reserve("V", 2, 20), reserve("W", 4, 15), "3 ship S item=a qty=6 to=b", "3 issue I item=a qty=4"]
    assert rows(report(*lots, *lines))[:3] == ["a K 2 2.00", "a M 4 4.00", "a P 3 6.00"]


@pytest.mark.core("Using a reservation")
def test_reduces_and_uses_up(report, values):
    lines = [KEEPS, reserve("V", 4, 9), "3 issue I item=a qty=3 for=V"]
    assert report(*lines)["reserved"] == {"V": 1}
    result = report(*lines, "4 ship S item=a qty=2 to=b for=V")
    assert (values(result, "S"), result["reserved"]) == ("2.00", {})


@pytest.mark.functionality("Using a reservation")
def test_refusal_keeps_the_reservation(report, values):
    lines = ["2 receive B item=a qty=1 cost=1 at=b", reserve("V", 2, 9), reserve("W", 3, 9)]
    result = report(KEEPS, *lines, "3 issue I item=a qty=3 for=V", "3 issue J item=a qty=1 at=b for=V")
    assert (values(result, "I J"), result["reserved"]) == ("refused refused", {"V": 2, "W": 3})


@pytest.mark.functionality("Using a reservation")
def test_used_up_is_not_open(report, values):
    result = report(KEEPS, reserve("V", 1, 9), "3 issue I item=a qty=1 for=V", "3 issue J item=a qty=1 for=V")
    assert (values(result, "I J"), result["reserved"]) == ("1.00 refused", {})


@pytest.mark.core("Shortages")
def test_later_reservation_can_survive(report, values):
    lines = [reserve("V", 2, 20), reserve("W", 2, 20), reserve("X", 6, 9), "3 count C item=a qty=8"]
    result = report(KEEPS, PERISHES, *lines)
    assert (values(result, "C"), result["reserved"]) == ("-2.00", {"V": 2, "X": 6})


@pytest.mark.functionality("Drawing around reservations")
def test_busy_perishable_item(report, rows, busy):
    patterns = ["receive item=a qty=$q cost=$c expires=$d"] * 3 + [
        "issue item=a qty=$q",
        "reserve item=a qty=$q due=$d",
    ] * 2
    result = report("method a lifo", *busy(3, 36, *patterns, "count item=a qty=1$q"))
    assert (rows(result), result["reserved"], rows(result, "expired")) == (
        ["a E3 5 153.50", "a E14 12 65.48", "a E35 2 20.51"],
        {"E22": 8, "E30": 6},
        [
            "2030-01-06 a E1 1 30.70",
            "2030-01-16 a E23 8 8.58",
            "2030-01-17 a E19 3 0.78",
            "2030-01-17 a E26 7 20.85",
        ],
    )


@pytest.mark.error("Errors")
def test_bad_references(faulty):
    faulty(KEEPS, "2 release X of=K")
    faulty(KEEPS, "2 issue I item=a qty=1 for=V", reserve("V", 1, 9), line=2)
    faulty(KEEPS, "2 reserve V item=a qty=1 due=soon")


@pytest.mark.core("Batches, waiting and the start of a day")
def test_whatever_frees_stock_ends_the_wait(report, rows, values):
    lines = []
    for item, due in (("a", 4), ("b", 20), ("c", 20), ("d", 5)):
        lines += [
            f"1 receive R{item} item={item} qty=3 cost=3",
            f"1 reserve V{item} item={item} qty=3 due={due}",
        ]
        lines += [f"1 ship S{item} item={item} qty=1 to=x days=2 until=5"]
    result = report(*lines, "2 release X of=Vb", "3 count C item=c qty=2", day=7)
    assert (values(result, "Sa Sb Sc Sd"), result["reserved"]) == ("1.00 1.00 1.00 refused", {})
    assert "a x Ra 1 1.00" in rows(result)


@pytest.mark.functionality("Batches, waiting and the start of a day")
def test_write_offs_come_first_in_a_day(report, rows, values):
    result = report(
        "method a average",
        PERISHES,
        "1 receive K item=a qty=1 cost=1 at=b",
        "1 ship S item=a qty=2 to=b days=10",
        "1 ship T item=a qty=1 at=b to=main days=10",
        reserve("V", 3, 10),
        "2 issue I item=a qty=2 until=20",
        "2 issue J item=a qty=1 until=20",
        day=15,
    )
    assert rows(result, "expired") == ["2030-01-11 a P 3 6.00", "2030-01-11 a transit:S P 2 4.00"]
    assert values(result, "I J") == "waiting 1.00"


@pytest.mark.functionality("Batches, waiting and the start of a day")
def test_waiting_entries_count_as_dated_when_carried_out(report, values):
    result = report(
        "1 reserve Early item=a qty=2 due=20 until=9",
        "1 reserve Over item=a qty=2 due=3 until=9",
        "1 receive X item=x qty=1 cost=1 expires=3 batch=x until=9",
        "1 issue I item=a qty=2 batch=x",
        "1 receive R item=a qty=1 cost=1",
        "1 reserve Late item=a qty=1 due=20",
        "4 receive S item=a qty=9 cost=9",
        "5 count C item=a qty=2",
    )
    assert values(result, "Early Over X I C") == "0.00 waiting waiting waiting -8.00"
    assert result["reserved"] == {"Late": 1}


@pytest.mark.functionality("Batches, waiting and the start of a day")
def test_waiting_for_a_reservation(report, values):
    result = report(
        "1 reserve V item=a qty=3 due=20 until=9",
        "1 reserve W item=a qty=2 due=20 until=9",
        "1 issue I item=a qty=1 for=V until=9",
        "1 release X of=W until=9",
        "1 issue J item=a qty=2 until=9",
        "1 issue K item=a qty=1 for=W until=9",
        "2 receive R item=a qty=5 cost=5",
    )
    assert (values(result, "V W I X J K"), result["reserved"]) == (
        "0.00 0.00 1.00 0.00 2.00 waiting",
        {"V": 2},
    )


@pytest.mark.functionality("Batches, waiting and the start of a day")
def test_less_stock_can_end_a_wait(report, values):
    """Each batch is refused while its count leaves a unit that does not last until the reservation is due."""
    lines = []
    for item in "abc":
        lines += [
            f"1 receive P{item} item={item} qty=1 cost=1 expires={4 if item == 'a' else 15}",
            f"1 count C{item} item={item} qty=1 batch={item} until=9",
            f"1 reserve V{item} item={item} qty=1 due=20 batch={item}",
        ]
    result = report(*lines, "2 issue I item=b qty=1", day=6)
    assert (values(result, "Ca Cb Cc"), result["reserved"]) == ("1.00 1.00 waiting", {"Va": 1, "Vb": 1})


@pytest.mark.regression("Batches", spec=1)
def test_refused_batch_leaves_reservations_as_they_were(report):
    before = [
        KEEPS,
        PERISHES,
        reserve("U", 2, 20),
        reserve("V", 2, 20),
        reserve("W", 1, 20),
        reserve("Y", 4, 6),
    ]
    tried = [
        "3 release A of=U batch=x",
        "3 issue B item=a qty=2 for=V batch=x",
        "3 ship C item=a qty=1 for=Y to=b batch=x",
        "3 reserve D item=a qty=1 due=4 batch=x",
        "3 receive E item=a qty=1 cost=9 expires=3 batch=x",
        "3 count F item=a qty=1 batch=x",
        "3 release G of=U batch=x",
    ]
    after = ["4 count H item=a qty=8", "8 issue I item=a qty=1", "8 reserve J item=a qty=5 due=9"]
    for day, reserved in ((4, {"U": 2, "W": 1, "Y": 4}), (11, {"U": 2, "W": 1})):
        expected = report(*before, *after, day=day)
        expected["entries"] |= dict.fromkeys("ABCDEFG", "refused")
        assert (report(*before, *tried, *after, day=day), expected["reserved"]) == (expected, reserved)


@pytest.mark.functionality("Batches, waiting and the start of a day")
def test_crowded_journals(report, crowded, summary):
    patterns = [
        "receive item=$i qty=$q cost=$c expires=$d",
        "receive item=$i qty=$q cost=$c",
        "reserve item=a qty=$q due=$d",
        "reserve item=$i qty=$q due=25",
        "issue item=a qty=$q for=$reserve",
        "issue item=$i qty=$q",
        "release of=$reserve",
        "ship item=$i qty=$q to=x days=$q",
        "ship item=$i qty=$q at=x to=main days=1",
        "count item=$i qty=$q",
    ]
    assert [summary(report(*crowded(seed, *patterns))) for seed in (1, 2, 3)] == [
        (202, 11, 139913, "127.71"),
        (229, 9, 128795, "261.05"),
        (179, 7, 151229, "174.29"),
    ]


@pytest.mark.functionality("Expiry")
def test_last_day_of_the_calendar(report, values):
    result = report(
        "1 receive R item=a qty=2 cost=2 expires=9999-12-31",
        "1 reserve V item=a qty=1 due=9999-12-31",
        "1 issue I item=a qty=2 until=9999-12-31",
        "9999-12-31 ship S item=a qty=1 to=b days=1",
    )
    assert (values(result, "I S"), result["reserved"], result["total"]) == ("waiting 1.00", {"V": 1}, "2.00")
