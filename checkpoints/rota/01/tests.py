# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest

WORKDAYS = [{"days": ["mon", "tue", "wed", "thu", "fri"], "from": "09:00", "to": "17:00"}]


def roster(start, *members):
    return {"from": start, "members": list(members)}


def swap(give, take):
    return {"give": give, "take": take}


@pytest.mark.core("The timeline command")
def test_example(ask, plan):
    nights = {
        "members": ["cy"],
        "start": "1/12",
        "windows": [{"days": ["mon"], "from": "22:00", "to": "06:00"}],
    }
    out = ask(plan({"start": "1/09", "shift": "1w"}, nights), "timeline", "1/00", "2/12")
    assert out == ["1/00 1/09 -", "1/09 1/22 ann", "1/22 2/06 cy", "2/06 2/12 ann"]


@pytest.mark.core("Layers")
def test_turns_and_end(timeline, plan):
    layer = {"members": ["ann", "bob", "ann"], "shift": "90m", "end": "1/07"}
    assert timeline(plan(layer), "1/00:01", "2/00") == "1/00:01 ann, 1/01:30 bob, 1/03 ann, 1/06 bob, 1/07 -"


@pytest.mark.core("The who command")
def test_who(ask, plan):
    made = plan({"shift": "1w", "start": "1/01"}, overrides=[{"person": "cy", "from": "2/00", "to": "2/01"}])
    out = ask(made, "who", "8/01", "1/00:59", "2/00", "2/01", "8/00:59", "2/00")
    assert out == [
        "8/01 bob l0",
        "1/00:59 - -",
        "2/00 cy override",
        "2/01 ann l0",
        "8/00:59 ann l0",
        "2/00 cy override",
    ]


@pytest.mark.core("Windows")
def test_weekend_uses_no_turn(ask, plan):
    out = ask(plan({"windows": WORKDAYS}), "who", "5/09", "6/09", "8/09", "8/17")
    assert out == ["5/09 bob l0", "6/09 - -", "8/09 cy l0", "8/17 - -"]


@pytest.mark.functionality("Windows")
def test_window_that_only_touches_a_shift(timeline, plan):
    layer = {"shift": "8h", "windows": [{"from": "08:00", "to": "16:00"}]}
    assert timeline(plan(layer), "2/00", "3/12") == "2/00 -, 2/08 bob, 2/16 -, 3/08 cy"


@pytest.mark.functionality("Windows")
def test_window_opened_before_the_layer_started(timeline, plan):
    windows = [
        {"days": ["sun"], "from": "07:00", "to": "07:00"},
        {"days": ["mon"], "from": "02:00", "to": "03:00"},
    ]
    assert (
        timeline(plan({"windows": windows}), "1/00", "9/00") == "1/00 ann, 1/07 -, 7/07 bob, 8/00 cy, 8/07 -"
    )


@pytest.mark.functionality("Windows")
def test_hidden_shift_uses_a_turn(timeline, plan):
    made = plan({}, {"members": ["ann"], "start": "2/00", "end": "3/00"})
    assert timeline(made, "1/00", "4/00") == "1/00 ann, 3/00 cy"


@pytest.mark.core("Who is on call")
def test_last_override_wins(timeline, plan):
    overrides = [
        {"person": "ann", "from": "1/03", "to": "1/05"},
        {"person": "bob", "from": "1/01", "to": "1/04"},
        {"person": "cy", "from": "1/02", "to": "1/03"},
    ]
    assert (
        timeline(plan(overrides=overrides), "1/00", "1/06")
        == "1/00 -, 1/01 bob, 1/02 cy, 1/03 bob, 1/04 ann, 1/05 -"
    )


@pytest.mark.functionality("Who is on call")
def test_years_later(ask, plan):
    out = ask(plan({"shift": "1h", "windows": WORKDAYS}), "who", "2035-03-26T10:00Z")
    assert out == [f"2035-03-26T10:00Z {['ann', 'bob', 'cy'][(260 * 40 + 1) % 3]} l0"]


@pytest.mark.functionality("Who is on call")
def test_before_the_plan(timeline, plan):
    assert timeline(plan({"start": "9/00"}), "1/00", "2/00") == "1/00 -"


@pytest.mark.error("Errors")
@pytest.mark.parametrize(
    "layer, path",
    [
        ({"members": ["ann", "dee"]}, "members[1]"),
        ({"members": []}, "members"),
        ({"shift": "0h"}, "shift"),
        ({"shift": 5}, "shift"),
        ({"start": "2030-02-30T00:00Z"}, "start"),
        ({"end": "1/00"}, "end"),
        ({"name": "l0"}, "name"),
        ({"name": "override"}, "name"),
        ({"colour": "red"}, "colour"),
        ({"windows": [{"from": "09:00"}]}, "windows[0].to"),
    ],
    ids=["person", "empty", "zero", "type", "date", "period", "twice", "reserved", "unknown", "missing"],
)
def test_bad_layer(refuse, plan, layer, path):
    refuse(plan({}, layer), f"layers[1].{path}")


@pytest.mark.error("Errors")
@pytest.mark.parametrize(
    "text, path",
    [("{", "plan"), ("[]", "plan"), ('{"people": {"a-b": {}}, "layers": []}', "people.a-b")],
    ids=["syntax", "list", "name"],
)
def test_bad_plan(refuse, text, path):
    refuse(text, path)


@pytest.mark.error("Errors")
@pytest.mark.parametrize(
    "args",
    [
        ("timeline", "1/00", "1/00"),
        ("timeline", "1/00"),
        ("who", "2030-4-1T00:00Z"),
        ("when", "1/00"),
        ("who",),
        ("timeline", "1/00", "2/00", "3/00"),
    ],
    ids=["empty", "one-time", "time", "command", "no-time", "three-times"],
)
def test_bad_command_line(refuse, plan, args):
    refuse(plan({}), args=args)


@pytest.mark.functionality("Windows")
def test_layer_ends_while_its_window_is_open(timeline, plan):
    assert timeline(plan({"windows": WORKDAYS, "end": "2/12"}), "2/00", "3/12") == "2/00 -, 2/09 bob, 2/12 -"


@pytest.mark.core("Rosters")
def test_turn_carries_over(timeline, plan):
    layer = {"rosters": [roster("2/00", "ann", "cy"), roster("4/00:01", "cy", "bob", "ann")], "swaps": []}
    assert (
        timeline(plan(layer), "1/00", "8/00")
        == "1/00 ann, 2/00 cy, 3/00 ann, 4/00 cy, 5/00 ann, 6/00 cy, 7/00 bob"
    )


@pytest.mark.functionality("Rosters")
def test_each_roster_follows_the_one_before(timeline, plan):
    rosters = [
        roster("1/00:01", "ann", "cy"),
        roster("1/00:02", "bob", "ann"),
        roster("3/01", "cy"),
        roster("4/01", "bob", "ann"),
        roster("6/01", "ann", "bob", "cy", "bob"),
        roster("8/01", "cy", "ann"),
    ]
    out = timeline(plan({"rosters": rosters}), "1/00", "11/00")
    assert out == "1/00 ann, 3/00 bob, 4/00 cy, 5/00 bob, 6/00 ann, 7/00 bob, 8/00 cy, 9/00 ann, 10/00 cy"


@pytest.mark.functionality("Rosters")
def test_rosters_and_windows(ask, plan):
    rosters = [roster("2/05", "cy", "ann"), roster("6/00", "bob", "cy"), roster("6/12", "ann", "bob", "cy")]
    out = ask(
        plan({"windows": WORKDAYS, "rosters": rosters}), "who", "2/09", "3/09", "4/09", "5/09", "8/09", "9/09"
    )
    assert [line.split()[1] for line in out] == ["bob", "cy", "ann", "cy", "cy", "ann"]


@pytest.mark.core("Swaps")
def test_swaps_apply_in_order(timeline, plan):
    swaps = [swap("1/00", "2/23:59"), swap("3/12", "2/00"), swap("5/01", "5/05")]
    out = timeline(plan({"swaps": swaps, "rosters": []}), "1/00", "7/00")
    assert out == "1/00 bob, 2/00 cy, 3/00 ann, 5/00 bob, 6/00 cy"


@pytest.mark.functionality("Swaps")
def test_swap_does_not_change_the_turn_that_carries_over(timeline, plan):
    layer = {"rosters": [roster("2/00", "cy", "bob")], "swaps": [swap("1/12", "3/00"), swap("2/00", "21/00")]}
    assert timeline(plan(layer), "1/00", "6/00") == "1/00 cy, 3/00 ann, 4/00 bob, 5/00 cy"


@pytest.mark.functionality("Swaps")
def test_swap_with_a_shift_years_ahead(ask, plan):
    layer = {"shift": "12h", "windows": WORKDAYS, "swaps": [swap("2035-03-26T16:59Z", "1/12")]}
    # 260 weeks of ten turns each come first, so that Monday's second shift is turn 2601.
    assert ask(plan(layer), "who", "1/11", "1/12", "2/09") == ["1/11 ann l0", "1/12 ann l0", "2/09 cy l0"]


@pytest.mark.error("Rosters")
@pytest.mark.parametrize(
    "rosters, path",
    [
        ([roster("1/00", "ann")], "[0].from"),
        ([roster("8/00", "ann"), roster("8/00", "bob")], "[1].from"),
        ([roster("8/00")], "[0].members"),
    ],
    ids=["at-start", "order", "empty"],
)
def test_bad_roster(refuse, plan, rosters, path):
    refuse(plan({"rosters": rosters}), f"layers[0].rosters{path}")


@pytest.mark.error("Swaps")
@pytest.mark.parametrize(
    "bad, key",
    [(swap("1/09", "2/09"), "give"), (swap("2/09", "8/17"), "take"), (swap("16/12", "2/09"), "give")],
    ids=["before-start", "closed", "at-end"],
)
def test_swap_while_inactive(refuse, plan, bad, key):
    layer = {"start": "1/10", "end": "16/12", "windows": WORKDAYS, "swaps": [swap("1/10", "16/11:59"), bad]}
    refuse(plan(layer), f"layers[0].swaps[1].{key}")


@pytest.mark.error("Errors")
def test_key_written_twice(refuse):
    refuse('{"people": {"ann": {}, "bob": {}, "ann": {}}, "layers": []}', "people.ann")


@pytest.mark.error("Errors")
def test_missing_plan(run):
    result = run("who", "none.json", "2030-04-01T00:00Z")
    assert (result.code, result.out, result.err[:12]) == (1, "", "error: plan:")
