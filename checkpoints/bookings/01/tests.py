# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import random
from concurrent.futures import ThreadPoolExecutor

import pytest


@pytest.mark.core("Rooms")
def test_create_and_replace_rooms(api):
    assert api.room("a-1", 1, buffer=1440).pick("id", "capacity", "buffer") == (201, "a-1", 1, 1440)
    assert api.room("a-1", 8).pick("capacity", "buffer") == (200, 8, 0)
    assert api("GET", "/rooms/a-1").pick("capacity") == (200, 8)
    assert [room["id"] for room in api.get("/rooms")["rooms"]] == ["a", "a-1", "b"]


@pytest.mark.core("Bookings")
def test_create_booking(api):
    reply = api.book("a", 9, 10, people=1)
    keys = ("id", "room", "start", "end", "people", "title")
    assert reply.pick(*keys) == (201, 1, "a", "2030-04-01T09:00", "2030-04-01T10:00", 1, "")
    assert api.get("/bookings/1") == reply.body


@pytest.mark.core("Bookings")
def test_patch_keeps_other_keys(api):
    api.book("a", 9, 10, title="Café")
    reply = api("PATCH", "/bookings/1", {"end": api.time(11), "people": 10})
    assert reply.pick("title", "start", "end", "people") == (200, "Café", api.time(9), api.time(11), 10)


@pytest.mark.core("Bookings")
def test_ids_are_not_used_again(api):
    api.book("a", 9, 10)
    assert api("DELETE", "/bookings/1")[:2] == (204, None)
    assert api("GET", "/bookings/1").pick("error") == (404, "not_found")
    assert api.book("a", 9, 10).pick("id") == (201, 2)


@pytest.mark.core("Bookings")
def test_list_and_filters(api):
    api.room("a", buffer=30)
    for room, start, end in [("b", 11, 12), ("a", 11, 12), ("a", 9, 10)]:
        api.book(room, start, end)
    assert api.ids("?colour=red") == [3, 1, 2]
    assert (api.ids("?room=a"), api.ids("?room=none")) == ([3, 2], [])
    assert (api.ids("?from=2030-04-01T10%3A00"), api.ids(f"?to={api.time(11)}")) == ([1, 2], [3])


@pytest.mark.core("Conflicts")
def test_overlap(api):
    for start in (11, 9, 10, 12):
        assert api.book("a", start, start + 1).status == 201
    assert api.book("a", "9:59", 12).pick("error", "with") == (409, "conflict", [1, 2, 3])
    assert api.book("b", 9, 12).pick("id") == (201, 5)


@pytest.mark.functionality("Conflicts")
def test_buffer_on_both_sides(api):
    api.room("a", buffer=15)
    api.book("a", 10, 11)
    assert [
        api.book("a", *span).status for span in [(9, "9:46"), ("11:14", 12), (9, "9:45"), ("11:15", 12)]
    ] == [409, 409, 201, 201]


@pytest.mark.functionality("Conflicts")
def test_too_many_people(api):
    api.book("a", 9, 10)
    assert api.book("b", 9, 10, people=11).pick("with") == (409, [])
    assert api.book("a", 9, 10, people=11).pick("with") == (409, [1])


@pytest.mark.functionality("Conflicts")
def test_refused_patch_changes_nothing(api):
    before = api.book("a", 9, 10).body
    api.book("b", 9, 10)
    assert api("PATCH", "/bookings/1", {"room": "b", "title": "x"}).pick("with") == (409, [2])
    assert api.get("/bookings/1") == before


@pytest.mark.functionality("Conflicts")
def test_room_change_is_refused(api):
    for start, people in [(9, 2), (10, 2), (13, 6), (16, 5)]:
        api.book("a", start, start + 1, people=people)
    assert api("PUT", "/rooms/a", {"capacity": 5, "buffer": 1}).pick("with") == (409, [1, 2, 3])
    assert api.get("/rooms/a")["capacity"] == 10


@pytest.mark.functionality("Conflicts")
def test_one_of_simultaneous_requests_wins(api):
    with ThreadPoolExecutor(4) as pool:
        statuses = list(pool.map(lambda n: api.book("a", n // 4, n // 4 + 1).status, range(16)))
    assert (sorted(statuses), sorted(api.ids())) == ([201] * 4 + [409] * 12, [1, 2, 3, 4])


@pytest.mark.core("Free time")
def test_free(api):
    for room, start, end in [("a", 12, 13), ("a", 8, 10), ("a", 13, 14), ("b", 10, 11), ("a", 20, 21)]:
        api.book(room, start, end)
    assert api.free("a", 9, 17) == "10-12 14-17"
    assert api.free("a", 12, 14) == ""


@pytest.mark.functionality("Free time")
def test_free_leaves_room_for_both_buffers(api):
    api.room("a", buffer=30)
    for start, end in [(7, 8), (10, 11), (12, 13), ("17:10", 18)]:
        api.book("a", start, end)
    assert api.free("a", 8, 17) == "8:30-9:30 13:30-16:40"


@pytest.mark.error("Errors")
def test_bad_booking_fields(api):
    bad = [
        ("room", "none"),
        ("people", 0),
        ("people", True),
        ("people", 2.0),
        ("title", None),
        ("colour", 1),
        ("id", 1),
    ]
    bad += [("start", "2030-04-01T09:00:00"), ("start", "2030-02-30T09:00"), ("start", "1999-04-01T09:00")]
    bad += [("end", api.time(9)), ("room", ["a"]), ("start", 9)]
    for key, value in bad:
        body = {"room": "a", "people": 1, **api.span(9, 10), key: value}
        assert api("POST", "/bookings", body).pick("error", "field") == (400, "invalid", key)
    assert api("POST", "/bookings", {"room": "a", **api.span(9, 10)}).pick("field") == (400, "people")
    assert api.book("a", 9, 10).pick("id") == (201, 1)


@pytest.mark.error("Errors")
def test_bad_room_bodies(api):
    bad = [(b"{", "body"), ([], "body"), (None, "body"), ({}, "capacity"), ({"capacity": 0}, "capacity")]
    bad += [({"capacity": 1, "buffer": -1}, "buffer"), ({"capacity": 1, "buffer": 1441}, "buffer")]
    for body, field in bad:
        assert api("PUT", "/rooms/c", body).pick("field") == (400, field)
    assert api.room("c", buffer=0).status == 201


@pytest.mark.error("Errors")
def test_patch_is_checked_as_a_whole(api):
    api.book("a", 9, 10)
    assert api("PATCH", "/bookings/1", {"start": api.time(10)}).pick("field") == (400, "end")


@pytest.mark.error("Errors")
def test_bad_parameters(api):
    assert api("GET", f"/rooms/a/free?from={api.time(9)}").pick("field") == (400, "to")
    assert api("GET", "/bookings?from=").pick("field") == (400, "from")
    assert api("GET", f"/bookings?from={api.time(9)}&to={api.time(9)}").pick("field") == (400, "to")


@pytest.mark.error("Errors")
def test_order_of_errors(api):
    assert api("PUT", "/rooms/Attic", {"capacity": 1}).pick("error") == (404, "not_found")
    assert api("POST", "/bookings/7", {}).pick("error") == (405, "method_not_allowed")
    assert api("PATCH", "/bookings/7", b"{").pick("error") == (404, "not_found")
    assert api("GET", "/rooms/none/free").pick("error") == (404, "not_found")


@pytest.mark.core("Opening hours")
def test_hours_are_shown_in_their_shortest_form(api):
    cases = [
        ("tue 09:00-tue 12:00,mon 09:30-mon 17:00", "mon 09:30-mon 17:00,tue 09:00-tue 12:00"),
        ("wed 12:00-wed 23:59,wed 09:00-wed 12:00,wed 10:00-wed 11:00", "wed 09:00-wed 23:59"),
        (
            "mon 00:00-mon 05:00,sun 22:00-mon 00:00,fri 01:00-fri 01:01",
            "fri 01:00-fri 01:01,sun 22:00-mon 05:00",
        ),
        ("sat 00:00-tue 00:00,mon 01:00-mon 02:00,mon 23:00-wed 00:00", "sat 00:00-wed 00:00"),
        ("mon 00:00-mon 01:00,mon 01:01-mon 02:00", "mon 00:00-mon 01:00,mon 01:01-mon 02:00"),
        ("thu 10:00-thu 09:59", "thu 10:00-thu 09:59"),
        ("sun 09:00-mon 00:00", "sun 09:00-mon 00:00"),
        ("thu 10:00-thu 10:00", None),
        ("tue 10:00-fri 10:00,fri 08:00-tue 10:00", None),
    ]
    for sent, shown in cases:
        reply = api.room("a", hours=api.hours(*sent.split(",")))
        assert reply.pick("hours", "shared") == (200, shown and api.hours(*shown.split(",")), False), sent
    api.room("a", hours=api.hours("09:00-17:00"), shared=True)
    assert api.room("a", hours=None).pick("hours", "shared") == (200, None, False)


@pytest.mark.functionality("Conflicts")
def test_bookings_keep_the_hours(api):
    api.room("a", hours=api.hours("sun 22:00-mon 02:00", "mon 02:00-mon 05:00", "mon 06:00-mon 09:00"))
    for span in [(4, 7), (1, "5:01"), ("5:59", 7), ("7/21:59", "8/1"), (1, "8/1")]:
        assert api.book("a", *span).pick("with") == (409, []), span
    assert [api.book("a", *span).status for span in [(0, 5), (6, 9), ("7/22", "8/3")]] == [201] * 3
    assert api.book("a", 4, 7).pick("with") == (409, [1, 2])
    assert api.free("a", 0, "15/1") == "8/3-8/5 8/6-8/9 14/22-15/1"


@pytest.mark.core("Holds")
def test_tidying_counts_open_minutes(api):
    api.room("a", buffer=30, hours=api.hours("09:00-17:00"))
    assert api.book("a", 16, "16:50").pick("held_until", "alongside") == (201, api.time("2/9:20"), [])
    assert api.book("a", "2/9:19", "2/10").pick("with") == (409, [1])
    assert api.book("a", "2/9:20", "2/16:30").pick("held_until") == (201, api.time("2/17"))
    assert api.book("a", "4/9:10", "4/17").pick("held_until") == (201, api.time("5/9:30"))
    assert api.free("a", 0, "6/0") == "9-15:30 3/9-3/16:40 5/9:30-5/17"
    api.room("a", hours=api.hours("09:00-17:00"))
    assert api.get("/bookings/3")["held_until"] == api.time("4/17")
    api.room("b", buffer=1440, hours=api.hours("mon 09:00-mon 09:01"))
    assert api.book("b", 9, "9:01").pick("held_until") == (201, "2057-11-05T09:01")
    assert (api.free("b", 0, "30/0"), api.earliest(1, 0, "&room=b")) == ("", None)


@pytest.mark.core("Conflicts")
def test_shared_room(api):
    api.room("a", shared=True)
    for start, end, people in [(9, 11, 6), (11, 13, 6), (9, 13, 3), (8, 10, 1), (14, 15, 1)]:
        assert api.book("a", start, end, people=people).status == 201
    assert api.shown("alongside") == {1: [3, 4], 2: [3], 3: [1, 2, 4], 4: [1, 3], 5: []}
    assert api.book("a", 8, 15, people=1).pick("with") == (409, [1, 3, 4])
    assert api.book("a", 10, 15, people=2).pick("with") == (409, [1, 2, 3])
    assert api.book("a", 13, 15, people=11).pick("with") == (409, [5])
    free = [api.free("a", 7, 16, f"&people={n}") for n in (1, 2, 10, 11)]
    assert free == ["7-9 10-16", "7-9 13-16", "7-8 13-14 15-16", ""]
    assert (api.free("b", 7, 16, "&people=10"), api.free("b", 7, 16, "&people=11")) == ("7-16", "")


@pytest.mark.functionality("Conflicts")
def test_new_hours_and_sharing_are_refused(api):
    api.room("a", shared=True, buffer=30)
    for start, end in [(16, "16:50"), ("2/9", "2/10"), ("2/10", "2/11"), ("3/8", "3/10"), ("4/9", "4/10")]:
        api.book("a", start, end)
    cases = [
        ({"capacity": 10, "buffer": 30}, [2, 3]),
        ({"capacity": 10, "shared": True, "hours": api.hours("09:00-17:00")}, [4]),
        ({"capacity": 3, "shared": True, "buffer": 30, "hours": api.hours("09:00-17:00")}, [1, 2, 3, 4]),
    ]
    for body, offenders in cases:
        assert api("PUT", "/rooms/a", body).pick("with") == (409, offenders)


@pytest.mark.core("Moving a booking")
def test_earliest(api):
    api.room("a", buffer=10)
    api.room("c", 1)
    for start, end in [(9, 10), ("11:19", 12), ("13:20", 14), (20, 21)]:
        api.book("a", start, end)
    api.book("b", 9, "9:07")
    found = [api.earliest(4, start) for start in ("7:50", "7:51", "19:30")]
    assert found == ["04-01T07:50", "04-01T12:10", "04-01T19:30"]
    assert [api.earliest(4, 9, f"&room={room}") for room in "bc"] == ["04-01T09:07", None]
    assert api.earliest(1, "9:05") == "04-01T09:05"
    assert api.get("/bookings/4")["start"] == api.time(20)


@pytest.mark.functionality("Moving a booking")
def test_limits_of_the_search(api):
    body = {"room": "a", "people": 1, "start": "2000-01-01T00:00", "end": "2500-01-02T10:07"}
    api("POST", "/bookings", body)
    api.book("b", 9, 10)
    found = [api.earliest(2, f"2499-01-01T10:0{minute}", "&room=a") for minute in (6, 7)]
    assert found == [None, "2500-01-02T10:07"]
    assert [api.earliest(2, f"2999-12-31T{clock}") for clock in ("22:59", "23:00")] == [
        "2999-12-31T22:59",
        None,
    ]
    assert api.earliest(1, "2029-06-01T00:00", "&room=b") == "04-01T10:00"
    assert api.earliest(1, "2500-01-01T00:00") is None
    api.room("c", hours=api.hours("mon 00:01-mon 00:00"))
    assert api.earliest(1, 9, "&room=c") is None


@pytest.mark.functionality("Conflicts")
def test_agrees_with_going_hour_by_hour(api, model):
    rng = random.Random(1)
    for _ in range(70):
        room, start, people = rng.choice("aab"), rng.randrange(4) * 24 + rng.randint(7, 17), rng.randint(1, 4)
        end = start + rng.randint(1, 4)
        body = {"room": room, "start": model.time(start), "end": model.time(end), "people": people}
        model.write(api("POST", "/bookings", body), len(model.bookings) + 1, [(room, start, end, people)])
    model.check_holds(api)
    for room, people in [("a", 1), ("a", 3), ("a", 6), ("b", 2)]:
        model.check_free(api, room, people)
    for key, [(_, start, end, people)] in list(model.bookings.items())[:10]:
        room = "ab"[key % 2]

        def moved(hour, room=room, length=end - start, people=people):
            return [(room, hour, hour + length, people)]

        model.check_earliest(api, key, moved, f"&room={room}")


@pytest.mark.error("Errors")
def test_bad_hours_and_searches(api):
    good = {"from": "mon 09:00", "to": "mon 17:00"}
    times = [
        "mon 24:00",
        "mon 09:60",
        "Mon 09:00",
        "mon 9:00",
        "mon 09:00\n",
        "mon 0\u0669:00",
        "day 09:00",
        9,
    ]
    periods = [{"from": "mon 09:00"}, {**good, "x": 1}, ["from", "to"], *({**good, "to": t} for t in times)]
    for hours in [[], {}, good, False, *([good, period] for period in periods)]:
        assert api("PUT", "/rooms/a", {"capacity": 1, "hours": hours}).pick("field") == (400, "hours"), hours
    assert api("PUT", "/rooms/a", {"capacity": 1, "shared": 1}).pick("field") == (400, "shared")
    assert api.book("a", 9, 10, alongside=[]).pick("field") == (400, "alongside")
    assert api("GET", "/bookings/1/earliest").status == 404
    api.book("a", 9, 10)
    assert api("GET", "/bookings/1/earliest").pick("field") == (400, "from")
    assert api("GET", f"/bookings/1/earliest?from={api.time(9)}&room=c").pick("field") == (400, "room")
    for people in ("0", "", "%D9%A3", "%2B1"):
        path = f"/rooms/a/free?from={api.time(9)}&to={api.time(10)}&people={people}"
        assert api("GET", path).pick("field") == (400, "people")
