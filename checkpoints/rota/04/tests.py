# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest

PAIR = {"members": ["ann", "bob"], "shift": "1w"}
SOLO = {"members": ["ann"]}


def override(person, start, end):
    return [{"person": person, "from": start, "to": end}]


@pytest.mark.core("Effect on layers")
def test_example(timeline, plan):
    made = plan(PAIR, ann={"rest": "8h", "limit": "1d"})
    assert timeline(made, "1/00", "4/00") == "1/00 ann, 2/00 bob, 2/08 ann, 3/08 bob, 3/16 ann"


@pytest.mark.core("Rest")
def test_rest_after_a_shift(ask, plan):
    made = plan({"members": ["ann", "bob"], "shift": "4h"}, ann={"rest": "241m"})
    assert ask(made, "who", "1/03", "1/08") == ["1/03 ann l0", "1/08 bob l0"]


@pytest.mark.functionality("Rest")
def test_rest_that_ends_at_the_handover(timeline, plan):
    made = plan({"members": ["ann", "bob"], "shift": "4h"}, ann={"rest": "4h"})
    assert timeline(made, "1/00", "1/12") == "1/00 ann, 1/04 bob, 1/08 ann"


@pytest.mark.functionality("Rest")
def test_interruption_starts_a_rest(timeline, plan):
    made = plan(SOLO, ann={"rest": "3h"}, overrides=override("bob", "1/02", "1/03"))
    assert timeline(made, "1/00", "2/00") == "1/00 ann, 1/02 bob, 1/03 -, 1/05 ann"


@pytest.mark.functionality("Rest")
def test_absence_and_closed_window_start_a_rest(timeline, plan):
    ann = {"rest": "2h", "away": [{"from": "1/02", "to": "1/03"}]}
    made = plan({**SOLO, "windows": [{"from": "11:00", "to": "10:00"}]}, ann=ann)
    assert timeline(made, "1/00", "2/00") == "1/00 ann, 1/02 -, 1/04 ann, 1/10 -, 1/12 ann"


@pytest.mark.core("Limit")
def test_stretch_runs_across_sources(timeline, plan):
    layers = {**SOLO, "shift": "1h"}, {**SOLO, "start": "1/02", "end": "1/03"}
    made = plan(*layers, ann={"rest": "1h", "limit": "5h"})
    assert timeline(made, "1/00", "1/12") == "1/00 ann, 1/05 -, 1/06 ann, 1/11 -"


@pytest.mark.functionality("Limit")
def test_hidden_time_does_not_count(timeline, plan):
    made = plan(SOLO, ann={"rest": "9h", "limit": "5h"}, overrides=override("bob", "1/00", "1/04"))
    assert timeline(made, "1/00", "1/12") == "1/00 bob, 1/04 ann, 1/09 -"


@pytest.mark.functionality("Limit")
def test_days_are_elapsed(timeline, plan):
    zones = {"z": {"offset": "+00:00", "changes": [{"at": "1/05", "offset": "+01:00"}]}}
    made = plan(SOLO, ann={"zone": "z", "rest": "1d", "limit": "1d"}, zones=zones)
    assert timeline(made, "1/00", "4/00") == "1/00 ann, 2/00 -, 3/00 ann"


@pytest.mark.core("Effect on overrides")
def test_override_runs_past_the_limit(timeline, plan):
    made = plan(SOLO, ann={"rest": "2h", "limit": "3h"}, overrides=override("ann", "1/02", "1/05"))
    assert timeline(made, "1/00", "1/09") == "1/00 ann, 1/05 -, 1/07 ann"


@pytest.mark.functionality("Effect on overrides")
def test_override_cuts_a_rest_short(timeline, plan):
    made = plan(SOLO, ann={"rest": "10h", "limit": "3h"}, overrides=override("ann", "1/04", "1/05"))
    assert timeline(made, "1/00", "1/18") == "1/00 ann, 1/03 -, 1/04 ann, 1/07 -, 1/17 ann"


@pytest.mark.functionality("History")
def test_long_history(ask, plan):
    made = plan(SOLO, ann={"rest": "7h", "limit": "10h"})
    # 1,700 days are a whole number of 17-hour cycles.
    out = ask(made, "timeline", "2034-11-26T01:00Z", "2034-11-26T12:00Z")
    assert out == ["2034-11-26T01:00Z 2034-11-26T10:00Z ann", "2034-11-26T10:00Z 2034-11-26T12:00Z -"]


@pytest.mark.functionality("History")
def test_chain_leaves_out_the_resting(ask, plan):
    out = ask(plan({}, ann={"rest": "2h"}), "escalate", "2/00", "2/00:01", "2/02")
    assert out == ["2/00 bob cy ann", "2/00:01 bob cy", "2/02 bob cy ann"]


@pytest.mark.functionality("History")
def test_chain_has_a_resting_override(ask, plan):
    overrides = override("ann", "2/01", "2/02") + override("cy", "2/01", "2/02")
    assert ask(plan({}, ann={"rest": "5h"}, overrides=overrides), "escalate", "2/01") == ["2/01 cy ann bob"]


@pytest.mark.core("The status command")
def test_status(ask, plan):
    made = plan({}, ann={"rest": "8h"}, cy={"away": [{"from": "2/08", "to": "2/09"}]})
    assert ask(made, "status", "2/08", "2/00") == [
        "2/08 ann free",
        "2/08 bob on 2/00",
        "2/08 cy absent",
        "2/00 ann resting 2/08",
        "2/00 bob on 2/00",
        "2/00 cy free",
    ]


@pytest.mark.functionality("The status command")
def test_status_in_a_zone(ask, plan):
    ann = {"rest": "1w", "away": [{"from": "3/00", "to": "4/00"}]}
    made = plan({}, ann=ann, bob={"rest": "1h"}, zones={"z": {"offset": "+01:00"}})
    now = "2030-04-03T01:00+01:00"
    out = ask(made, "status", "--zone", "z", "3/00")
    assert out == [f"{now} ann absent", f"{now} bob resting 2030-04-03T02:00+01:00", f"{now} cy on {now}"]


@pytest.mark.regression("The totals command", spec=2)
def test_totals_follow_the_rules(ask, plan):
    out = ask(plan(SOLO, ann={"rest": "2h", "limit": "4h"}), "totals", "1/01", "2/00")
    assert out == ["ann 900 3", "bob 0 0", "cy 0 0"]


@pytest.mark.error("Limit")
@pytest.mark.parametrize("person", [{"limit": "1h"}, {"rest": "0m"}], ids=["missing", "zero"])
def test_bad_rest(refuse, plan, person):
    refuse(plan({}, ann=person), "people.ann.rest")


@pytest.mark.functionality("Effect on layers")
def test_rest_that_begins_breaks_the_quorum(timeline, ask, plan):
    lower = {"members": ["ann", "cy"], "shift": "1w"}
    made = plan(lower, {"members": ["ann", "bob"], "quorum": 2}, ann={"rest": "8h"})
    assert timeline(made, "1/00", "4/00") == "1/00 ann, 2/00 cy, 2/08 bob, 3/00 ann"
    assert ask(made, "escalate", "2/00", "2/07") == ["2/00 cy", "2/07 cy"]


@pytest.mark.functionality("History")
def test_chain_decides_the_moment_anew(ask, plan):
    made = plan({"quorum": 2}, ann={"rest": "8h"})
    # Without bob, cy would end ann's stretch and then be left alone.
    assert ask(made, "escalate", "1/12", "2/00", "2/08") == ["1/12 ann bob", "2/00 bob", "2/08 bob cy"]


@pytest.mark.functionality("Effect on layers")
def test_spent_person_is_missing_from_the_quorum(timeline, plan):
    made = plan({**PAIR, "quorum": 2}, ann={"rest": "2h", "limit": "4h"})
    assert timeline(made, "1/00", "1/11") == "1/00 ann, 1/04 -, 1/06 ann, 1/10 -"


@pytest.mark.regression("Mentors", spec=2)
def test_only_an_absent_mentor_matters(ask, plan):
    bob = {"mentors": ["ann"], "away": [{"from": "2/04", "to": "2/05"}]}
    made = plan({}, ann={"rest": "8h"}, bob=bob, cy={"mentors": ["bob"], "rest": "1h"})
    assert ask(made, "status", "2/03", "2/04", "3/00") == [
        "2/03 ann resting 2/08",
        "2/03 bob on 2/00",
        "2/03 cy free",
        "2/04 ann resting 2/08",
        "2/04 bob absent",
        "2/04 cy absent",
        "3/00 ann free",
        "3/00 bob free",
        "3/00 cy on 3/00",
    ]


@pytest.mark.functionality("The status command")
def test_status_before_the_plan(ask, plan):
    made = plan({"start": "9/00"}, ann={"rest": "1w"}, bob={"off": [{"from": "23:00", "to": "01:00"}]})
    assert ask(made, "status", "1/00") == ["1/00 ann free", "1/00 bob absent", "1/00 cy free"]


@pytest.mark.regression("Swaps", spec=1)
def test_swapped_shift_lengthens_a_stretch(timeline, plan):
    made = plan({"swaps": [{"give": "2/00", "take": "28/00"}]}, ann={"rest": "1d", "limit": "30h"})
    assert timeline(made, "1/00", "5/00") == "1/00 ann, 2/06 bob, 3/00 cy, 4/00 ann"
