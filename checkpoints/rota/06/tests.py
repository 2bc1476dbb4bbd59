# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest

SOLO = {"members": ["ann"]}
NIGHT = [{"from": "22:00", "to": "06:00"}]
ZONES = {"isle": {"offset": "+01:00", "changes": [{"at": "3/01", "offset": "+02:00"}]}}


def rates(*premiums, **rest):
    return {"hourly": 100, "premiums": list(premiums), **rest}


@pytest.fixture
def ann_pay(ask):
    return lambda made, *args: ask(made, "pay", *args)[0].removeprefix("ann ")


@pytest.mark.core("The pay command")
def test_report(ask, plan):
    out = ask(plan({}, pay={"hourly": 600}, bob={"hourly": 5}), "pay", "1/00", "2/01")
    assert out == ["ann 144.00", "bob 0.05", "cy 0.00", "total: 144.05"]


@pytest.mark.functionality("Rates")
def test_no_pay_section(ask, plan):
    assert ask(plan({}, bob={"hourly": 10}), "pay", "1/00", "4/00") == [
        "ann 0.00",
        "bob 2.40",
        "cy 0.00",
        "total: 2.40",
    ]


@pytest.mark.functionality("Rates")
def test_own_rate_of_zero(ann_pay, plan):
    assert ann_pay(plan({}, pay=rates(), ann={"hourly": 0}), "1/00", "4/00") == "0.00"


@pytest.mark.core("Premiums")
def test_largest_premium_applies(ann_pay, plan):
    pay = rates({"percent": 10}, {"percent": 50, "windows": NIGHT}, {"percent": 25, "after": "12h"})
    assert ann_pay(plan(SOLO, pay=pay), "1/00", "2/00") == "31.10"


@pytest.mark.core("Premiums")
def test_all_conditions_must_hold(ann_pay, plan):
    pay = rates({"percent": 100, "dates": ["2030-04-02"], "windows": NIGHT, "sources": ["override"]})
    made = plan(SOLO, pay=pay, overrides=[{"person": "ann", "from": "1/20", "to": "2/23"}])
    assert ann_pay(made, "1/00", "3/00") == "55.00"


@pytest.mark.functionality("Premiums")
def test_short_day_in_the_person_zone(ann_pay, plan):
    made = plan(SOLO, pay=rates({"percent": 100, "dates": ["2030-04-03"]}), ann={"zone": "isle"}, zones=ZONES)
    assert ann_pay(made, "2/00", "4/00") == "71.00"


@pytest.mark.functionality("Premiums")
def test_windows_ignore_other_zones(ann_pay, plan):
    made = plan({**SOLO, "zone": "isle"}, pay=rates({"percent": 100, "windows": NIGHT}), zones=ZONES)
    assert ann_pay(made, "--zone", "isle", "2030-04-01T22:00", "2030-04-02T00:00") == "3.00"


@pytest.mark.functionality("Premiums")
def test_after_counts_from_before_the_report(ann_pay, plan):
    layers = SOLO, {**SOLO, "start": "1/10"}
    made = plan(*layers, pay=rates({"percent": 100, "after": "12h", "sources": ["l1"]}))
    assert ann_pay(made, "1/11", "1/14") == "5.00"


@pytest.mark.core("Minimum")
def test_each_short_stretch_is_topped_up(ann_pay, plan):
    made = plan({"shift": "2h"}, pay=rates({"percent": 100, "windows": NIGHT}, minimum=300))
    assert ann_pay(made, "1/00", "2/00") == "13.00"


@pytest.mark.functionality("Minimum")
def test_top_up_is_in_the_last_minute(ann_pay, plan):
    made = plan({"shift": "2h"}, pay=rates(hourly=60, minimum=1000))
    periods = [("1/00", "1/01:59"), ("1/01:59", "1/02"), ("1/02", "1/03")]
    assert [ann_pay(made, *period) for period in periods] == ["1.19", "8.81", "0.00"]


@pytest.mark.functionality("Minimum")
def test_handover_to_oneself_is_no_end(ann_pay, plan):
    assert ann_pay(plan({**SOLO, "shift": "1h"}, pay=rates(minimum=1000)), "1/00", "1/02") == "2.00"


@pytest.mark.functionality("The pay command")
def test_balances_round_half_to_even(ann_pay, plan):
    made = plan(SOLO, pay=rates(hourly=30))
    periods = [("1/00", "1/00:01"), ("1/00:01", "1/00:02"), ("1/00:02", "1/00:03"), ("1/00:03", "1/00:05")]
    assert [ann_pay(made, *period) for period in periods] == ["0.00", "0.01", "0.01", "0.00"]


@pytest.mark.functionality("The pay command")
def test_total_is_the_sum_of_the_lines(ask, plan):
    out = ask(plan({"shift": "1m"}, pay=rates(hourly=10)), "pay", "1/00", "1/00:27")
    assert out == ["ann 0.02", "bob 0.02", "cy 0.02", "total: 0.06"]


@pytest.mark.regression("Limit", spec=4)
def test_rest_rules_shape_the_stretches(ann_pay, plan):
    made = plan(
        SOLO, ann={"limit": "4h", "rest": "8h", "carried": 600}, pay=rates({"percent": 50, "after": "3h"})
    )
    assert ann_pay(made, "1/00", "2/00") == "9.00"


@pytest.mark.error("Rates")
@pytest.mark.parametrize(
    "pay, path",
    [
        ({"minimum": 1}, "hourly"),
        (rates({"percent": 1.5}), "premiums[0].percent"),
        (rates({"percent": 1, "dates": ["20300401"]}), "premiums[0].dates[0]"),
        (rates({"percent": 1, "sources": ["l0", "l1"]}), "premiums[0].sources[1]"),
        (rates({"percent": 1, "sources": []}), "premiums[0].sources"),
    ],
    ids=["missing", "fraction", "date", "source", "empty"],
)
def test_bad_rates(refuse, plan, pay, path):
    refuse(plan({}, pay=pay), f"pay.{path}")


@pytest.mark.functionality("Premiums")
def test_premiums_to_the_minute(ann_pay, plan):
    pay = rates({"percent": 0}, {"percent": 10}, {"percent": 30, "after": "2m"}, hourly=60000, minimum=0)
    assert ann_pay(plan(SOLO, pay=pay), "1/00", "1/00:03") == "35.00"


@pytest.mark.regression("Mentors", spec=2)
def test_absent_mentor_ends_a_paid_stretch(ann_pay, plan):
    bob = {"away": [{"from": "1/02", "to": "1/03"}]}
    made = plan(
        SOLO, ann={"mentors": ["bob"]}, bob=bob, pay=rates({"percent": 100, "after": "3h"}, minimum=500)
    )
    assert [ann_pay(made, "1/00", end) for end in ("1/02", "1/07")] == ["5.00", "10.00"]


@pytest.mark.regression("Swaps", spec=1)
def test_swap_beyond_the_report_keeps_a_stretch_going(ann_pay, plan):
    made = plan({"shift": "1h", "swaps": [{"give": "1/01", "take": "9/00"}]}, pay=rates(minimum=1000))
    assert [ann_pay(made, "1/00", end) for end in ("1/01", "1/02")] == ["1.00", "10.00"]


@pytest.mark.error("Rates")
def test_negative_own_rate(refuse, plan):
    refuse(plan({}, ann={"hourly": -1}), "people.ann.hourly")
