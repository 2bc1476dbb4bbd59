# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest

WAIT = "?wait=true"


@pytest.fixture
def hall(api):
    """The basic rooms a, b and c, with ab and bc made of them. The service is at revision 5."""
    api.room("c")
    api.room("ab", 30, parts=["b", "a"])
    api.room("bc", 30, parts=["b", "c"])
    return api


@pytest.mark.core("Parts")
def test_parts_are_sorted(hall):
    assert (hall.get("/rooms/ab")["parts"], hall.get("/rooms/a")["parts"]) == (["a", "b"], [])
    assert hall.room("ab", 30, parts=["a", "b"]).etag == '"4"'


@pytest.mark.core("Holds are on the floor")
def test_whole_and_parts_conflict(hall):
    hall.book("a", 9, 10)
    hall.book("b", 9, 10)
    assert hall.book("ab", 9, 10).pick("with") == (409, [1, 2])
    assert hall.book("ab", 10, 11, people=30).status == 201
    assert (hall.book("bc", 10, 11).pick("with"), hall.book("c", 10, 11).status) == ((409, [3]), 201)


@pytest.mark.functionality("Holds are on the floor")
def test_part_reached_twice_is_no_conflict(hall):
    hall.room("all", parts=["ab", "bc", "b"])
    assert hall.book("all", 9, 10).status == 201
    assert hall.book("c", 9, 10).pick("with") == (409, [1])


@pytest.mark.core("Holds are on the floor")
def test_buffer_for_each_basic_room(api):
    api.room("a", buffer=30)
    api.room("ab", buffer=20, parts=["a", "b"])
    api.book("ab", 9, 10)
    assert (api.free("a", 8, 12), api.free("b", 8, 12)) == ("8-8:30 10:30-12", "8-9 10:20-12")


@pytest.mark.functionality("Holds are on the floor")
def test_buffers_in_between(hall):
    hall.room("ab", buffer=40, parts=["a", "b"])
    hall.room("bc", buffer=10, parts=["b", "c"])
    hall.room("all", buffer=5, parts=["ab", "bc"])
    hall.book("all", 9, 10)
    assert [hall.free(room, 10, 12) for room in "abc"] == ["10:40-12", "10:40-12", "10:10-12"]


@pytest.mark.functionality("Holds are on the floor")
def test_free_time_of_a_whole(api):
    api.room("a", buffer=30)
    api.room("ab", buffer=20, parts=["a", "b"])
    for room, start, end in [("b", 9, 10), ("a", 12, 16), ("b", 13, 14)]:
        api.book(room, start, end)
    assert api.free("ab", 8, 18) == "8-8:40 10-11:30 16:30-18"


@pytest.mark.functionality("Holds are on the floor")
def test_occurrences_conflict_through_the_floor(hall):
    hall.book("ab", 9, 10, repeat={"unit": "day", "count": 2})
    replies = [
        hall("PUT", "/bookings/1/exceptions/2", {"room": room, **hall.span(9, 10)}) for room in ("bc", "c")
    ]
    assert [reply.status for reply in replies] == [409, 200]


@pytest.mark.functionality("Holds are on the floor")
def test_new_parts_displace_bookings_of_other_rooms(hall):
    hall.book("c", 9, 10)
    hall.book("ab", 9, 10)
    hall.room("a", parts=["c"])
    assert hall.ids("?status=waiting") == [2]
    hall.room("a")
    assert hall.ids("?status=waiting") == []


@pytest.mark.regression("Promotion", spec=4)
def test_promotion_across_rooms(hall):
    hall.book("ab", 9, 10)
    for room in ("bc", "b", "a"):
        hall.book(room, 9, 10, WAIT)
    hall("DELETE", "/bookings/1")
    assert hall.ids("?status=waiting") == [3]


@pytest.mark.regression("Looking back", spec=2)
def test_old_floor(hall):
    hall.book("a", 9, 10)
    hall.room("ab")
    assert (hall.free("ab", 8, 12), hall.free("ab", 8, 12, "&at=6")) == ("8-12", "8-9 10-12")
    assert (hall.ids("?touching=ab"), hall.ids("?touching=ab&at=6")) == ([], [1])


@pytest.mark.core("Listing by floor")
def test_touching(hall):
    for start, room in enumerate(["a", "c", "bc", "ab"]):
        hall.book(room, start, start + 1)
    assert (hall.ids("?touching=ab"), hall.ids("?room=ab")) == ([1, 3, 4], [4])
    assert hall.ids("?touching=c&room=bc") == [3]
    assert [b["id"] for b in hall.get(hall.get("/bookings?touching=a&limit=1")["next"])["bookings"]] == [4]


@pytest.mark.core("Removing a room")
def test_remove_and_create_again(hall):
    assert hall("DELETE", "/rooms/ab", None, {"If-Match": '"1"'}).status == 412
    assert hall("DELETE", "/rooms/ab").status == 204
    assert hall("DELETE", "/rooms/ab", None, {"If-Match": "*"}).status == 404
    assert hall.get("/changes?after=5")["changes"][0]["removed"] == ["/rooms/ab"]
    assert hall.room("ab").status == 201


@pytest.mark.error("Removing a room")
def test_rooms_in_use(hall):
    hall.book("ab", 9, 10, WAIT, people=99)
    hall("PUT", "/bookings/1/exceptions/1", {"room": "bc", "cancelled": True})
    for room in ("a", "ab", "bc"):
        assert hall("DELETE", f"/rooms/{room}").pick("error") == (409, "in_use")
    hall("PUT", "/bookings/1/exceptions/1", {"people": 1})
    assert hall("DELETE", "/rooms/bc").status == 204


@pytest.mark.error("Parts")
def test_bad_parts(api):
    for parts in ("a", ["a", "a"], ["none"], ["c"], [["a"]], None):
        assert api("PUT", "/rooms/c", {"capacity": 1, "parts": parts}).pick("field") == (400, "parts")
    assert api.room("c", parts=[]).status == 201


@pytest.mark.error("Parts")
def test_cycles(hall):
    hall.room("all", parts=["ab"])
    for part in ("a", "all"):
        assert hall("PUT", "/rooms/a", {"capacity": 1, "parts": [part]}).pick("field") == (400, "parts")
    assert hall.get("/rooms/a")["parts"] == []


@pytest.mark.error("Listing by floor")
def test_unknown_touching(api):
    assert api("GET", "/bookings?touching=none").pick("field") == (400, "touching")


@pytest.mark.functionality("Holds are on the floor")
def test_every_contained_room_must_be_open(hall):
    hall.room("a", hours=hall.hours("08:00-17:00"))
    hall.room("ab", parts=["a", "b"], hours=hall.hours("09:07-20:00"))
    hall.room("all", parts=["ab", "c"], buffer=30, hours=hall.hours("00:00-16:50"))
    assert (hall.free("all", 0, "2/0"), hall.free("b", 0, "2/0")) == ("9:07-16:50", "0-2/0")
    assert hall.book("all", 9, 10).pick("with") == (409, [])
    assert hall.book("all", 16, "16:50").pick("held_until") == (201, hall.time("2/8:20"))
    assert [hall.free(room, 16, "2/9") for room in "ab"] == ["2/8:20-2/9", "17:20-2/9"]
    assert hall.earliest(1, 0) == "04-01T09:07"
    hall.book("a", "3/8:10", "3/9")
    assert hall.free("all", "2/0", "3/0") == "2/9:07-2/16:40"
    hall.room("a", hours=hall.hours("08:00-18:00"))
    assert hall.get("/changes")["changes"][-1]["changed"] == ["/bookings/1", "/rooms/a"]


@pytest.mark.functionality("Holds are on the floor")
def test_a_whole_takes_shared_parts_for_itself(hall):
    hall.room("b", 4, shared=True)
    hall.book("b", 9, 10, people=1)
    assert hall.book("ab", 9, 10, people=1).pick("with") == (409, [1])
    assert hall.book("ab", 10, 11, people=30).pick("alongside") == (201, [])
    hall.book("bc", 11, 12, people=1)
    assert (hall.free("b", 8, 13), hall.free("ab", 8, 13, "&people=30")) == ("8-10 12-13", "8-9 12-13")
    assert (hall.earliest(1, 10), hall.earliest(1, 10, "&room=a")) == ("04-01T12:00", "04-01T11:00")
    body = {"capacity": 1, "shared": True, "parts": ["a"]}
    assert hall("PUT", "/rooms/ab", body).pick("field") == (400, "parts")
