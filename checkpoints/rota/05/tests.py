# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest

FAIR = {"assign": "fair"}


def away(start, end):
    return {"away": [{"from": start, "to": end}]}


def override(person, start, end):
    return [{"person": person, "from": start, "to": end}]


@pytest.mark.core("Keeping a shift")
def test_cover_keeps_the_shift(timeline, plan):
    assert timeline(plan({}, ann=away("1/06", "1/12")), "1/00", "4/00") == "1/00 ann, 1/06 bob, 3/00 cy"


@pytest.mark.core("Keeping a shift")
def test_lineup_is_tried_from_its_beginning(timeline, plan):
    made = plan({"assign": "turns"}, ann=away("1/06", "1/12"), bob=away("1/15", "1/16"))
    assert timeline(made, "1/00", "2/00") == "1/00 ann, 1/06 bob, 1/15 ann"


@pytest.mark.functionality("Keeping a shift")
def test_keeper_outlasts_windows_and_overrides(timeline, plan):
    layer = {"shift": "1w", "windows": [{"from": "00:00", "to": "12:00"}]}
    made = plan(layer, ann=away("1/00", "1/01"), overrides=override("ann", "2/03", "2/04"))
    assert timeline(made, "1/00", "2/12") == "1/00 bob, 1/12 -, 2/00 bob, 2/03 ann, 2/04 bob"


@pytest.mark.functionality("Keeping a shift")
def test_hidden_cover_is_no_keeper(timeline, plan):
    made = plan({}, ann=away("1/01", "1/03"), overrides=override("bob", "1/01", "1/04"))
    assert timeline(made, "1/00", "2/00") == "1/00 ann, 1/01 bob, 1/04 ann"


@pytest.mark.functionality("Keeping a shift")
def test_keeper_outlasts_a_gap(timeline, plan):
    made = plan({"members": ["ann", "bob"]}, ann=away("1/00", "1/05"), bob=away("1/03", "1/05"))
    assert timeline(made, "1/00", "2/00") == "1/00 bob, 1/03 -, 1/05 bob"


@pytest.mark.functionality("Keeping a shift")
def test_limits_alternate(timeline, plan):
    made = plan({"shift": "1w"}, ann={"rest": "2h", "limit": "1d"}, bob={"rest": "2h", "limit": "10h"})
    assert timeline(made, "1/00", "4/00") == "1/00 ann, 2/00 bob, 2/10 ann, 3/10 bob, 3/20 ann"


@pytest.mark.core("Load")
def test_example(timeline, plan):
    made = plan({**FAIR, "members": ["ann", "bob"]}, ann={"share": 50}, bob={"carried": 1440})
    assert timeline(made, "1/00", "7/00") == "1/00 ann, 2/00 bob, 3/00 ann, 4/00 bob, 6/00 ann"


@pytest.mark.core("Fair layers")
def test_absent_member_catches_up(timeline, plan):
    made = plan({**FAIR, "members": ["ann", "bob"]}, ann=away("1/00", "3/00"))
    assert timeline(made, "1/00", "7/00") == "1/00 bob, 3/00 ann, 5/00 bob, 6/00 ann"


@pytest.mark.functionality("Fair layers")
def test_position_breaks_ties(ask, plan):
    made = plan({**FAIR, "members": ["cy", "ann", "cy", "bob"]}, ann={"share": 1, "carried": 0})
    assert ask(made, "escalate", "1/00") == ["1/00 cy ann bob"]


@pytest.mark.functionality("Fair layers")
def test_never_on_call_has_waited_longest(timeline, plan):
    made = plan({**FAIR, "members": ["ann", "bob"]}, bob={"carried": 1440})
    assert timeline(made, "1/00", "3/00") == "1/00 ann, 2/00 bob"


@pytest.mark.functionality("Fair layers")
def test_lineup_is_fixed_when_the_window_opens(timeline, plan):
    made = plan(
        {**FAIR, "windows": [{"from": "09:00", "to": "17:00"}]}, overrides=override("ann", "1/01", "1/02")
    )
    assert timeline(made, "1/02", "1/17") == "1/02 -, 1/09 bob"


@pytest.mark.functionality("Fair layers")
def test_lineup_is_fixed_while_hidden(timeline, plan):
    assert (
        timeline(plan(FAIR, overrides=override("ann", "1/00", "1/02")), "1/00", "3/00")
        == "1/00 ann, 2/00 bob"
    )


@pytest.mark.functionality("Load")
def test_all_sources_count(timeline, plan):
    made = plan(
        {"members": ["ann"], "end": "1/12"},
        {**FAIR, "start": "2/00"},
        overrides=override("bob", "1/12", "1/13"),
    )
    assert timeline(made, "2/00", "5/00") == "2/00 cy, 3/00 bob, 4/00 ann"


@pytest.mark.functionality("Load")
def test_loads_are_exact(ask, plan):
    made = plan(
        FAIR, ann={"carried": 10**17 + 1}, bob={"carried": 10**17}, cy={"carried": 10**15, "share": 1}
    )
    assert ask(made, "escalate", "1/00") == ["1/00 bob cy ann"]


@pytest.mark.functionality("Escalation")
def test_chain_starts_with_the_keeper(ask, plan):
    made = plan({}, ann=away("1/00", "1/01"), bob=away("1/00", "1/01"))
    assert ask(made, "escalate", "1/05", "2/00") == ["1/05 cy ann bob", "2/00 bob cy ann"]


@pytest.mark.regression("The totals command", spec=2)
def test_carried_is_not_in_totals(ask, plan):
    assert ask(plan(FAIR, ann={"carried": 60}), "totals", "1/00", "2/00") == [
        "bob 1440 1",
        "ann 0 0",
        "cy 0 0",
    ]


@pytest.mark.error("Load")
@pytest.mark.parametrize("key, value", [("share", 0), ("share", True), ("carried", -1)])
def test_bad_number(refuse, plan, key, value):
    refuse(plan({}, ann={key: value}), f"people.ann.{key}")


@pytest.mark.error("Fair layers")
def test_bad_assign(refuse, plan):
    refuse(plan({"assign": "random"}), "layers[0].assign")


@pytest.mark.functionality("Load")
def test_default_share(ask, plan):
    people = {"ann": {"carried": 100}, "bob": {"carried": 1, "share": 1}, "cy": {"carried": 7, "share": 7}}
    assert ask(plan({**FAIR, "members": ["bob", "ann", "cy"]}, **people), "escalate", "1/00") == [
        "1/00 bob ann cy"
    ]


@pytest.mark.regression("Rosters", spec=1)
def test_fair_layer_follows_its_rosters(timeline, plan):
    rosters = [{"from": "2/00", "members": ["cy", "bob", "ann"]}, {"from": "3/01", "members": ["cy", "ann"]}]
    made = plan({**FAIR, "windows": [{"from": "09:00", "to": "00:00"}], "rosters": rosters})
    out = timeline(made, "2/09", "6/00")
    assert out == "2/09 cy, 3/00 -, 3/09 bob, 4/00 -, 4/09 ann, 5/00 -, 5/09 cy"


@pytest.mark.regression("Mentors", spec=2)
def test_keeper_loses_the_shift_with_their_mentor(timeline, plan):
    made = plan({}, ann=away("1/00", "1/02"), bob={"mentors": ["cy"]}, cy=away("1/04", "1/05"))
    assert timeline(made, "1/00", "2/00") == "1/00 bob, 1/04 ann"


@pytest.mark.regression("Quorum", spec=2)
def test_keeper_counts_once_and_outlasts_a_lost_quorum(timeline, plan):
    ann = {"away": [{"from": "1/00", "to": "1/01"}, {"from": "1/04", "to": "1/06"}]}
    made = plan({"quorum": 2}, ann=ann, cy=away("1/03", "1/08"))
    assert timeline(made, "1/00", "2/00") == "1/00 bob, 1/04 -, 1/06 bob"


@pytest.mark.regression("Effect on layers", spec=4)
def test_offer_that_a_new_rest_undoes_makes_no_keeper(timeline, plan):
    lower = {"members": ["cy"], "end": "1/02"}
    top = {"start": "1/02", "quorum": 2}
    made = plan(lower, top, ann=away("1/00", "1/03"), cy={"rest": "4h"})
    assert timeline(made, "1/00", "1/12") == "1/00 cy, 1/02 -, 1/03 ann"


@pytest.mark.error("Fair layers")
def test_fair_layer_has_no_swaps(refuse, plan):
    refuse(plan({**FAIR, "swaps": [{"give": "1/00", "take": "2/00"}]}), "layers[0].swaps")
