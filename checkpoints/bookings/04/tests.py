# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest

WAIT = "?wait=true"
DAILY = {"unit": "day", "count": 3}


def waiting(api):
    return sorted(api.ids("?status=waiting"))


@pytest.fixture
def queue(api):
    """Booking 1 has room a from 9 to 12, and booking 2 waits for it from 9 to 11 since revision 4."""
    api.book("a", 9, 12)
    assert api.book("a", 9, 11, WAIT).status == 201
    return api


@pytest.mark.core("Asking to wait")
def test_wait(api):
    assert api.book("a", 9, 10, WAIT).pick("status", "waiting_since") == (201, "confirmed", None)
    assert api.book("a", 9, 10, "?wait=false").status == 409
    assert api.book("a", 9, 10, WAIT).pick("id", "status", "waiting_since") == (201, 2, "waiting", 4)


@pytest.mark.core("Waiting bookings")
def test_waiting_holds_nothing(queue):
    queue.book("a", 11, 14, WAIT)
    assert queue.free("a", 8, 15) == "8-9 12-15"
    assert queue.book("a", 9, 14).pick("with") == (409, [1])
    assert queue.book("a", 13, 14).pick("status") == (201, "confirmed")
    assert (queue.ids(), queue.ids("?status=confirmed"), waiting(queue)) == ([1, 2, 3, 4], [1, 4], [2, 3])


@pytest.mark.core("Promotion")
def test_example(queue):
    queue.book("a", 10, 12, WAIT)
    queue.book("a", 11, 12, WAIT)
    queue("DELETE", "/bookings/1")
    assert waiting(queue) == [3]
    assert queue("GET", "/bookings/2").pick("status", "waiting_since") == (200, "confirmed", None)


@pytest.mark.functionality("Promotion")
def test_order_is_by_time_of_waiting(queue):
    queue.book("b", 9, 10)
    queue.book("b", 10, 11)
    queue("PATCH", f"/bookings/4{WAIT}", {"room": "a", **queue.span(11, 12)})
    queue("PATCH", f"/bookings/3{WAIT}", {"room": "a", **queue.span(11, 12)})
    queue("DELETE", "/bookings/1")
    assert waiting(queue) == [3]


@pytest.mark.functionality("Promotion")
def test_cancelled_occurrence_promotes(api):
    api.book("a", 9, 10, repeat=DAILY)
    api.book("a", "2/9", "2/10", WAIT)
    api("PUT", "/bookings/1/exceptions/2", {"cancelled": True})
    assert waiting(api) == []
    assert api("DELETE", f"/bookings/1/exceptions/2{WAIT}").pick("status") == (200, "waiting")
    assert api.free("a", 8, 12) == "8-12"


@pytest.mark.functionality("Promotion")
def test_larger_room_or_smaller_buffer_promotes(api):
    api.room("a", buffer=10)
    api.book("a", 9, 10, WAIT, people=11)
    api.book("a", 12, "2/12", WAIT, repeat=DAILY)
    assert waiting(api) == [1, 2]
    api.room("a", 11)
    assert waiting(api) == []


@pytest.mark.functionality("Asking to wait")
def test_going_to_wait_frees_the_old_time(queue):
    queue.book("b", 9, 10)
    assert queue("PATCH", f"/bookings/1{WAIT}", {"room": "b"}).pick("waiting_since") == (200, 6)
    assert waiting(queue) == [1]


@pytest.mark.functionality("Asking to wait")
def test_changing_a_waiting_booking(queue):
    assert queue("PATCH", "/bookings/2", {"people": 99}).pick("waiting_since") == (200, 4)
    assert queue("PATCH", "/bookings/2", {"people": 1, "room": "b"}).pick("status") == (200, "confirmed")


@pytest.mark.functionality("Asking to wait")
def test_confirmed_booking_that_fits_stays_ahead(queue):
    assert queue("PATCH", f"/bookings/1{WAIT}", {"end": queue.time(10)}).pick("status") == (200, "confirmed")
    assert waiting(queue) == [2]


@pytest.mark.core("Changing a room")
def test_displacement_by_id(api):
    for start in (11, 10, 9):
        api.book("a", start, start + 1)
    api.room("a", buffer=5)
    assert (waiting(api), api.get("/bookings/2")["waiting_since"]) == ([2], 6)


@pytest.mark.functionality("Changing a room")
def test_displaced_series_frees_other_rooms(api):
    api.book("a", 9, 10, people=8, repeat=DAILY)
    api("PUT", "/bookings/1/exceptions/2", {"room": "b"})
    api.book("b", "2/9", "2/10", WAIT)
    api.room("a", 7)
    assert waiting(api) == [1]
    api.room("a", 8)
    assert waiting(api) == [1]


@pytest.mark.functionality("Changing a room")
def test_waiting_bookings_do_not_displace(api):
    api.book("a", 9, 10, WAIT, people=20)
    api.book("a", 9, 10)
    api.room("a", 20)
    assert waiting(api) == [1]


@pytest.mark.core("One revision")
def test_feed_has_side_effects(queue):
    queue("DELETE", "/bookings/1")
    queue.room("a", 1)
    changes = queue.get("/changes?after=4")["changes"]
    assert [(c["changed"], c["removed"]) for c in changes] == [
        (["/bookings/2"], ["/bookings/1"]),
        (["/bookings/2", "/rooms/a"], []),
    ]
    assert queue("GET", "/bookings/2").etag == '"6"'


@pytest.mark.regression("Looking back", spec=2)
def test_old_status(queue):
    queue("DELETE", "/bookings/1")
    assert (queue.ids("?status=waiting&at=4"), queue.get("/bookings/2?at=4")["waiting_since"]) == ([2], 4)


@pytest.mark.regression("Revision numbers", spec=2)
def test_still_waiting_is_no_change(queue):
    queue.room("a", 9)
    assert queue("PATCH", f"/bookings/2{WAIT}", {}).etag == '"4"'
    assert queue.get("/changes")["revision"] == 5


@pytest.mark.error("Asking to wait")
def test_bad_wait(api):
    assert api.book("a", 9, 10, "?wait=yes").pick("field") == (400, "wait")
    assert api.book("none", 9, 10, WAIT).pick("field") == (400, "room")
    assert api.ids() == []


@pytest.mark.error("Waiting bookings")
def test_bad_status(api):
    assert api("GET", "/bookings?status=gone").pick("field") == (400, "status")
    assert api.book("a", 9, 10, status="waiting").pick("field") == (400, "status")


@pytest.mark.regression("Holds", spec=1)
def test_waiting_in_a_shared_room(api):
    api.room("a", shared=True)
    for people in (6, 3, 5, 4, 2):
        api.book("a", 9, 10, WAIT, people=people)
    assert api.shown("alongside") == {1: [2], 2: [1], 3: [], 4: [], 5: []}
    assert api("GET", "/bookings/3").pick("held_until") == (200, None)
    api("DELETE", "/bookings/1")
    assert (waiting(api), api.shown("alongside")) == ([4], {2: [3, 5], 3: [2, 5], 4: [], 5: [2, 3]})
    api.room("a", 7, shared=True)
    assert api.shown("waiting_since") == {2: None, 3: 10, 4: 7, 5: None}
    changed = api.get("/changes?after=9")["changes"][0]["changed"]
    assert changed == ["/bookings/2", "/bookings/3", "/bookings/5", "/rooms/a"]


@pytest.mark.functionality("Changing a room")
def test_hours_displace_and_promote(api):
    api.room("a", buffer=30)
    for start, end in [(16, 17), ("2/9", "2/10"), ("2/18", "2/19")]:
        api.book("a", start, end)
    api.room("a", buffer=30, hours=api.hours("09:00-17:00"))
    assert waiting(api) == [2, 3]
    api.room("a", buffer=30, hours=api.hours("08:30-17:00"))
    assert waiting(api) == [3]


@pytest.mark.regression("Moving a booking", spec=1)
def test_earliest_looks_for_a_confirmed_place(queue):
    queue.book("a", 11, 15, WAIT)
    assert [queue.earliest(key, 9) for key in (1, 2)] == ["04-01T09:00", "04-01T12:00"]
    queue("PATCH", "/bookings/2", {"people": 11})
    assert queue.earliest(2, 9) is None
