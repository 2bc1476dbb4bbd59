# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest

# On 3 April isle skips from 02:00 to 03:00. On 10 April it shows 02:00 to 03:00 twice.
ZONES = {
    "isle": {
        "offset": "+01:00",
        "changes": [{"at": "3/01", "offset": "+02:00"}, {"at": "10/01", "offset": "+01:00"}],
    },
    "west": {"offset": "-03:30", "changes": []},
    "zero": {"offset": "-00:00"},
    "far": {"offset": "+14:00"},
    "back": {"offset": "-11:00"},
}


@pytest.fixture
def isle(plan):
    return lambda **layer: plan({"zone": "isle", **layer}, zones=ZONES)


@pytest.mark.core("Wall times")
def test_skipped_and_repeated_readings(ask, isle):
    times = ["03T01:59", "03T02:30", "03T03:00", "10T02:30", "10T03:00", "10T02:30+01:00"]
    out = ask(isle(members=["ann"]), "escalate", "--zone", "isle", *(f"2030-04-{time}" for time in times))
    shown = [
        "03T01:59+01:00",
        "03T03:00+02:00",
        "03T03:00+02:00",
        "10T02:30+02:00",
        "10T03:00+01:00",
        "10T02:30+01:00",
    ]
    assert out == [f"2030-04-{time} ann" for time in shown]


@pytest.mark.core("Windows and shifts")
def test_days_follow_the_clock(timeline, isle):
    made = isle(start="2030-04-01T09:00", end="2030-04-04T12:00")
    assert timeline(made, "1/00", "5/00") == "1/00 -, 1/08 ann, 2/08 bob, 3/07 cy, 4/07 ann, 4/10 -"


@pytest.mark.core("Windows and shifts")
def test_hours_are_elapsed(timeline, isle):
    assert timeline(isle(start="2030-04-01T09:00", shift="24h"), "2/08", "4/00") == "2/08 bob, 3/08 cy"


@pytest.mark.functionality("Windows and shifts")
def test_skipped_start_keeps_its_written_time(timeline, isle):
    assert timeline(isle(start="2030-04-03T02:30"), "3/00", "5/00") == "3/00 -, 3/01 ann, 4/00:30 bob"


@pytest.mark.functionality("Windows and shifts")
def test_start_in_the_repeated_hour(timeline, isle):
    assert (
        timeline(isle(start="10/01:30", shift="1w"), "10/00", "18/00")
        == "10/00 -, 10/01:30 ann, 17/01:30 bob"
    )


@pytest.mark.functionality("Windows and shifts")
def test_start_with_another_offset(timeline, isle):
    made = isle(start="2030-04-01T00:00-03:30", shift="1w")
    assert timeline(made, "1/00", "16/00") == "1/00 -, 1/03:30 ann, 8/02:30 bob, 15/03:30 cy"


@pytest.mark.functionality("Windows and shifts")
def test_skipped_window_uses_no_turn(timeline, isle):
    made = isle(start="2030-04-02T00:00", windows=[{"from": "02:10", "to": "02:50"}])
    assert timeline(made, "2/00", "4/12") == "2/00 -, 2/01:10 ann, 2/01:50 -, 4/00:10 bob, 4/00:50 -"


@pytest.mark.functionality("Windows and shifts")
def test_window_does_not_open_twice(timeline, isle):
    made = isle(members=["ann"], windows=[{"from": "01:00", "to": "02:30"}])
    assert timeline(made, "9/22", "10/12") == "9/22 -, 9/23 ann, 10/00:30 -"


@pytest.mark.functionality("Windows and shifts")
def test_local_day_is_ahead_or_behind(timeline, plan):
    ahead = {
        "zone": "far",
        "members": ["ann"],
        "windows": [{"days": ["tue"], "from": "01:00", "to": "02:00"}],
    }
    behind = {
        "zone": "back",
        "members": ["bob"],
        "windows": [{"days": ["sat"], "from": "20:00", "to": "20:00"}],
    }
    assert timeline(plan(ahead, behind, zones=ZONES), "1/00", "1/13") == "1/00 bob, 1/07 -, 1/11 ann, 1/12 -"


@pytest.mark.core("Writing times")
def test_person_zone(timeline, plan):
    ann = {
        "zone": "west",
        "away": [{"from": "2030-04-01T01:00", "to": "1/06"}],
        "off": [{"from": "10:00", "to": "11:00"}],
    }
    made = plan({"members": ["ann"], "zone": "isle"}, ann=ann, zones=ZONES)
    assert timeline(made, "1/00", "2/00") == "1/00 ann, 1/04:30 -, 1/06 ann, 1/13:30 -, 1/14:30 ann"


@pytest.mark.functionality("Writing times")
def test_override_uses_its_person_zone(timeline, plan):
    overrides = [{"person": "bob", "from": "2030-04-01T01:00", "to": "2030-04-01T02:00"}]
    made = plan(overrides=overrides, bob={"zone": "west"}, zones=ZONES)
    assert timeline(made, "1/00", "2/00") == "1/00 -, 1/04:30 bob, 1/05:30 -"


@pytest.mark.core("The zone option")
def test_timeline_in_a_zone(ask, isle):
    out = ask(isle(shift="1w"), "timeline", "2030-04-02T00:00", "4/00", "--zone", "isle")
    assert out == ["2030-04-02T00:00+01:00 2030-04-04T02:00+02:00 ann"]


@pytest.mark.functionality("The zone option")
@pytest.mark.parametrize(
    "zone, shown",
    [("west", "2030-03-31T20:30-03:30"), ("zero", "2030-04-01T00:00+00:00")],
    ids=["west", "zero"],
)
def test_printed_offsets(ask, isle, zone, shown):
    assert ask(isle(), "who", "--zone", zone, "1/00") == [f"{shown} ann l0"]


@pytest.mark.regression("The who command", spec=1)
def test_utc_without_the_option(ask, isle):
    assert ask(isle(), "who", "2030-04-01T05:00", "2030-04-01T05:00+02:00") == ["1/05 ann l0", "1/03 ann l0"]


@pytest.mark.regression("The totals command", spec=2)
def test_totals_are_elapsed(ask, isle):
    out = ask(
        isle(start="2030-04-03T00:00"), "totals", "--zone", "isle", "2030-04-03T00:00", "2030-04-05T00:00"
    )
    assert out == ["bob 1440 1", "ann 1380 1", "cy 0 0"]


@pytest.mark.error("Writing times")
def test_period_inside_the_skipped_hour(refuse, isle):
    refuse(isle(start="2030-04-03T02:10", end="2030-04-03T02:50"), "layers[0].end")


@pytest.mark.error("Zones")
@pytest.mark.parametrize(
    "zone, path",
    [
        ({"offset": "01:00"}, "offset"),
        (
            {
                "offset": "+01:00",
                "changes": [
                    {"at": "3/01", "offset": "+02:00"},
                    {"at": "2030-04-03T01:00", "offset": "+03:00"},
                ],
            },
            "changes[1].at",
        ),
    ],
    ids=["sign", "order"],
)
def test_bad_zone(refuse, plan, zone, path):
    refuse(plan(zones={"z": zone}), f"zones.z.{path}")


@pytest.mark.error("Zones")
def test_unknown_zone(refuse, plan):
    refuse(plan(ann={"zone": "isle"}), "people.ann.zone")


@pytest.mark.error("The zone option")
def test_unknown_zone_option(refuse, isle):
    refuse(isle(), args=("who", "--zone", "east", "1/00"))


@pytest.mark.functionality("Wall times")
def test_changes_in_quick_succession(ask, plan):
    changes = [{"at": "2/00", "offset": "+03:00"}, {"at": "2030-04-02T01:00", "offset": "-00:30"}]
    made = plan(zones={"z": {"offset": "+00:00", "changes": changes}})
    times = ["02T00:00", "02T01:00", "02T03:59", "02T04:00", "02T01:00Z"]
    shown = ["02T03:00+03:00", "02T03:00+03:00", "02T03:59+03:00", "02T04:00-00:30", "02T00:30-00:30"]
    out = ask(made, "who", *(f"2030-04-{time}" for time in times), "--zone", "z")
    assert out == [f"2030-04-{time} - -" for time in shown]


@pytest.mark.functionality("Windows and shifts")
def test_skipped_day_uses_no_turn(timeline, plan):
    zones = {"z": {"offset": "-11:00", "changes": [{"at": "3/11", "offset": "+13:00"}]}}
    layer = {
        "zone": "z",
        "start": "2030-04-01T00:00",
        "rosters": [{"from": "2030-04-04T00:00", "members": ["ann", "cy"]}],
    }
    out = timeline(plan(layer, zones=zones), "1/11", "6/00")
    assert out == "1/11 ann, 2/11 bob, 3/11 cy, 4/11 ann, 5/11 cy"


@pytest.mark.core("Writing times")
def test_rosters_and_swaps_use_the_layer_zone(timeline, isle):
    made = isle(
        start="2030-04-01T09:00",
        rosters=[{"from": "2030-04-03T09:00", "members": ["bob", "ann"]}],
        swaps=[{"give": "2030-04-02T08:59", "take": "2030-04-04T09:00"}],
    )
    assert timeline(made, "1/08", "7/00") == "1/08 bob, 3/07 ann, 6/07 bob"


@pytest.mark.functionality("Windows and shifts")
def test_roster_in_the_repeated_hour(timeline, isle):
    made = isle(start="2030-04-09T02:15", rosters=[{"from": "10/01:10", "members": ["ann"]}])
    assert timeline(made, "9/01", "12/00") == "9/01 ann, 10/00:15 bob, 11/01:15 ann"


@pytest.mark.regression("Mentors", spec=2)
def test_mentor_is_off_in_their_own_zone(timeline, plan):
    bob = {"zone": "far", "off": [{"days": ["tue"], "from": "01:00", "to": "02:00"}]}
    made = plan({}, ann={"zone": "back", "mentors": ["bob"]}, bob=bob, zones=ZONES)
    assert timeline(made, "1/00", "1/12") == "1/00 ann, 1/11 cy"


@pytest.mark.error("Writing times")
def test_rosters_inside_the_skipped_hour(refuse, isle):
    rosters = [{"from": f"2030-04-03T{time}", "members": ["ann"]} for time in ("02:10", "03:00")]
    refuse(isle(rosters=rosters), "layers[0].rosters[1].from")


@pytest.mark.error("Windows and shifts")
def test_swap_after_the_window_has_closed(refuse, isle):
    swaps = [{"give": "2030-04-10T02:15", "take": "2030-04-10T02:15+01:00"}]
    refuse(isle(windows=[{"from": "01:00", "to": "02:30"}], swaps=swaps), "layers[0].swaps[0].take")


@pytest.mark.error("Zones")
def test_bad_zone_name(refuse, plan):
    refuse(plan(zones={"a b": {"offset": "+00:00"}}), "zones.a b")
