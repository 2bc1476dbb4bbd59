# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.

import pytest

TWO_LOTS = ("2 receive R1 item=a qty=3 cost=10", "3 receive R2 item=a qty=2 cost=8.5")


@pytest.mark.core("Report")
def test_example(report, rows):
    result = report("method a fifo", *TWO_LOTS, "4 issue I1 item=a qty=1", "5 count C1 item=a qty=5")
    assert result["entries"] == {"R1": "10.00", "R2": "8.50", "I1": "3.33", "C1": "4.25"}
    assert rows(result) == ["a R1 2 6.67", "a R2 2 8.50", "a C1 1 4.25"]
    assert (result["total"], result["stock"][0]["qty"]) == ("19.42", 2)


@pytest.mark.core("Drawing and rounding")
def test_lifo_declared_last(report, rows, values):
    result = report(*TWO_LOTS, "4 issue I qty=3 item=a", "method a lifo")
    assert (values(result, "I"), rows(result)) == ("11.83", ["a R1 2 6.67"])


@pytest.mark.functionality("Drawing and rounding")
def test_halves_go_to_even_and_nothing_is_lost(report, rows, values):
    result = report("1 receive R item=a qty=4 cost=0.10", *(f"2 issue I{n} item=a qty=1" for n in range(4)))
    assert (values(result, "I0 I1 I2 I3"), rows(result)) == ("0.02 0.03 0.02 0.03", [])


@pytest.mark.core("Lots")
def test_refused_issue_changes_nothing(report, values):
    result = report(*TWO_LOTS, "4 issue I item=a qty=6", "4 issue J item=a qty=5", "4 issue K item=A qty=1")
    assert (values(result, "I J K"), result["total"]) == ("refused 18.50 refused", "0.00")


@pytest.mark.core("Lots")
def test_shortage(report, values):
    result = report(*TWO_LOTS, "4 count C item=a qty=5", "4 count D item=a qty=1", "4 count E item=a qty=0")
    assert values(result, "C D E") == "0.00 -14.25 -4.25"


@pytest.mark.functionality("Lots")
def test_surplus_uses_the_latest_receipt_even_if_gone(report, values):
    lines = ["1 receive R item=a qty=3 cost=1", "2 issue I item=a qty=3", "3 count C item=a qty=1"]
    result = report(*lines, "3 count D item=a qty=3", "3 count E item=b qty=2", "3 count F item=b qty=1")
    assert values(result, "C D E F") == "0.33 0.67 0.00 0.00"


@pytest.mark.functionality("Report")
def test_small_negative_amount(report, values):
    assert values(report("1 receive R item=a qty=2 cost=0.1", "1 count C item=a qty=1"), "C") == "-0.05"


@pytest.mark.core("Average cost")
def test_value_is_spread(report, rows, values):
    result = report("method a average", *TWO_LOTS, "4 issue I item=a qty=4")
    assert (values(result, "R2 I"), rows(result)) == ("8.50 14.80", ["a R2 1 3.70"])


@pytest.mark.functionality("Average cost")
def test_odd_cents(report, rows):
    lines = [
        "1 receive Z item=a qty=1 cost=0",
        "1 receive Y item=a qty=1 cost=0",
        "1 receive X item=a qty=3 cost=0.03",
    ]
    assert rows(report("method a average", *lines)) == ["a Z 1 0.01", "a Y 1 0.00", "a X 3 0.02"]


@pytest.mark.functionality("Average cost")
def test_busy_average_item(report, rows, busy):
    patterns = ["receive item=a qty=$q cost=$c"] * 2 + ["issue item=a qty=$q", "count item=a qty=1$q"]
    assert rows(report("method a average", *busy(1, 24, *patterns))) == [
        "a E15 7 17.63",
        "a E17 2 5.04",
        "a E18 4 10.08",
        "a E19 2 5.04",
        "a E21 4 10.07",
        "a E22 7 17.63",
        "a E23 9 22.67",
    ]


@pytest.mark.functionality("Report")
def test_as_of(report):
    result = report(*TWO_LOTS, "4 issue I item=a qty=1", day=3)
    assert (sorted(result["entries"]), result["total"]) == (["R1", "R2"], "18.50")


@pytest.mark.functionality("Journal")
def test_layout_and_order(report, rows):
    lines = [
        "\ufeff# stock\rand\u2028more\x0cwords\r",
        "\r",
        " 2030-01-01\treceive  r_1 cost=01.5 qty=02 item=b-2 # c\r",
    ]
    assert rows(report(*lines, "1 receive method item=Z qty=1 cost=0")) == [
        "Z method 1 0.00",
        "b-2 r_1 2 1.50",
    ]


@pytest.mark.functionality("Journal")
def test_huge_amounts(report, values):
    result = report(f"1 receive R item=a qty=3 cost=1{'0' * 5000}.01", "1 issue I item=a qty=1")
    assert values(result, "I") == "3" * 5000 + ".34"


@pytest.mark.functionality("Report")
def test_many_lots(report, rows):
    receipts = [f"1 receive R{n} item=a qty=2 cost={n}" for n in range(7000)]
    result = report(*receipts, *(f"2 issue I{n} item=a qty=2" for n in range(6999)))
    assert rows(result) == ["a R6999 2 6999.00"]


@pytest.mark.error("Errors")
def test_bad_fields(faulty):
    for fields in (
        "qty=0 cost=1",
        "qty=1 cost=1.234",
        "qty=+1 cost=1",
        "qty=1",
        "qty=1 qty=1 cost=1",
        "qty=1 cost=1 x=1",
    ):
        faulty("# c", "", "1 receive R item=a " + fields)


@pytest.mark.error("Errors")
def test_bad_lines(faulty):
    for line in (
        "2030-02-30 count C item=a qty=1",
        "20300105 count C item=a qty=1",
        "5 sell C",
        "5 count C item=a\u00a0qty=1",
        "5 count C item=a qty=1 until=soon",
        "5 count C item=a qty=1 batch=",
        "5 count R1 item=a qty=1",
        "5 count C item=é qty=1",
    ):
        faulty(*TWO_LOTS, line)


@pytest.mark.error("Errors")
def test_bad_method(faulty):
    faulty("method a lifo", "method a lifo")
    faulty("method a best", "junk", line=1)


@pytest.mark.error("Journal")
def test_dates_go_back(faulty):
    faulty(*TWO_LOTS, "2 issue I item=a qty=1")


@pytest.mark.error("Errors")
def test_command_line(run, tmp_path):
    (tmp_path / "j").write_text("")
    for args in (["missing"], ["j", "--as-of", "soon"]):
        result = run("report", *args)
        assert (result.code, result.out, result.err[:7]) == (1, "", "error: ")


@pytest.mark.core("Batches")
def test_batch_has_its_turn_at_its_first_entry(report, rows, values):
    result = report(
        "1 receive A item=a qty=1 cost=1 batch=x",
        "1 receive B item=a qty=1 cost=2",
        "1 issue I item=a qty=2 batch=B",
        "1 receive C item=a qty=2 cost=6 batch=x",
        "1 count D item=a qty=3",
        "2 issue J item=a qty=9 batch=x",
        "2 issue K item=b qty=1 batch=y",
        "2 receive E item=b qty=1 cost=1",
        "2 receive F item=b qty=1 cost=1 batch=y",
    )
    assert values(result, "A I D J K F") == "1.00 4.00 2.00 refused refused refused"
    assert rows(result) == ["a C 1 3.00", "a B 1 2.00", "a D 1 2.00", "b E 1 1.00"]


@pytest.mark.functionality("Batches")
def test_refused_batch_leaves_no_trace(report):
    before, tried, after = [], [], []
    for item in ("fifo", "lifo", "average"):
        before += [f"method {item} {item}", f"1 receive X{item} item={item} qty=3 cost=0"]
        before += [f"1 receive Y{item} item={item} qty=2 cost=0.02", f"1 issue I{item} item={item} qty=2"]
        tried += [
            f"2 receive T{item} item={item} qty=2 cost=7.77 batch=x",
            f"2 issue U{item} item={item} qty=4 batch=x",
            f"2 count V{item} item={item} qty=9 batch=x",
        ]
        after += [f"3 issue J{item} item={item} qty=1", f"3 count C{item} item={item} qty=7"]
    tried += ["2 receive N item=new qty=1 cost=5 batch=x", "2 issue Z item=new qty=2 batch=x"]
    for rest in ([], [*after, "3 count M item=new qty=1"]):
        expected = report(*before, *rest)
        expected["entries"] |= {line.split()[2]: "refused" for line in tried}
        assert report(*before, *tried, *rest) == expected


@pytest.mark.core("Waiting")
def test_waiting_example(report, values):
    lines = ["2 issue I1 item=a qty=5 until=9", "2 issue I2 item=a qty=2 until=9"]
    lines += ["3 receive R1 item=a qty=3 cost=3", "4 receive R2 item=a qty=4 cost=8"]
    assert values(report(*lines), "I1 I2") == "9.00 2.00"
    assert values(report(*lines, day=3), "I1 I2") == "waiting 2.00"


@pytest.mark.functionality("Waiting")
def test_how_long_a_batch_waits(report, values):
    lines = [
        "2 issue A item=a qty=1 until=4",
        "2 issue B item=a qty=1 until=5",
        "2 count C item=c qty=1 batch=x until=9",
        "2 issue D item=a qty=1 batch=x",
        "2 count E item=c qty=2 batch=x until=4",
        "2 issue F item=a qty=1 until=1",
        "2 count G item=g qty=0 until=1",
        "2 issue H item=h qty=1 until=5",
        "2 issue K item=a qty=1 batch=y",
        "2 count L item=g qty=0 batch=y until=6",
        "5 receive R item=a qty=9 cost=9",
    ]
    assert values(report(*lines), "A B C D E F G H K") == (
        "refused 1.00 refused refused refused refused 0.00 waiting 1.00"
    )
    assert values(report(*lines, day=4), "A C D F") == "waiting waiting waiting refused"
    assert values(report(*lines, day=6), "H") == "refused"


@pytest.mark.functionality("Waiting")
def test_longest_waiting_goes_first_after_each_step(report, rows, values):
    result = report(
        "1 issue A item=b qty=1 until=9",
        "1 issue B1 item=a qty=1 until=9 batch=x",
        "1 issue C item=b qty=1 until=9",
        "1 issue D item=b qty=1 until=9",
        "1 receive B2 item=b qty=1 cost=1 batch=x",
        "1 receive B3 item=b qty=1 cost=2 batch=x",
        "1 receive B4 item=c qty=1 cost=4 batch=x",
        "2 receive Q item=c qty=1 cost=7",
        "2 receive S1 item=a qty=1 cost=5 batch=x",
        "2 issue S2 item=a qty=1 batch=x",
        "3 count T item=a qty=1",
        "3 issue U item=a qty=1",
        "3 count V item=c qty=3",
    )
    assert values(result, "A B1 C D S2 T U V") == "1.00 5.00 2.00 waiting 5.00 5.00 refused 4.00"
    assert rows(result) == ["c Q 1 7.00", "c B4 1 4.00", "c V 1 4.00"]


@pytest.mark.functionality("Waiting")
def test_batch_needs_all_its_items_at_once(report, values):
    result = report(
        "1 issue A item=a qty=1 until=9 batch=x",
        "1 issue B item=b qty=1 batch=x",
        "1 issue C item=a qty=1 batch=x",
        "1 issue D item=b qty=2 until=9",
        "2 receive R item=a qty=2 cost=2",
        "2 issue I item=a qty=1",
        "3 receive S item=b qty=1 cost=3",
        "4 receive T item=a qty=1 cost=5 batch=y",
        "4 receive U item=b qty=1 cost=7 batch=y",
    )
    assert values(result, "I A B C D") == "1.00 1.00 3.00 5.00 waiting"


@pytest.mark.functionality("Report")
def test_long_chain_of_waiting_batches(report, rows):
    lines = []
    for n in range(4000, 0, -1):
        lines += [f"1 issue I{n} item=i{n} qty=1 until=9 batch=b{n}"]
        lines += [f"1 receive R{n} item=i{n + 1} qty=1 cost=1 batch=b{n}"]
    assert rows(report(*lines, "2 count C item=i1 qty=1")) == ["i4001 R4000 1 1.00"]


@pytest.mark.functionality("Report")
def test_many_refused_batches(report):
    lines = [f"1 receive R{n} item=a qty=1 cost=1" for n in range(6000)]
    for n in range(2000):
        lines += [f"2 issue I{n} item=a qty=2 batch=b{n}", f"2 issue J{n} item=b qty=1 batch=b{n}"]
    assert report(*lines)["total"] == "6000.00"


@pytest.mark.functionality("Waiting")
def test_crowded_journals(report, crowded, summary):
    patterns = [
        "receive item=$i qty=$q cost=$c",
        "issue item=$i qty=$q",
        "issue item=$i qty=$q",
        "count item=$i qty=$q",
    ]
    assert [summary(report(*crowded(seed, *patterns))) for seed in (1, 2, 3)] == [
        (89, 6, 465774, "45.14"),
        (97, 0, 390587, "45.47"),
        (75, 0, 363224, "78.72"),
    ]
