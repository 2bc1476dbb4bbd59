# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


def standing(**balances):
    """Lines that give new people these balances, which add up to zero."""
    payments = [
        f"2024-02-01 pay {name} ana {amount}" if amount > 0 else f"2024-02-01 pay ana {name} {-amount}"
        for name, amount in balances.items()
    ]
    return ["2024-01-01 join " + " ".join(balances), *payments]


def proxies(*pairs):
    return [f"2024-03-01 proxy {pair}" for pair in pairs]


@pytest.mark.core("The settle report")
def test_one_debtor(report):
    assert report("settle", *standing(a=-5, b=4.99, c=0.01)) == ["a b 4.99", "a c 0.01"]


@pytest.mark.core("Fewest transfers")
def test_matching_pairs(report):
    assert report("settle", *standing(a=-5, b=-3, c=3, d=5)) == ["a d 5.00", "b c 3.00"]


@pytest.mark.core("Fewest transfers")
def test_name_order_within_a_group(report):
    assert report("settle", *standing(a=-2, b=-7, c=4, d=5)) == ["a c 2.00", "b c 2.00", "b d 5.00"]


@pytest.mark.core("Proxies")
def test_a_proxy_settles(report):
    assert report("settle", *standing(a=-5, b=-3, c=8), *proxies("a b")) == ["b c 8.00"]


@pytest.mark.functionality("Fewest transfers")
def test_two_triples(report):
    lines = standing(a=-9, b=-8, c=6, d=5, e=4, f=2)
    assert report("settle", *lines) == ["a d 5.00", "a e 4.00", "b c 6.00", "b f 2.00"]


@pytest.mark.functionality("Fewest transfers")
def test_the_smallest_group_may_cost_a_group(report):
    lines = standing(a=17, b=-21, c=-16, d=2, e=4, f=19, g=-1, h=2, i=-6)
    assert report("settle", *lines) == [
        "b d 2.00",
        "b f 19.00",
        "c a 16.00",
        "g a 1.00",
        "i e 4.00",
        "i h 2.00",
    ]


@pytest.mark.functionality("Fewest transfers")
def test_size_comes_before_names(report):
    lines = standing(a=-3, b=1, c=2, d=3, e=-3)
    assert report("settle", *lines) == ["a d 3.00", "e b 1.00", "e c 2.00"]


@pytest.mark.functionality("Fewest transfers")
def test_many_equal_balances(report):
    lines = standing(**dict.fromkeys("abcdefgh", 1), **dict.fromkeys("ijklmno", -1), p=-1)
    assert report("settle", *lines) == [
        f"{payer} {payee} 1.00" for payer, payee in zip("ijklmnop", "abcdefgh", strict=True)
    ]


@pytest.mark.functionality("The settle report")
def test_nothing_to_settle(report):
    lines = standing(a=-5, b=5)
    assert report("settle", *lines) == ["a b 5.00"]
    assert report("settle", *lines, *proxies("a b")) == []


@pytest.mark.functionality("Proxies")
def test_chains_use_the_final_proxies(report):
    lines = [*standing(a=-1, b=-2, c=3), *proxies("a b", "b bo", "b cy"), "2024-02-02 leave cy"]
    assert report("settle", *lines) == ["cy c 3.00"]


@pytest.mark.functionality("Proxies")
def test_a_proxy_can_be_withdrawn(report):
    assert report("settle", *standing(a=-1, b=-2, c=3), *proxies("a b", "a a", "b a")) == ["a c 3.00"]


@pytest.mark.functionality("The settle report")
def test_options_apply(report):
    lines = ["2024-01-01 rate EUR USD 2", *standing(a=-1, b=1), *proxies("a cy")]
    assert report("settle --in USD --until 2024-02-29", *lines) == ["a b 2.00"]


@pytest.mark.functionality("Proxies")
def test_a_group_of_two(run, tmp_path):
    (tmp_path / "pair.txt").write_text(
        "2024-03-01 join a b\n2024-03-01 pay a b 2\n2024-03-02 proxy a b\n2024-03-03 proxy a a"
    )
    result = run("settle", "pair.txt")
    assert (result.code, result.out.splitlines()) == (0, ["b a 2.00"])


@pytest.mark.error("Proxies")
def test_circle(rejected):
    rejected(4, *proxies("ana bo", "bo cy", "cy ana", "ana ana"))


@pytest.mark.error("Proxies")
def test_stranger(rejected):
    rejected(3, *proxies("ana bo", "bo di"))


@pytest.mark.regression("JSON Lines", spec=4)
def test_proxies_in_json(report):
    lines = [
        '{"date": "2024-03-01", "kind": "proxy", "from": "bo", "to": "cy"}',
        '{"date": "2024-03-02", "kind": "pay", "from": "ana", "to": "bo", "amount": 2}',
    ]
    assert report("settle", *lines, file="trip.jsonl") == ["cy ana 2.00"]


@pytest.mark.regression("Reports", spec=1)
def test_balances_ignore_proxies(report):
    assert report("balances", "2024-02-01 pay ana bo 2", *proxies("bo cy")) == [
        "ana 2.00",
        "bo -2.00",
        "cy 0.00",
    ]


@pytest.mark.regression("Errors", spec=1)
def test_a_bad_proxy_leaves_the_earlier_one(judged):
    verdicts = [
        ("good", "ana bo"),
        ("good", "cy ana"),
        ("rule", "ana cy"),
        ("rule", "ana di"),
        ("rule", "di di"),
        ("rule", "bo cy"),
        ("form", "ana all"),
        ("form", "ana"),
        ("good", "ana ana"),
        ("good", "bo cy"),
    ]
    judged(*(f"{verdict} 2024-03-01 proxy {pair}" for verdict, pair in verdicts), "good 2024-03-02 join di")


@pytest.mark.regression("Corrections", spec=2)
def test_proxies_outlast_corrections_and_confirmations(report):
    lines = [
        "2024-02-01 expense a ana 4 for bo",
        *proxies("bo cy"),
        "2024-03-02 correct a bo 6 for ana",
        "2024-03-02 confirm bo 6",
        "2024-03-03 leave bo",
        "2024-03-04 join bo",
    ]
    assert report("settle", *lines) == ["ana cy 6.00"]
