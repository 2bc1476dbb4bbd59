# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.

import pytest

TWO_LOTS = ("2 receive R1 item=a qty=3 cost=10", "3 receive R2 item=a qty=2 cost=8.5")
PERISHES = "1 receive P item=a qty=5 cost=10 expires=2030-01-10"


@pytest.mark.core("Order of entries")
def test_back_dated_receipt_is_older(report, rows, values):
    result = report(
        *TWO_LOTS, "4 issue I item=a qty=6", "1 receive R0 item=a qty=2 cost=1", "5 count C item=a qty=2"
    )
    assert (values(result, "I C"), rows(result)) == ("15.25 4.25", ["a R2 1 4.25", "a C 1 4.25"])


@pytest.mark.functionality("Order of entries")
def test_reference_to_what_comes_later(report, values):
    lines = [
        "6 ship S item=a qty=1 to=b",
        "5 arrive A of=S",
        "6 issue I item=a qty=1",
        "5 return N of=I qty=1",
    ]
    lines += ["6 reserve V item=a qty=1 due=2030-01-09", "5 release X of=V", "5 issue J item=a qty=1 for=V"]
    assert values(report(*TWO_LOTS, *lines), "A N X J") == "refused refused refused refused"


@pytest.mark.core("Amending")
def test_amendment_flows_on(report, rows, values):
    result = report(*TWO_LOTS, "4 issue I item=a qty=6", "9 amend M of=R1 qty=5 cost=5")
    assert (values(result, "R1 I M"), rows(result)) == ("5.00 9.25 0.00", ["a R2 1 4.25"])


@pytest.mark.functionality("Amending")
def test_last_by_date_wins_field_by_field(report, rows):
    lines = [
        "9 amend M of=R1 cost=1",
        "8 amend N of=R1 cost=2 qty=7",
        "1 amend O of=R2 qty=1",
        "1 amend Q of=R2 qty=4",
    ]
    assert rows(report(*TWO_LOTS, *lines)) == ["a R1 7 1.00", "a R2 4 8.50"]


@pytest.mark.functionality("Amending")
def test_moved_entry_keeps_its_line(report, rows, values):
    lines = [
        "9 issue I item=a qty=1 at=b",
        "4 receive B item=a qty=1 cost=1 at=b",
        "9 amend M of=I date=2030-01-04",
    ]
    result = report(*TWO_LOTS, *lines, "9 amend N of=R1 date=2030-01-03")
    assert (values(result, "I"), rows(result)[1:]) == ("refused", ["a R1 3 10.00", "a R2 2 8.50"])


@pytest.mark.functionality("Amending")
def test_adds_optional_fields(report, rows, values):
    lines = [
        "4 ship S item=a qty=2 to=b",
        "5 arrive A of=S",
        "6 count C item=a qty=3",
        "7 amend M of=S freight=1",
    ]
    result = report(
        *TWO_LOTS,
        *lines,
        "7 amend N of=A qty=1",
        "7 amend O of=C qty=0",
        "7 amend Q of=R1 expires=2030-01-06",
    )
    assert (values(result, "A C"), rows(result, "expired")) == (
        "3.84 -11.83",
        ["2030-01-07 a b R1 1 3.84", "2030-01-07 a transit:S R1 1 3.83"],
    )


@pytest.mark.core("Voiding")
def test_void_issue(report, values):
    result = report(
        *TWO_LOTS,
        "4 issue I item=a qty=5",
        "5 return N of=I qty=1",
        "6 issue J item=a qty=3",
        "9 void X of=I",
    )
    assert values(result, "I N J X") == "void refused 10.00 0.00"


@pytest.mark.functionality("Voiding")
def test_void_of_a_void(report, values):
    lines = ["9 void X of=R1", "5 void Y of=X", "9 void U of=R2", "9 void V of=R2", "9 void W of=V"]
    assert values(report(*TWO_LOTS, *lines), "R1 X Y R2 U V W") == "10.00 void 0.00 void 0.00 void 0.00"
    assert values(report(*TWO_LOTS, *lines, "4 void Z of=Y"), "R1 X Y Z") == "void 0.00 void 0.00"


@pytest.mark.functionality("Voiding")
def test_void_corrections(report, values):
    lines = [
        "5 amend M of=R1 cost=1",
        "6 amend N of=R1 cost=2",
        "6 charge G of=R1 cost=5",
        "7 void X of=N",
        "7 void Y of=G",
    ]
    assert values(report(*TWO_LOTS, *lines), "R1 M N G") == "1.00 0.00 void void"


@pytest.mark.core("Late costs")
def test_charge_flows_through_everything(report, values):
    lines = [
        "4 ship S item=a qty=4 to=b",
        "5 arrive A of=S",
        "6 build B item=k qty=1 at=b",
        "7 issue I item=k qty=1 at=b",
    ]
    result = report(
        "recipe k a:4",
        *TWO_LOTS,
        *lines,
        "8 return N of=I qty=1",
        "8 count C item=a qty=2",
        "20 charge G of=R1,R2 cost=30",
    )
    assert values(result, "R1 R2 S A B I N C G") == "28.00 20.50 38.25 38.25 38.25 38.25 38.25 10.25 30.00"


@pytest.mark.functionality("Late costs")
def test_charge_comes_after_amendments(report, values):
    lines = ["4 charge G of=R2,R1 cost=9", "5 amend M of=R1 qty=2 cost=1", "5 amend N of=G cost=0.03"]
    assert values(report(*TWO_LOTS, *lines), "R1 R2 G") == "1.01 8.52 0.03"


@pytest.mark.functionality("Late costs")
def test_void_receipts_take_no_share(report, values):
    lines = [
        "4 charge G of=R1,R2 cost=5",
        "4 charge H of=R1 cost=5",
        "4 charge K of=R2 cost=1",
        "5 void X of=R1",
        "6 amend M of=R1 qty=1",
    ]
    assert values(report(*TWO_LOTS, *lines), "R1 R2 G H M") == "void 14.50 5.00 refused 0.00"


@pytest.mark.core("As of a date")
def test_later_corrections_are_unknown(report):
    lines = ["5 void X of=R2", "6 void Y of=X", "5 amend M of=R1 cost=1", "6 charge G of=R1 cost=5"]
    assert report(*TWO_LOTS, *lines, day=5)["entries"] == {
        "R1": "1.00",
        "R2": "void",
        "X": "0.00",
        "M": "0.00",
    }


@pytest.mark.functionality("As of a date")
def test_amended_dates_decide_what_is_left_out(report):
    lines = ["20 issue I item=a qty=1", "4 amend M of=I date=2030-01-04", "4 amend N of=R2 date=2030-01-20"]
    lines += ["4 charge G of=R1,R2 cost=5", "20 issue J item=a qty=1", "4 void X of=J"]
    assert report(*TWO_LOTS, *lines, day=5)["entries"] == {
        "R1": "13.00",
        "I": "4.33",
        "M": "0.00",
        "N": "0.00",
        "G": "5.00",
        "X": "0.00",
    }


@pytest.mark.regression("Expiry", spec=3)
def test_report_day_is_the_latest_date(report, rows):
    assert report("12 count C item=b qty=0", PERISHES, "2 void X of=C")["total"] == "0.00"
    assert report(PERISHES, "12 count C item=b qty=0", "2 amend M of=C date=2030-01-10")["total"] == "10.00"
    assert rows(report(PERISHES, "11 charge G of=P cost=1"), "expired") == ["2030-01-11 a P 5 11.00"]


@pytest.mark.regression("Shortages", spec=3)
def test_earliest_reservation_by_date_is_kept(report):
    lines = [
        "5 reserve V item=a qty=2 due=2030-01-09",
        "4 reserve W item=a qty=2 due=2030-01-09",
        "6 count C item=a qty=3",
    ]
    assert report(*TWO_LOTS, *lines)["reserved"] == {"W": 2}


@pytest.mark.functionality("Voiding")
def test_long_chain_of_voids(report, values):
    lines = [f"5 void X{n + 1} of=X{n}" for n in range(3001)]
    assert values(report("1 receive X0 item=a qty=1 cost=1", *lines), "X0 X1 X2") == "void 0.00 void"


@pytest.mark.error("Errors")
def test_bad_amendments(faulty):
    for fields in (
        "of=R1",
        "of=R1 freight=1",
        "of=R1 qty=0",
        "of=R1 batch=b",
        "of=G until=9",
        "of=X qty=1",
        "of=G date=2030-01-01",
    ):
        faulty(*TWO_LOTS, "4 void X of=R1", "4 charge G of=R1 cost=1", "5 amend M " + fields)


@pytest.mark.error("Errors")
def test_bad_targets(faulty):
    for line in (
        "5 charge G of=R1,R1 cost=1",
        "5 charge G of=R1,I cost=1",
        "5 void X of=R1,R2",
        "5 void X of=X",
        "5 void X of=I until=9",
    ):
        faulty(*TWO_LOTS, "4 issue I item=a qty=1", line)


@pytest.mark.regression("Batches", spec=1)
def test_corrections_reshape_batches(report, values):
    result = report(
        "1 issue A1 item=none qty=1 batch=a until=1",
        "1 receive RA item=a qty=1 cost=1",
        "1 issue A2 item=a qty=1 batch=a",
        "2 receive B1 item=b qty=1 cost=2 batch=b",
        "2 issue B2 item=none qty=1 batch=b",
        "3 receive B3 item=b qty=1 cost=3 batch=b",
        "4 issue C1 item=none qty=1 batch=c until=4",
        "4 issue C2 item=c qty=1 batch=c until=8",
        "7 receive RC item=c qty=1 cost=4",
        "9 void X of=A1",
        "9 void Y of=C1",
        "9 amend M of=B2 date=3",
    )
    assert values(result, "A1 A2 B1 B2 B3 C1 C2") == "void 1.00 2.00 refused refused void 4.00"


@pytest.mark.regression("Waiting", spec=1)
def test_corrections_and_waiting(report, values):
    lines = [
        "3 issue I item=a qty=1 at=b until=6",
        "2 issue J item=a qty=1 at=b",
        "4 ship S item=a qty=2 to=b days=9",
        "1 lose L of=S qty=1 until=4",
        "1 receive R item=a qty=2 cost=2",
        "1 issue K item=k qty=1 until=7",
        "8 amend M of=S days=2",
        "8 amend N of=J until=6",
    ]
    assert values(report(*lines), "I J L K") == "refused 1.00 1.00 refused"
    assert values(report(*lines, day=6), "I J L K") == "waiting refused 1.00 waiting"
