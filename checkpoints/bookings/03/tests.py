# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import random

import pytest

DAILY = {"unit": "day", "count": 3}


def column(reply, key):
    return [item[key] for item in reply.body["occurrences"]]


def exception(api, number, **body):
    return api("PUT", f"/bookings/1/exceptions/{number}", body)


@pytest.mark.core("Repeating")
def test_weekly(api):
    reply = api.book("a", 9, 10, repeat={"unit": "week", "every": 2, "count": 3})
    assert column(reply, "start") == [api.time(9), api.time("15/9"), api.time("29/9")]
    assert column(reply, "end") == [api.time(10), api.time("15/10"), api.time("29/10")]


@pytest.mark.functionality("Repeating")
def test_monthly_passes_over_short_months(api):
    body = {"room": "a", "people": 1, "start": "2030-10-31T23:00", "end": "2030-11-01T01:00"}
    reply = api("POST", "/bookings", {**body, "repeat": {"unit": "month", "count": 4}})
    assert column(reply, "end") == [
        f"{month}-01T01:00" for month in ("2030-11", "2031-01", "2031-02", "2031-04")
    ]
    assert (column(reply, "number"), reply.body["repeat"]["every"]) == ([1, 2, 3, 4], 1)


@pytest.mark.functionality("Repeating")
def test_leap_days(api):
    body = {"room": "a", "people": 1, "start": "2096-02-29T09:00", "end": "2096-02-29T10:00"}
    reply = api("POST", "/bookings", {**body, "repeat": {"unit": "month", "every": 12, "count": 100}})
    assert (column(reply, "start")[1], len(column(reply, "start"))) == ("2104-02-29T09:00", 100)


@pytest.mark.core("What a booking shows")
def test_single_booking(api):
    reply = api.book("a", 9, 10)
    assert reply.pick("repeat", "exceptions") == (201, None, {})
    assert [column(reply, key) for key in ("number", "room", "people")] == [[1], ["a"], [2]]
    assert exception(api, 2, people=1).status == 404


@pytest.mark.core("Exceptions")
def test_cancel_move_and_restore(api):
    api.book("a", 9, 10, repeat=DAILY)
    exception(api, 2, cancelled=True)
    reply = exception(api, 3, room="b", **api.span(5, 6))
    assert reply.pick("exceptions") == (200, {"2": {"cancelled": True}, "3": {"room": "b", **api.span(5, 6)}})
    assert (column(reply, "number"), column(reply, "room")) == ([1, 3], ["a", "b"])
    assert column(api("DELETE", "/bookings/1/exceptions/2"), "number") == [1, 2, 3]
    assert exception(api, 3).pick("exceptions") == (200, {})


@pytest.mark.functionality("Exceptions")
def test_exceptions_pin_only_what_they_give(api):
    api.book("a", 9, 10, repeat=DAILY)
    exception(api, 2, people=2)
    exception(api, 3, people=7)
    exception(api, 3, **api.span("3/9", "3/10"))
    reply = api("PATCH", "/bookings/1", {"people": 5, **api.span(11, 12)})
    assert column(reply, "people") == [5, 2, 5]
    assert column(reply, "start") == [api.time(11), api.time("2/11"), api.time("3/9")]


@pytest.mark.functionality("Exceptions")
def test_lost_numbers_lose_their_exceptions(api):
    api.book("a", 9, 10, repeat=DAILY)
    exception(api, 1, people=3)
    exception(api, 2, cancelled=True)
    api("PATCH", "/bookings/1", {"repeat": None})
    assert column(api("PATCH", "/bookings/1", {"repeat": DAILY}), "people") == [3, 2, 2]


@pytest.mark.core("Occurrences take the place of bookings")
def test_conflicts_with_later_occurrences(api):
    api.book("a", "2/9", "3/12")
    assert api.book("a", 9, 10, repeat=DAILY).pick("with") == (409, [1])
    api.book("b", 9, 10, repeat=DAILY)
    assert api.book("b", "3/9", "3/10").pick("with") == (409, [2])


@pytest.mark.functionality("Occurrences take the place of bookings")
def test_series_conflicts_with_itself(api):
    api.room("b", buffer=1)
    assert api.book("b", 9, "2/9", repeat=DAILY).pick("with") == (409, [])
    assert api.book("a", 9, "2/9", repeat=DAILY).status == 201
    assert exception(api, 3, **api.span(9, 10)).pick("with") == (409, [])


@pytest.mark.functionality("Occurrences take the place of bookings")
def test_restoring_can_conflict(api):
    api.book("a", 9, 10, repeat=DAILY)
    exception(api, 1, cancelled=True)
    assert api.book("a", 9, 10).status == 201
    assert api("DELETE", "/bookings/1/exceptions/1").pick("with") == (409, [2])


@pytest.mark.functionality("Occurrences take the place of bookings")
def test_capacity_is_per_occurrence(api):
    api.room("big", 50)
    api.book("a", 9, 10, repeat={"unit": "day", "count": 1, "every": 1})
    assert exception(api, 1, people=20).status == 409
    exception(api, 1, room="big")
    assert api("PATCH", "/bookings/1", {"people": 20}).status == 200


@pytest.mark.functionality("Occurrences take the place of bookings")
def test_one_occurrence_must_pass_all_filters(api):
    api.book("a", 9, 10, repeat=DAILY)
    api.book("a", "2/7", "2/8")
    exception(api, 3, room="b", **api.span("2/5", "2/6"))
    assert (api.ids(), api.ids(f"?room=a&from={api.time(12)}")) == ([1, 2], [2, 1])
    assert (api.ids(f"?from={api.time(12)}"), api.ids(f"?room=b&to={api.time(12)}")) == ([1, 2], [])


@pytest.mark.functionality("Occurrences take the place of bookings")
def test_fully_cancelled_booking(api):
    api.book("a", 9, 10)
    exception(api, 1, cancelled=True)
    assert (api.ids(), api.get("/bookings/1")["occurrences"]) == ([], [])


@pytest.mark.regression("Free time", spec=1)
def test_free_time_around_occurrences(api):
    api.room("b", buffer=60)
    api.book("a", 9, 10, repeat=DAILY)
    exception(api, 2, room="b")
    assert (api.free("a", 12, "3/12"), api.free("b", 12, "3/12")) == ("12-3/9 3/10-3/12", "12-2/8 2/11-3/12")


@pytest.mark.regression("Revision numbers", spec=2)
def test_exceptions_have_versions(api):
    api.book("a", 9, 10, repeat=DAILY)
    assert api("PATCH", "/bookings/1", {"repeat": {**DAILY, "every": 1}}).etag == '"3"'
    assert api("DELETE", "/bookings/1/exceptions/1").etag == '"3"'
    assert exception(api, 1, people=2).etag == '"4"'
    assert api("PUT", "/bookings/1/exceptions/2", {}, {"If-Match": '"3"'}).status == 412
    assert api("PUT", "/bookings/2/exceptions/1", {}, {"If-Match": '"3"'}).status == 404
    assert api.get("/bookings/1?at=3")["exceptions"] == {}


@pytest.mark.error("Repeating")
def test_bad_repeat(api):
    changes = [{"unit": "year"}, {"count": 0}, {"count": 101}, {"every": 0}, {"every": 13}, {"until": 1}]
    for repeat in ["day", [], {"unit": "day"}, *({**DAILY, **change} for change in changes)]:
        assert api.book("a", 9, 10, repeat=repeat).pick("field") == (400, "repeat")
    assert api.book("a", 9, 10, exceptions={}).pick("field") == (400, "exceptions")


@pytest.mark.error("Exceptions")
def test_bad_exception(api):
    api.book("a", 9, 10, repeat=DAILY)
    bad = [({"start": api.time(9)}, "end"), ({"end": api.time(9)}, "start"), (api.span(9, 8), "end")]
    bad += [
        ({"cancelled": False}, "cancelled"),
        ({"cancelled": 1}, "cancelled"),
        ({"title": ""}, "title"),
        ({"room": "c"}, "room"),
    ]
    for body, field in bad:
        assert exception(api, 1, **body).pick("field") == (400, field)
    assert [exception(api, number, title="").status for number in (0, 4)] == [404, 404]


@pytest.mark.core("Repeating")
def test_days_of_the_week(api):
    repeat = {"unit": "week", "every": 2, "count": 5, "days": ["sun", "wed", "mon"]}
    reply = api.book("a", "3/23", "4/1", repeat=repeat)
    assert column(reply, "start") == [api.time(f"{day}/23") for day in (3, 7, 15, 17, 21)]
    assert (reply.body["repeat"]["days"], reply.body["held_until"]) == (
        ["mon", "wed", "sun"],
        api.time("22/1"),
    )
    assert api("PATCH", "/bookings/1", {"repeat": {**repeat, "days": ["wed", "mon", "sun"]}}).etag == '"3"'
    assert api("PATCH", "/bookings/1", api.span("2/9", "2/10")).pick("field") == (400, "repeat")
    assert exception(api, 1, **api.span("2/9", "2/10")).status == 200
    assert api("PATCH", "/bookings/1", {"repeat": {**DAILY, "days": None}}).body["repeat"]["days"] is None
    for days in ([], ["mon", "mon"], ["mon", "Tue"], "mon", {"mon": 1}, ["mon", []], ["tue"]):
        assert api.book("b", 9, 10, repeat={**repeat, "days": days}).pick("field") == (400, "repeat")
    assert api.book("b", 9, 10, repeat={**DAILY, "days": ["mon"]}).pick("field") == (400, "repeat")


@pytest.mark.regression("Conflicts", spec=1)
def test_series_in_a_shared_room(api):
    api.room("a", 5, shared=True)
    assert api.book("a", 9, "3/10", repeat=DAILY).pick("with") == (409, [])
    assert api.book("a", 9, "3/9", repeat=DAILY).pick("alongside") == (201, [])
    assert api.free("a", 0, "6/0", "&people=2") == "0-2/9 4/9-6/0"
    assert api.book("a", 9, 10, people=1, repeat=DAILY).pick("alongside") == (201, [1])
    assert exception(api, 1, people=3).pick("with") == (409, [2])
    api("PATCH", "/bookings/2", {"repeat": None})
    assert exception(api, 1, cancelled=True).pick("alongside") == (200, [])
    assert api.get("/changes")["changes"][-1]["changed"] == ["/bookings/1", "/bookings/2"]


@pytest.mark.regression("Holds", spec=1)
def test_hours_and_last_hold_of_a_series(api):
    api.room("b", buffer=60, hours=api.hours("mon 09:00-tue 10:30", "fri 09:00-fri 10:00"))
    assert api.book("b", 9, 10, repeat=DAILY).pick("with") == (409, [])
    api.book("a", 9, 10, repeat=DAILY)
    assert exception(api, 2, room="b").pick("held_until") == (200, api.time("5/9:30"))
    assert exception(api, 3, room="b").pick("with") == (409, [])
    assert exception(api, 3, room="b", cancelled=True).status == 200
    assert exception(api, 2, cancelled=True).pick("held_until") == (200, api.time(10))
    assert exception(api, 1, cancelled=True).pick("held_until") == (200, None)
    assert api.earliest(1, "9:01", "&room=b") == "04-01T09:01"


@pytest.mark.regression("Moving a booking", spec=1)
def test_earliest_leaves_pinned_occurrences_in_place(api):
    api.room("b", buffer=7)
    api.book("a", 9, 10, repeat=DAILY)
    exception(api, 1, **api.span("6/9", "6/11:11"))
    assert [api.earliest(1, "4/8:30", query) for query in ("", "&room=b")] == ["04-04T11:11", "04-04T11:18"]
    api.book("b", "6/10", "6/10:30")
    assert api.earliest(1, "4/8:30", "&room=b") is None
    exception(api, 1, room="b")
    assert api.earliest(1, "6/9") == "04-06T10:37"


@pytest.mark.regression("Moving a booking", spec=1)
def test_earliest_changes_the_pattern(api):
    api(
        "POST",
        "/bookings",
        {"room": "a", "people": 1, "start": "2031-02-20T00:00", "end": "2031-03-05T07:00"},
    )
    api.book("a", 9, 10, repeat={"unit": "month", "count": 2})
    assert api.earliest(2, "2031-01-21T09:30") == "2031-01-29T00:00"
    api.book("b", "8/0", "9/0")
    api.book("a", "3/9", "3/10", repeat={"unit": "week", "count": 2, "days": ["mon", "wed", "sun"]})
    assert api.earliest(4, "2/9") == "04-03T00:00"
    assert api.earliest(4, "3/23:30", "&room=b") == "04-10T00:00"


@pytest.mark.regression("Moving a booking", spec=1)
def test_earliest_for_a_series_that_meets_itself(api):
    api.room("a", buffer=120, hours=api.hours("09:00-17:00", "thu 17:00-thu 18:13"))
    api.book("b", 9, 16, repeat={"unit": "day", "count": 2})
    assert api.earliest(1, 0, "&room=a") == "04-04T09:00"
    api(
        "POST",
        "/bookings",
        {"room": "b", "people": 1, "start": "2030-04-12T00:00", "end": "2031-03-01T12:34"},
    )
    api.book("b", "3/9", "3/10", repeat={"unit": "day", "count": 8})
    assert api.earliest(3, "5/0") == "2031-03-01T12:34"


@pytest.mark.functionality("Occurrences take the place of bookings")
def test_series_agree_with_going_hour_by_hour(api, model):
    rng = random.Random(3)
    series = {}

    def occurrences(start, room, length, people, changes):
        usual = [(room, start + 24 * n, start + 24 * n + length, people) for n in range(3)]
        return [(changes.get("room", room), *changes.get("span", usual[1][1:3]), people), *usual[::2]]

    for _ in range(40):
        key, start = len(series) + 1, rng.randrange(5) * 24 + rng.randint(8, 16)
        values = room, length, people = rng.choice("aab"), rng.randint(1, 2), rng.randint(1, 3)
        body = {"room": room, "start": model.time(start), "end": model.time(start + length), "people": people}
        if not model.write(
            api("POST", "/bookings", {**body, "repeat": DAILY}), key, occurrences(start, *values, {})
        ):
            continue
        pinned = rng.randrange(5) * 24 + rng.randint(8, 16)
        changes = rng.choice([{"room": rng.choice("ab")}, {"span": (pinned, pinned + 1)}])
        body = {"start": model.time(pinned), "end": model.time(pinned + 1)} if "span" in changes else changes
        reply = api("PUT", f"/bookings/{key}/exceptions/2", body)
        series[key] = (
            *values,
            changes if model.write(reply, key, occurrences(start, *values, changes)) else {},
        )
    model.check_holds(api)
    model.check_free(api, "a", 2)
    for key, values in list(series.items())[:10]:
        model.check_earliest(api, key, lambda hour, values=values: occurrences(hour, *values))
