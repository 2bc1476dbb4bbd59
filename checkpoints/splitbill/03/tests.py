# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
from itertools import pairwise, product

import pytest

USD = "2024-03-01 rate USD EUR 0.5"


def rates(*quotes):
    return [f"2024-02-0{day} rate {quote}" for day, quote in quotes]


@pytest.mark.core("Converting")
def test_expense_abroad(report):
    lines = ["2024-03-01 rate USD EUR 0.92", "2024-03-02 expense taxi ana 10USD for ana bo"]
    assert report("shares", *lines) == ["taxi ana=4.60 bo=4.60"]


@pytest.mark.core("Converting")
def test_report_currency(report):
    lines = [USD, "2024-03-02 pay ana bo 3", "2024-03-02 pay ana cy 0.01USD"]
    assert report("balances --in USD", *lines) == ["ana 6.01", "bo -6.00", "cy -0.01"]


@pytest.mark.core("Routes")
def test_no_rounding_on_the_way(report):
    lines = [*rates((1, "GBP JPY 0.001"), (1, "EUR JPY 0.003")), "2024-03-02 pay ana bo 2GBP"]
    assert report("balances", *lines)[0] == "ana 0.67"


@pytest.mark.core("Refunds abroad")
def test_refund_at_the_old_rate(report):
    lines = [
        USD,
        "2024-03-02 expense a ana 10USD for bo",
        "2024-03-03 rate USD EUR 2",
        "2024-03-04 refund a 4",
    ]
    assert report("shares", *lines) == ["a bo=5.00", "a bo=-2.00"]


@pytest.mark.functionality("Converting")
def test_halves_go_to_even(report):
    lines = [USD, "2024-03-02 pay ana bo 0.05USD", "2024-03-02 pay ana cy 0.07USD"]
    assert report("balances", *lines) == ["ana 0.06", "bo -0.02", "cy -0.04"]


@pytest.mark.functionality("Amounts and rates")
def test_the_last_rate_of_the_day_holds(report):
    lines = [
        USD,
        "2024-03-02 rate USD EUR 3",
        "2024-03-02 pay ana bo 8USD",
        "2024-03-02 rate EUR USD 4",
        "2024-03-03 rate USD EUR 9",
    ]
    assert report("balances", *lines)[0] == "ana 2.00"


@pytest.mark.functionality("Routes")
def test_fewest_rates_beat_fresh_ones(report):
    lines = rates((1, "USD EUR 2"), (5, "USD CHF 3"), (5, "CHF EUR 5"))
    assert report("balances", *lines, "2024-03-02 pay ana bo 1USD")[0] == "ana 2.00"


@pytest.mark.functionality("Routes")
def test_the_oldest_rate_decides(report):
    lines = rates((1, "USD CHF 2"), (9, "CHF EUR 1"), (3, "USD GBP 3"), (2, "GBP EUR 1"))
    assert report("balances", *lines, "2024-03-02 pay ana bo 1USD")[0] == "ana 3.00"


@pytest.mark.functionality("Routes")
def test_an_old_last_leg_makes_a_tie(report):
    lines = rates((9, "USD GBP 3"), (9, "GBP NOK 1"), (2, "USD CHF 2"), (2, "CHF NOK 1"), (1, "NOK EUR 1"))
    assert report("balances", *lines, "2024-03-02 pay ana bo 1USD")[0] == "ana 2.00"


@pytest.mark.functionality("Refunds abroad")
def test_refunds_add_up_to_the_expense(report):
    lines = [USD, "2024-03-02 expense a ana 0.03USD for bo", *["2024-03-03 refund a 0.01"] * 3]
    assert report("shares", *lines) == ["a bo=0.02", "a bo=-0.01", "a bo=-0.01", "a"]


@pytest.mark.error("Routes")
def test_no_route_yet(rejected):
    rejected(3, "2024-01-01 rate USD CHF 1", "2024-02-01 pay ana bo 1USD", USD)


@pytest.mark.error("Refunds abroad")
def test_an_excess_that_rounds_away(rejected):
    rejected(4, USD, "2024-03-02 expense a ana 1USD for bo", "2024-03-03 refund a 1.01")


@pytest.mark.regression("Items", spec=2)
def test_items_are_in_the_currency_of_the_expense(report):
    lines = [USD, "2024-03-02 expense a ana 10USD for cy", "item 8 for bo", "2024-03-03 refund a 2 for cy"]
    assert report("shares", *lines) == ["a bo=4.00 cy=1.00", "a cy=-1.00"]


@pytest.mark.error("Amounts and rates")
def test_malformed(judged):
    quotes = ["USD USD 1", "USD EUR 0.0", "USD EUR 1/2", "USD EUR 1.", "usd EUR 1", "USD EURO 1", "USD EUR"]
    quotes += [f"USD EUR 1 {rest}" for rest in ["through", "through 2024-03-01", "until 2024-03-09"]]
    judged(
        f"good {USD}",
        "good 2024-03-01 expense a ana 4USD for bo",
        *(f"form 2024-03-02 rate {quote}" for quote in quotes),
        *(f"form 2024-03-02 pay ana bo {amount}" for amount in ["USD", "1 USD", "1usd", "1US", "1ÜSD"]),
        "form 2024-03-02 refund a 1USD",
        "form 2024-03-02 expense b ana 4USD",
        "good item 4USD for bo",
    )


@pytest.mark.functionality("Amounts and rates")
def test_rates_lapse_and_earlier_ones_return(report):
    lines = [
        "2024-03-01 rate USD EUR 2",
        "2024-03-02 rate EUR USD 0.25 through 2024-03-06",
        "2024-03-03 rate USD EUR 5 through 2024-03-04",
        "2024-03-04 rate USD EUR 6 through 2024-03-04",
        "2024-03-08 rate USD EUR 7 through 9999-12-31",
        "2024-03-09 rate USD EUR 8",
        *(f"2024-03-0{day} expense e{day} ana 1USD for bo" for day in range(1, 10)),
    ]
    expected = [2, 4, 5, 6, 4, 4, 2, 7, 8]
    assert report("shares", *lines) == [f"e{day} bo={cost}.00" for day, cost in enumerate(expected, 1)]


@pytest.mark.functionality("Routes")
def test_routes_change_as_rates_lapse(report):
    lines = [
        *rates((1, "USD CHF 2"), (5, "CHF EUR 1"), (2, "USD GBP 3"), (2, "GBP EUR 1")),
        *rates((6, "USD CHF 4 through 2024-02-07"), (6, "USD EUR 5 through 2024-02-06")),
        *(f"2024-02-0{day} expense e{day} ana 1USD for bo" for day in (6, 7, 8)),
        "2024-02-09 refund e6 1",
    ]
    assert report("shares", *lines) == ["e6 bo=5.00", "e7 bo=4.00", "e8 bo=3.00", "e6 bo=-5.00"]


@pytest.mark.functionality("Routes")
def test_millions_of_routes(report):
    layers = [
        ["USD"],
        *([f"{letter}X{end}" for end in "ABC"] for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"),
        ["EUR"],
    ]
    lines = [
        f"2024-02-02 rate {source} {target} {2 if target.endswith('B') else 1}"
        for near, far in pairwise(layers)
        for source, target in product(near, far)
    ]
    lines = [line.replace("02-02", "02-01") if "MXA" in line else line for line in lines]
    assert report("balances", *lines, "2024-03-02 pay ana bo 1USD")[0] == "ana 2.00"


@pytest.mark.functionality("Corrections and confirmations")
def test_a_correction_converts_on_the_old_date(report):
    lines = [
        "2024-03-02 expense a ana 10 over 2024-03-05 2024-03-06 for bo",
        "2024-03-02 rate GBP EUR 3 through 2024-03-02",
        "2024-03-02 rate USD EUR 0.5",
        "2024-03-02 expense b ana 10USD for cy",
        "2024-03-03 refund a 4",
        "2024-03-03 refund b 4",
        "2024-03-04 rate GBP EUR 7",
        "2024-03-05 correct a ana 10GBP over 2024-03-05 2024-03-06 for bo",
        "2024-03-05 correct b ana 10 for cy",
        "2024-03-06 refund a 1",
    ]
    assert report("shares", *lines) == ["a bo=30.00", "b cy=10.00", "a bo=-12.00", "b cy=-4.00", "a bo=-3.00"]


@pytest.mark.functionality("Corrections and confirmations")
@pytest.mark.parametrize("currency", ["EUR", "USD"])
def test_a_confirmation_has_its_own_currency(judged, currency):
    judged(
        f"good {USD}",
        "good 2024-03-01 pay ana bo 1",
        "good 2024-03-02 rate USD EUR 0.25",
        "good 2024-03-02 pay ana bo 0.01USD",
        "good 2024-03-02 confirm ana 1",
        "good 2024-03-02 confirm bo -2.01USD",
        "rule 2024-03-02 confirm ana 4USD",
        "rule 2024-03-02 confirm ana 2.01",
        "good 2024-03-03 rate GBP EUR 1",
        "rule 2024-03-03 confirm cy 0GBP",
        "rule 2024-03-04 pay ana bo 1CHF",
        "good 2024-03-04 confirm ana 1EUR",
        options=f"--in {currency}",
    )


@pytest.mark.functionality("Corrections and confirmations")
def test_a_confirmation_leaves_out_what_this_run_finds_bad(judged):
    judged(
        "good 2024-01-01 confirm ana 0CHF",
        "rule 2024-02-01 pay ana bo 5",
        f"good {USD}",
        "good 2024-03-01 pay ana bo 2USD",
        "good 2024-03-01 confirm ana 1",
        "rule 2024-03-01 confirm ana 6",
        options="--in USD",
    )


@pytest.mark.regression("Errors", spec=1)
def test_bad_lines_abroad_have_no_effect(judged):
    judged(
        "good 2024-03-01 rate USD EUR 0.5 through 2024-03-02",
        "rule 2024-03-02 expense a ana 8GBP for bo",
        "good 2024-03-02 expense a ana 8USD for bo cy",
        "rule 2024-03-03 pay ana bo 1USD",
        "rule 2024-03-03 refund a 6 for bo",
        "rule 2024-03-03 refund a 8.01",
        "good 2024-03-04 rate GBP EUR 1",
        "rule 2024-03-04 correct a ana 8GBP for bo cy",
        "good 2024-03-05 refund a 8",
        "good 2024-03-05 confirm ana 0",
    )
