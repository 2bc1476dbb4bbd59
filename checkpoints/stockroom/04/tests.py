# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.

import pytest

TWO_LOTS = ("1 receive R1 item=a qty=3 cost=10", "1 receive R2 item=a qty=2 cost=8.5")
PERISHES = "1 receive P item=a qty=5 cost=10 expires=2030-01-10"


def stocked(**quantities):
    return [f"1 receive {item.upper()} item={item} qty={qty} cost={qty}" for item, qty in quantities.items()]


@pytest.mark.core("Building")
def test_example(report, rows, values):
    recipes = ["recipe frame tube:3 bolt:4", "recipe cart frame:1 wheel:4 bolt:8"]
    result = report(
        *stocked(frame=1, tube=9, wheel=9, bolt=21, cart=5), "5 build B item=cart qty=2 labour=15", *recipes
    )
    assert values(result, "B") == "47.00"
    assert rows(result) == [
        "bolt BOLT 1 1.00",
        "cart CART 5 5.00",
        "cart B 2 47.00",
        "tube TUBE 6 6.00",
        "wheel WHEEL 1 1.00",
    ]


@pytest.mark.functionality("Building")
def test_each_item_is_drawn_once(report, values):
    result = report(
        "recipe k a:1 s:1", "recipe s a:1", "1 receive R item=a qty=4 cost=0.03", "2 build B item=k qty=1"
    )
    assert values(result, "B") == "0.02"
    result = report(
        "recipe k a:1 s:1", "recipe s a:1", "1 receive R item=a qty=5 cost=0.02", "2 build B item=k qty=1"
    )
    assert values(result, "B") == "0.01"


@pytest.mark.core("Building")
def test_refused_build_changes_nothing(report, rows, values):
    lines = ["2 build B item=k qty=1", "2 build C item=a qty=1", "2 build D item=s qty=1 at=shop"]
    result = report("recipe k a:1 s:1", "recipe s a:2", *stocked(a=2), *lines)
    assert (values(result, "B C D"), rows(result)) == ("refused refused refused", ["a A 2 2.00"])


@pytest.mark.functionality("Building")
def test_reserved_components_are_made_instead(report, rows):
    lines = ["2 reserve V item=s qty=2 due=2030-01-09", "3 build B item=k qty=3"]
    result = report("recipe k s:1", "recipe s a:2", *stocked(a=5, s=3), *lines)
    assert (rows(result), result["reserved"]) == (["a A 1 1.00", "k B 3 5.00", "s S 2 2.00"], {"V": 2})


@pytest.mark.functionality("Building")
def test_expires_with_its_first_part(report, rows):
    lines = ["1 receive Q item=b qty=1 cost=1 expires=2030-01-20", "2 build B item=k qty=1"]
    result = report("recipe k s:1 b:1", "recipe s a:5", PERISHES, *lines, day=30)
    assert rows(result, "expired") == ["2030-01-11 k B 1 11.00"]


@pytest.mark.regression("Drawing around reservations", spec=3)
def test_build_draws_around_reservations(report, rows):
    lines = ["1 receive Q item=a qty=1 cost=1 expires=2030-01-05", "1 receive K item=a qty=1 cost=1"]
    lines += ["2 reserve V item=a qty=1 due=2030-01-20", "2 build B item=k qty=1 at=main"]
    assert rows(report("method a lifo", "recipe k a:1", PERISHES, *lines, day=6), "expired") == [
        "2030-01-06 k B 1 1.00"
    ]


@pytest.mark.regression("Average cost", spec=1)
def test_built_lot_is_averaged_and_is_no_receipt(report, rows, values):
    lines = ["2 build B item=k qty=1 labour=2", "3 count C item=k qty=3"]
    result = report("method k average", "recipe k a:1", *stocked(a=1, k=1), *lines)
    assert (values(result, "B C"), rows(result)) == ("3.00 1.00", ["k K 1 1.67", "k B 1 1.67", "k C 1 1.66"])


@pytest.mark.functionality("Building")
def test_deep_shared_recipes(report, rows):
    recipes = [f"recipe {side}{n} x{n + 1}:1 y{n + 1}:1" for n in range(1500) for side in "xy"]
    stock = [f"1 receive {side} item={side}1500 qty={2**1499} cost=1" for side in "xy"]
    assert rows(report(*recipes, *stock, "2 build B item=x0 qty=1")) == ["x0 B 1 2.00"]


@pytest.mark.core("Returns")
def test_last_drawn_comes_back_first(report, rows, values):
    result = report(*TWO_LOTS, "2 issue I item=a qty=4", "3 return N of=I qty=2")
    assert (values(result, "N"), rows(result)) == ("7.58", ["a R1 1 3.33", "a R2 2 8.50"])


@pytest.mark.core("Returns")
def test_returns_add_up_to_the_issue(report, rows, values):
    lines = [f"3 return N{n} of=I qty=1" for n in range(3)]
    result = report(
        TWO_LOTS[0], "2 issue I item=a qty=3", "2 return M of=I qty=4", *lines, "3 return O of=I qty=1"
    )
    assert (values(result, "M N0 N1 N2 O"), rows(result)) == (
        "refused 3.33 3.34 3.33 refused",
        ["a R1 3 10.00"],
    )


@pytest.mark.functionality("Returns")
def test_lifo_and_locations(report, rows):
    receipts = [line + " at=b" for line in TWO_LOTS]
    lines = ["2 issue I item=a qty=5 at=b", "3 return N of=I qty=1", "3 return O of=I qty=3 at=main"]
    assert rows(report("method a lifo", *receipts, *lines)) == ["a b R1 1 3.33", "a R1 2 6.67", "a R2 1 4.25"]


@pytest.mark.functionality("Returns")
def test_average_returns_at_the_issued_value(report, rows, values):
    lines = ["2 issue I item=a qty=1", "3 receive R3 item=a qty=1 cost=100", "4 return N of=I qty=1"]
    result = report("method a average", *TWO_LOTS, *lines)
    assert (values(result, "N"), rows(result)) == ("3.70", ["a R1 3 59.25", "a R2 2 39.50", "a R3 1 19.75"])


@pytest.mark.functionality("Returns")
def test_refused_issue_and_reservation(report, values):
    lines = [
        "2 reserve V item=a qty=1 due=2030-01-09",
        "2 issue I item=a qty=1 for=V",
        "2 issue J item=a qty=9",
    ]
    result = report(*TWO_LOTS, *lines, "3 return N of=I qty=1", "3 return O of=J qty=1")
    assert (values(result, "N O"), result["reserved"]) == ("3.33 refused", {})


@pytest.mark.core("Returned too late")
def test_written_off_at_once(report, rows, values):
    lines = [
        "2 issue I item=a qty=5",
        "10 return N of=I qty=1",
        "11 return O of=I qty=2",
        "14 return Q of=I qty=1 at=b",
    ]
    result = report(PERISHES, *lines)
    assert rows(result, "expired") == [
        "2030-01-11 a P 1 2.00",
        "2030-01-11 a P 2 4.00",
        "2030-01-14 a b P 1 2.00",
    ]
    assert (values(result, "O"), rows(result)) == ("4.00", [])


@pytest.mark.functionality("Returned too late")
def test_late_return_spreads_nothing(report, rows):
    lines = [
        "2 issue I item=a qty=5",
        "3 receive X item=a qty=3 cost=0",
        "3 receive Y item=a qty=2 cost=0.02",
    ]
    lines += ["4 issue J item=a qty=2", "12 return N of=I qty=1"]
    assert rows(report("method a average", PERISHES, *lines)) == ["a X 1 0.00", "a Y 2 0.01"]


@pytest.mark.error("Errors")
def test_bad_recipes(faulty):
    for line in ("recipe j", "recipe j a:0", "recipe j a:1 a:2", "recipe j a", "recipe k b:1"):
        faulty("recipe k a:1", line)


@pytest.mark.error("Errors")
def test_recipe_cycle(run, tmp_path):
    (tmp_path / "j").write_text("recipe a b:1\nrecipe b c:1 a:2\n")
    result = run("report", "j")
    assert (result.code, result.out, result.err[:7]) == (1, "", "error: ")


@pytest.mark.error("Errors")
def test_bad_return(faulty):
    faulty(*TWO_LOTS, "2 ship S item=a qty=1 to=b", "3 return N of=S qty=1")


@pytest.mark.core("Batches and waiting")
def test_build_waits_for_anything_it_could_use(report, rows, values):
    recipes = ["recipe k s:1", "recipe s t:1", "recipe t a:2", "recipe j b:1", "recipe m c:1"]
    result = report(
        *recipes,
        "1 issue I item=k qty=1 until=9",
        "1 build B item=k qty=1 until=9",
        "1 build C item=k qty=1 until=9 labour=1",
        "1 build D item=j qty=1 until=9",
        "1 build E item=m qty=1 until=9 at=x",
        "1 receive Rb item=b qty=1 cost=4 expires=7",
        "1 receive Rc item=c qty=1 cost=5",
        "1 ship S item=c qty=1 to=x days=6",
        "2 receive Ra item=a qty=3 cost=3",
        "3 receive Rk item=k qty=1 cost=9",
        "4 receive Rt item=t qty=1 cost=7",
        day=8,
    )
    assert values(result, "I B C D E") == "2.00 2.00 8.00 4.00 5.00"
    assert rows(result) == ["a Ra 1 1.00", "k Rk 1 9.00", "k C 1 8.00", "m x E 1 5.00"]
    assert rows(result, "expired") == ["2030-01-08 j D 1 4.00"]


@pytest.mark.functionality("Batches and waiting")
def test_expiry_of_a_part_can_end_a_wait(report, values):
    lines = [PERISHES, "1 receive K item=a qty=1 cost=1", "2 build B item=k qty=1 batch=x until=15"]
    result = report("recipe k a:1", *lines, "2 reserve V item=k qty=1 due=25 batch=x", day=20)
    assert (values(result, "B"), result["reserved"]) == ("1.00", {"V": 1})


@pytest.mark.functionality("Batches and waiting")
def test_returns_wait_and_end_waits(report, rows, values):
    result = report(
        PERISHES,
        "2 issue I item=a qty=6 until=9",
        "2 issue J item=a qty=1 at=b until=9",
        "2 return N of=I qty=2 at=b until=9",
        "2 return O of=I qty=1 batch=x until=20",
        "2 issue Z item=z qty=1 batch=x",
        "3 receive K item=a qty=1 cost=1",
        "13 count C item=z qty=1",
    )
    assert values(result, "I N J O") == "11.00 3.00 2.00 2.00"
    assert (rows(result), rows(result, "expired")) == (["a b K 1 1.00"], ["2030-01-13 a P 1 2.00"])


@pytest.mark.regression("Batches", spec=1)
def test_refused_batch_takes_back_builds_and_returns(report):
    before = ["recipe k a:1", PERISHES, *TWO_LOTS, "2 issue I item=a qty=7"]
    tried = [
        "12 return A of=I qty=4 batch=x",
        "12 build B item=k qty=2 batch=x",
        "12 issue C item=k qty=1 batch=x",
        "12 return D of=I qty=4 batch=x",
    ]
    after = ["13 return N of=I qty=6"]
    expected = report(*before, *after)
    expected["entries"] |= dict.fromkeys("ABCDE", "refused")
    assert report(*before, *tried, *after, "13 return E of=C qty=1") == expected


@pytest.mark.functionality("Batches and waiting")
def test_crowded_journals(report, crowded, summary):
    patterns = [
        "receive item=$i qty=1$q cost=$c expires=$d",
        "issue item=$i qty=$q",
        "issue item=k qty=$q",
        "build item=k qty=$q labour=$c",
        "build item=c qty=$q",
        "return of=$issue qty=1",
        "reserve item=$i qty=$q due=$d",
        "reserve item=k qty=1 due=$d",
        "count item=$i qty=$q",
    ]
    assert [
        summary(report(*crowded(seed, *patterns), "recipe k c:1 b:1", "recipe c a:2 b:1"))
        for seed in (1, 2, 3)
    ] == [(191, 26, 120512, "3.73"), (230, 13, 82201, "37.51"), (169, 11, 178347, "70.46")]
