# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


def away(*times):
    return {"away": [{"from": start, "to": end} for start, end in zip(times[::2], times[1::2], strict=True)]}


@pytest.mark.core("Cover")
def test_shift_is_taken_back(timeline, plan):
    assert timeline(plan({}, ann=away("1/06", "1/12")), "1/00", "2/00") == "1/00 ann, 1/06 bob, 1/12 ann"


@pytest.mark.core("Cover")
def test_turns_are_unchanged(timeline, plan):
    assert timeline(plan({}, cy=away("3/00", "4/00")), "2/00", "6/00") == "2/00 bob, 3/00 ann, 5/00 bob"


@pytest.mark.functionality("Cover")
def test_cover_for_the_cover(timeline, plan):
    made = plan({}, ann=away("1/02", "2/00"), bob=away("1/04", "2/00"), cy=away("1/06", "1/08"))
    assert timeline(made, "1/00", "2/00") == "1/00 ann, 1/02 bob, 1/04 cy, 1/06 -, 1/08 cy"


@pytest.mark.functionality("Cover")
def test_lineup_starts_at_the_position(ask, plan):
    made = plan({"members": ["ann", "bob", "ann", "cy"]}, ann=away("1/00", "9/00"))
    assert ask(made, "who", "1/00", "3/00") == ["1/00 bob l0", "3/00 cy l0"]


@pytest.mark.core("Absences")
def test_weekly_time_off(timeline, plan):
    made = plan({"members": ["ann"]}, ann={"off": [{"days": ["sun"], "from": "18:00", "to": "18:00"}]})
    assert timeline(made, "1/00", "9/00") == "1/00 -, 1/18 ann, 7/18 -, 8/18 ann"


@pytest.mark.functionality("Absences")
def test_overlapping_absences(timeline, plan):
    ann = {**away("1/05", "1/06", "1/02", "1/10"), "off": [{"from": "10:00", "to": "11:00"}]}
    assert (
        timeline(plan({"members": ["ann"]}, ann=ann, bob=away()), "1/00", "2/00")
        == "1/00 ann, 1/02 -, 1/11 ann"
    )


@pytest.mark.core("Falling through")
def test_absent_override(ask, plan):
    overrides = [{"person": name, "from": "1/00", "to": "2/00"} for name in ("bob", "cy")]
    made = plan({}, overrides=overrides, cy=away("1/01", "1/03"), bob=away("1/02", "1/04"))
    out = ask(made, "who", "1/00", "1/01", "1/02", "1/03")
    assert out == ["1/00 cy override", "1/01 bob override", "1/02 ann l0", "1/03 cy override"]


@pytest.mark.functionality("Falling through")
def test_cover_comes_before_lower_layers(ask, plan):
    made = plan({}, {"members": ["cy", "bob"]}, cy=away("1/00", "2/00"), bob=away("1/12", "2/00"))
    assert ask(made, "who", "1/00", "1/12") == ["1/00 bob l1", "1/12 ann l0"]


@pytest.mark.core("The escalate command")
def test_chain(ask, plan):
    out = ask(plan({"start": "2/00"}, bob=away("4/00", "5/00")), "escalate", "3/00", "1/00", "4/00")
    assert out == ["3/00 bob cy ann", "1/00 -", "4/00 cy ann"]


@pytest.mark.functionality("The escalate command")
def test_chain_across_sources(ask, plan):
    evening = {"members": ["cy", "cy"], "windows": [{"from": "18:00", "to": "00:00"}]}
    made = plan({}, evening, overrides=[{"person": "bob", "from": "1/00", "to": "2/00"}])
    assert ask(made, "escalate", "1/17", "1/18") == ["1/17 bob ann cy", "1/18 bob cy ann"]


@pytest.mark.core("The totals command")
def test_totals(ask, plan):
    assert ask(plan({"members": ["ann", "cy"]}), "totals", "2/00", "4/12") == [
        "cy 2160 2",
        "ann 1440 1",
        "bob 0 0",
    ]


@pytest.mark.functionality("The totals command")
def test_running_stretch_is_not_counted(ask, plan):
    made = plan({"end": "3/00"}, overrides=[{"person": "ann", "from": "2/00", "to": "2/12"}])
    assert ask(made, "totals", "2/00", "5/00") == ["ann 720 0", "bob 720 1", "cy 0 0"]


@pytest.mark.functionality("The totals command")
def test_ties_in_code_point_order(ask):
    made = {"people": {"b": {}, "a": {}, "Z": {}}, "layers": []}
    assert ask(made, "totals", "1/00", "2/00") == ["Z 0 0", "a 0 0", "b 0 0"]


@pytest.mark.regression("Windows", spec=1)
def test_shift_with_everyone_absent_uses_a_turn(timeline, plan):
    gone = away("1/00", "2/00")
    assert timeline(plan({}, ann=gone, bob=gone, cy=gone), "1/00", "3/00") == "1/00 -, 2/00 bob"


@pytest.mark.error("Absences")
@pytest.mark.parametrize(
    "person, path",
    [
        (away("2/00", "1/00"), "away[0].to"),
        ({"off": []}, "off"),
        ({"off": [{"from": "24:00", "to": "01:00"}]}, "off[0].from"),
        ({"off": [{"days": ["Mon"], "from": "00:00", "to": "01:00"}]}, "off[0].days[0]"),
    ],
    ids=["backwards", "empty", "clock", "day"],
)
def test_bad_absence(refuse, plan, person, path):
    refuse(plan({}, ann=person), f"people.ann.{path}")


@pytest.mark.error("The totals command")
def test_backwards_period(refuse, plan):
    refuse(plan({}), args=("totals", "2/00", "1/00"))


@pytest.mark.core("Mentors")
def test_absent_while_all_mentors_are(timeline, plan):
    made = plan(
        {"members": ["ann"]},
        overrides=[{"person": "ann", "from": "1/05", "to": "1/09"}],
        ann={"mentors": ["bob", "cy"]},
        bob=away("1/02", "1/06"),
        cy={"off": [{"from": "04:00", "to": "08:00"}]},
    )
    assert timeline(made, "1/00", "3/00") == "1/00 ann, 1/04 -, 1/06 ann"


@pytest.mark.functionality("Mentors")
def test_circle_of_mentors(timeline, plan):
    cy = {"mentors": ["ann"], **away("1/02", "1/03")}
    made = plan({}, ann={"mentors": ["bob"]}, bob={"mentors": ["cy"]}, cy=cy)
    assert timeline(made, "1/00", "3/00") == "1/00 ann, 1/02 -, 1/03 ann, 2/00 bob"


@pytest.mark.functionality("The escalate command")
def test_chain_loses_those_left_without_a_mentor(ask, plan):
    made = plan({}, bob={"mentors": ["ann"]}, cy={"mentors": ["bob", "cy"]})
    assert ask(made, "escalate", "1/00", "2/00", "3/00") == ["1/00 ann cy", "2/00 bob cy ann", "3/00 cy ann"]


@pytest.mark.core("Quorum")
def test_quorum_counts_different_people(ask, plan):
    top = {"members": ["cy", "bob", "cy"], "quorum": 2}
    made = plan({"quorum": 1}, top, {"quorum": 4}, bob=away("1/06", "2/00"))
    assert ask(made, "who", "1/05", "1/06", "2/00") == ["1/05 cy l1", "1/06 ann l0", "2/00 bob l1"]


@pytest.mark.functionality("Quorum")
def test_chain_leaves_a_layer_without_its_quorum(ask, plan):
    lower = {"members": ["cy", "bob"], "start": "4/00", "shift": "1w"}
    made = plan(lower, {"quorum": 2}, cy={"mentors": ["ann"]})
    out = ask(made, "escalate", "1/00", "2/00", "3/00", "4/00", "6/00")
    assert out == ["1/00 ann", "2/00 bob cy", "3/00 cy ann", "4/00 ann bob", "6/00 cy ann bob"]


@pytest.mark.functionality("Quorum")
def test_quorum_of_a_swapped_lineup(ask, plan):
    layer = {
        "quorum": 2,
        "rosters": [{"from": "3/00", "members": ["bob", "cy"]}],
        "swaps": [{"give": "1/00", "take": "3/00"}],
    }
    made = plan(layer, bob=away("1/12", "2/00", "3/12", "5/00"))
    out = ask(made, "escalate", "1/00", "1/12", "2/00", "3/00", "3/12", "4/00")
    assert out == ["1/00 cy", "1/12 -", "2/00 bob cy", "3/00 ann bob", "3/12 ann", "4/00 -"]


@pytest.mark.regression("Rosters", spec=1)
def test_absence_does_not_affect_the_turn_that_carries_over(ask, plan):
    layer = {"rosters": [{"from": "2/00", "members": ["cy", "bob", "ann", "bob"]}]}
    out = ask(plan(layer, bob=away("1/00", "3/00")), "escalate", "2/00", "3/00", "4/00", "5/00")
    assert out == ["2/00 ann cy", "3/00 ann bob cy", "4/00 bob cy ann", "5/00 cy bob ann"]


@pytest.mark.functionality("The totals command")
def test_stretch_from_before_every_layer(ask, plan):
    made = plan({"start": "3/00"}, overrides=[{"person": "ann", "from": "1/00", "to": "3/00"}])
    assert ask(made, "totals", "1/00:01", "4/00") == ["ann 4319 0", "bob 0 0", "cy 0 0"]


@pytest.mark.error("Mentors")
@pytest.mark.parametrize("mentors, path", [([], ""), (["bob", "dee"], "[1]")], ids=["empty", "unknown"])
def test_bad_mentors(refuse, plan, mentors, path):
    refuse(plan({}, ann={"mentors": mentors}), f"people.ann.mentors{path}")


@pytest.mark.error("Quorum")
@pytest.mark.parametrize("quorum", [0, True])
def test_bad_quorum(refuse, plan, quorum):
    refuse(plan({"quorum": quorum}), "layers[0].quorum")
