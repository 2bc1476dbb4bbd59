# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.

import pytest

START = ("2 receive R item=a qty=4 cost=8", "3 issue I item=a qty=1")
PERISHES = "1 receive P item=p qty=5 cost=10 expires=2030-01-10"


def periods(result):
    keys = ("id", "opening", "added", "used", "lost", "adjustment", "closing")
    return [" ".join(period[key] for key in keys) for period in result["periods"]]


@pytest.mark.core("Period figures")
def test_example(report):
    result = report(*START, "10 close A", "12 charge G of=R cost=4", "20 close B")
    assert periods(result) == ["A 0.00 8.00 2.00 0.00 0.00 6.00", "B 6.00 0.00 0.00 0.00 3.00 9.00"]
    assert result["entries"] == {"R": "12.00", "I": "3.00", "G": "4.00"}


@pytest.mark.core("Period figures")
def test_every_kind_of_movement(report):
    lines = [
        "4 ship S item=a qty=2 to=b freight=1",
        "5 lose L of=S qty=1",
        "5 arrive V of=S",
        "6 build B item=k qty=1 labour=3",
    ]
    lines += ["7 return N of=I qty=1", "8 count C item=a qty=3", "8 count D item=a qty=0 at=b", "12 close A"]
    assert periods(report(PERISHES, *START, *lines, "recipe k a:1")) == ["A 0.00 22.00 0.00 11.00 0.00 11.00"]


@pytest.mark.functionality("Period figures")
def test_refused_and_void_count_for_nothing(report):
    lines = [
        "4 ship S item=a qty=9 to=b freight=1",
        "4 build B item=k qty=1 labour=3",
        "5 void X of=I",
        "10 close A",
    ]
    assert periods(report(*START, *lines)) == ["A 0.00 8.00 0.00 0.00 0.00 8.00"]


@pytest.mark.functionality("Period figures")
def test_negative_figures(report):
    result = report(*START, "3 close A", "4 return N of=I qty=1", "4 count C item=a qty=5", "4 close B")
    assert periods(result)[1] == "B 6.00 0.00 -2.00 -2.00 0.00 10.00"


@pytest.mark.functionality("Period figures")
def test_write_off_belongs_to_its_day(report):
    result = report(PERISHES, "10 close A", "11 close B", "12 close C")
    assert [(period["lost"], period["adjustment"]) for period in result["periods"]] == [
        ("0.00", "0.00"),
        ("10.00", "0.00"),
        ("0.00", "0.00"),
    ]
    assert result["total"] == "0.00"


@pytest.mark.functionality("Period figures")
def test_as_of_leaves_out_later_closes(report):
    result = report(*START, "10 close A", "20 close B", "4 issue J item=a qty=1", day=10)
    assert (len(result["periods"]), sorted(result["entries"])) == (1, ["I", "R"])


@pytest.mark.core("Late entries")
def test_moved_to_the_first_open_day(report, rows):
    lines = [
        "11 receive S item=a qty=1 cost=5",
        "10 close A",
        "1 receive T item=a qty=1 cost=1",
        "20 close B",
    ]
    result = report(*START, *lines)
    assert rows(result) == ["a R 3 6.00", "a S 1 5.00", "a T 1 1.00"]
    assert periods(result) == ["A 0.00 8.00 2.00 0.00 0.00 6.00", "B 6.00 6.00 0.00 0.00 0.00 12.00"]


@pytest.mark.functionality("Late entries")
def test_moved_past_expiry(report, rows, values):
    lines = ["10 close A", "4 issue J item=p qty=1", "4 reserve V item=a qty=1 due=2030-01-10"]
    result = report(PERISHES, *START, *lines, "4 receive Q item=p qty=1 cost=1 expires=2030-01-10")
    assert (values(result, "J V Q"), rows(result, "expired")) == (
        "refused refused refused",
        ["2030-01-11 p P 5 10.00"],
    )


@pytest.mark.functionality("Late entries")
def test_late_corrections_are_known_later(report, values):
    lines = [*START, "10 close A", "4 charge G of=R cost=4"]
    assert [values(report(*lines, day=day), "R") for day in (10, 11)] == ["8.00", "12.00"]


@pytest.mark.functionality("Late entries")
def test_amended_date_is_moved(report):
    lines = [*START, "15 issue J item=a qty=1", "10 close A", "12 amend M of=J date=2030-01-04", "12 close B"]
    assert periods(report(*lines))[1] == "B 6.00 0.00 2.00 0.00 0.00 4.00"


@pytest.mark.core("The view of a close")
def test_later_dated_correction_above_the_close(report):
    result = report(*START, "15 void X of=I", "10 close A", "20 close B")
    assert periods(result) == ["A 0.00 8.00 2.00 0.00 0.00 6.00", "B 6.00 0.00 0.00 0.00 2.00 8.00"]


@pytest.mark.functionality("The view of a close")
def test_methods_count_wherever_they_stand(report):
    result = report("1 receive Q item=a qty=1 cost=1", *START, "10 close A", "method a lifo")
    assert result["periods"][0]["used"] == "2.00"


@pytest.mark.core("Closed entries")
def test_closed_entries_cannot_change(report, values):
    lines = [
        "4 issue J item=a qty=9",
        "4 charge G of=R cost=4",
        "10 close A",
        "11 amend M of=R cost=1",
        "11 void X of=I",
    ]
    result = report(*START, *lines, "11 amend N of=J qty=1", "11 void Y of=G", "12 void Z of=X")
    assert values(result, "R I J G M X N Y Z") == "12.00 3.00 refused 4.00 refused void refused refused 0.00"


@pytest.mark.functionality("Closed entries")
def test_closed_goes_by_the_view(report, values):
    lines = ["4 amend M of=I date=2030-01-15", "15 issue J item=a qty=1", "4 amend N of=J date=2030-01-05"]
    lines += ["15 void V of=R", "10 close A", "11 void X of=I", "11 void Y of=J", "11 void Z of=V"]
    assert values(report(*START, *lines), "R I J X Y Z") == "8.00 void 2.00 0.00 refused 0.00"


@pytest.mark.functionality("Closed entries")
def test_stays_closed_after_leaving_a_later_view(report, values):
    lines = ["15 amend M of=I date=2030-01-25", "10 close A", "20 close B", "21 void X of=I"]
    result = report(*START, *lines)
    assert (values(result, "I X"), result["periods"][1]["adjustment"]) == ("2.00 refused", "2.00")


@pytest.mark.functionality("Period figures")
def test_busy_months(report, busy):
    patterns = ["receive item=a qty=$q cost=$c expires=$d"] * 2 + [
        "issue item=a qty=$q",
        "ship item=a qty=$q to=b freight=$c",
    ]
    lines = ["1 receive R item=a qty=30 cost=50", *busy(4, 36, *patterns), "method a average"]
    lines[26:26] = ["14 close B"]
    lines[16:16] = ["6 close A", "9 charge G of=R cost=17.77"]
    assert periods(report(*lines, "20 close C")) == [
        "A 0.00 110.58 24.96 0.00 0.00 85.62",
        "B 85.62 75.06 29.43 64.73 10.09 76.61",
        "C 76.61 108.31 22.74 52.30 0.00 109.88",
    ]


@pytest.mark.regression("Order of entries", spec=5)
def test_open_days_can_still_be_back_dated(report, values):
    result = report("1 close A", *START, "2 issue J item=a qty=4", "5 amend M of=R cost=4")
    assert values(result, "I J M") == "refused 4.00 0.00"


@pytest.mark.regression("Report", spec=1)
def test_no_close(report):
    assert (report(*START)["periods"], report()["total"]) == ([], "0.00")


@pytest.mark.error("Errors")
def test_bad_close(faulty):
    for line in (
        "10 close B",
        "9 close B",
        "11 close B item=a",
        "11 close B until=12",
        "11 close R",
        "11 void X of=A",
        "11 count A item=a qty=1",
    ):
        faulty(*START, "10 close A", line)


@pytest.mark.regression("Waiting", spec=1)
def test_waiting_entry_counts_in_the_period_of_its_day(report, values):
    result = report(
        *START,
        "4 ship S item=a qty=2 to=b freight=1 days=8",
        "4 issue J item=a qty=2 at=b until=25",
        "4 receive Q item=q qty=1 cost=7 batch=x until=25",
        "4 issue K item=z qty=1 batch=x",
        "10 close A",
        "11 void X of=J",
        "20 close B",
        "5 count C item=z qty=1",
        "30 close D",
    )
    assert values(result, "J X Q") == "5.00 refused 7.00"
    assert periods(result) == [
        "A 0.00 9.00 2.00 0.00 0.00 7.00",
        "B 7.00 0.00 5.00 0.00 0.00 2.00",
        "D 2.00 7.00 0.00 0.00 0.00 9.00",
    ]


@pytest.mark.regression("Batches", spec=1)
def test_late_entries_join_the_batch_of_their_new_day(report, values):
    result = report(
        "4 receive A item=a qty=1 cost=1 batch=x",
        "11 receive B item=a qty=1 cost=2 batch=x",
        "10 close P",
        "4 issue C item=z qty=1 batch=x until=10",
        "4 issue D item=z qty=1 until=11",
    )
    assert values(result, "A B C D") == "1.00 refused refused waiting"
