# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


def ids(page):
    return [booking["id"] for booking in page["bookings"]]


@pytest.mark.core("Revision numbers")
def test_versions_are_revisions(api):
    assert api.book("a", 9, 10).etag == '"3"'
    assert api.room("a", 5).etag == '"4"'
    assert [api("GET", path).etag for path in ("/bookings/1", "/rooms/a", "/rooms/b")] == [
        '"3"',
        '"4"',
        '"2"',
    ]
    assert api("PATCH", "/bookings/1", {"title": "x"}).etag == '"5"'


@pytest.mark.functionality("Revision numbers")
def test_writes_without_effect(api):
    api.book("a", 9, 10)
    assert api.room("a", buffer=0).etag == '"1"'
    assert api("PATCH", "/bookings/1", {"people": 2}).etag == '"3"'
    assert api.book("a", 9, 10).status == 409
    assert api.get("/changes")["revision"] == 3


@pytest.mark.core("Conditional writes")
def test_stale_tag(api):
    api.book("a", 9, 10)
    assert api("PATCH", "/bookings/1", {"title": "x"}, {"If-Match": '"3"'}).status == 200
    assert api("PATCH", "/bookings/1", {"title": "y"}, {"If-Match": '"3"'}).pick("error") == (
        412,
        "precondition_failed",
    )
    assert api("DELETE", "/bookings/1", None, {"if-match": '"3"'}).status == 412
    assert api.get("/bookings/1")["title"] == "x"


@pytest.mark.functionality("Conditional writes")
def test_lists_and_star(api):
    tags = ['"11", "2"', "1", '"9", "1"', "*"]
    assert [api("PUT", "/rooms/a", {"capacity": 3}, {"If-Match": tag}).status for tag in tags] == [
        412,
        412,
        200,
        200,
    ]


@pytest.mark.error("Conditional writes")
def test_order_of_checks(api):
    star = {"If-Match": "*"}
    assert api("PUT", "/rooms/c", {"capacity": 1}, star).status == 412
    assert api("DELETE", "/bookings/1", None, star).status == 404
    assert api("PUT", "/rooms/a", b"{", {"If-Match": '"9"'}).status == 412
    assert api("PATCH", "/rooms/a", {}, {"If-Match": '"9"'}).status == 405


@pytest.mark.core("The change feed")
def test_feed(api):
    api.book("a", 9, 10)
    api("DELETE", "/bookings/1")
    feed = api.get("/changes?after=2")
    assert feed["revision"] == 4
    assert [(c["revision"], c["changed"], c["removed"]) for c in feed["changes"]] == [
        (3, ["/bookings/1"], []),
        (4, [], ["/bookings/1"]),
    ]


@pytest.mark.functionality("The change feed")
def test_feed_ends(api):
    for query in ("", "?after=0"):
        assert [change["changed"] for change in api.get(f"/changes{query}")["changes"]] == [
            ["/rooms/a"],
            ["/rooms/b"],
        ]
    assert api.get("/changes?after=9")["changes"] == []


@pytest.mark.core("Looking back")
def test_old_booking(api):
    created = api.book("a", 9, 10)
    api("PATCH", "/bookings/1", {"room": "b"})
    api("DELETE", "/bookings/1")
    assert api("GET", "/bookings/1?at=3") == (200, created.body, '"3"')
    assert [api("GET", f"/bookings/1?at={n}").status for n in (2, 4, 5)] == [404, 200, 404]


@pytest.mark.functionality("Looking back")
def test_old_free_time_uses_the_old_buffer(api):
    api.book("a", 9, 10)
    api.room("a", buffer=30)
    assert [api.free("a", 8, 12, f"&at={n}") for n in (2, 3, 4)] == ["8-12", "8-9 10-12", "8-8:30 10:30-12"]


@pytest.mark.functionality("Looking back")
def test_old_lists_and_feed(api):
    api.book("a", 9, 10)
    assert (api.get("/rooms?at=0")["rooms"], api.ids("?at=2")) == ([], [])
    feed = api.get("/changes?at=1")
    assert (feed["revision"], len(feed["changes"])) == (1, 1)


@pytest.mark.core("Paging")
def test_pages(api):
    for start in (12, 11, 10, 9):
        api.book("a", start, start + 1)
    first = api.get("/bookings?limit=2")
    second = api.get(first["next"])
    assert (ids(first), ids(second), second["next"]) == ([4, 3], [2, 1], None)
    assert api.get("/bookings")["next"] is api.get("/bookings?limit=100")["next"] is None


@pytest.mark.functionality("Paging")
def test_pages_ignore_later_writes(api):
    for room, start in [("a", 9), ("b", 10), ("a", 11), ("a", 12)]:
        api.book(room, start, start + 1)
    link = api.get("/bookings?limit=1&room=a")["next"]
    api("DELETE", "/bookings/1")
    api("PATCH", "/bookings/3", {"title": "new"})
    api("DELETE", "/bookings/4")
    second = api.get(link)
    assert (ids(second), second["bookings"][0]["title"], ids(api.get(second["next"]))) == ([3], "", [4])
    assert ids(api.get(link)) == [3]


@pytest.mark.functionality("Paging")
def test_pages_of_an_old_revision(api):
    for start in (9, 12, 10):
        api.book("a", start, start + 1)
    assert ids(api.get(api.get(f"/bookings?at=4&limit=1&to={api.time(20)}")["next"])) == [2]


@pytest.mark.regression("Errors", spec=1)
def test_refused_write_leaves_no_trace_in_history(api):
    api.book("a", 9, 10)
    api.book("a", 10, 11)
    assert api("PATCH", "/bookings/1", {"end": api.time(11)}).status == 409
    assert api("GET", "/bookings/1?at=4").pick("end") == (200, api.time(10))


@pytest.mark.error("Looking back")
def test_bad_at(api):
    for path in ("/rooms?at=3", "/rooms/a?at=-1", "/bookings/9?at=x", "/changes?at=1_0"):
        assert api("GET", path).pick("field") == (400, "at")


@pytest.mark.error("Paging")
def test_bad_limit_and_after(api):
    for limit in ("0", "101", "1.5", "1_0"):
        assert api("GET", f"/bookings?limit={limit}").pick("field") == (400, "limit")
    assert api("GET", "/changes?after=-1").pick("field") == (400, "after")


def last_change(api):
    change = api.get("/changes")["changes"][-1]
    return [path.split("/")[2] for path in change["changed"]], change["removed"]


@pytest.mark.functionality("Revision numbers")
def test_neighbours_change_too(api):
    api.room("a", shared=True)
    api.book("a", 9, 11)
    api.book("a", 12, 13)
    assert (api.book("a", 10, 12).etag, last_change(api)) == ('"6"', (["1", "3"], []))
    assert api("PATCH", "/bookings/1", {"title": "x"}, {"If-Match": '"4"'}).status == 412
    api("PATCH", "/bookings/3", {"people": 3, "start": api.time(9)})
    assert last_change(api) == (["3"], [])
    api("PATCH", "/bookings/3", api.span(11, 13))
    assert last_change(api) == (["1", "2", "3"], [])
    api("DELETE", "/bookings/3")
    assert last_change(api) == (["2"], ["/bookings/3"])
    old = [api("GET", f"/bookings/2?at={n}") for n in (7, 8, 9)]
    assert [(reply.body["alongside"], reply.etag) for reply in old] == [
        ([], '"5"'),
        ([3], '"8"'),
        ([], '"9"'),
    ]


@pytest.mark.functionality("Revision numbers")
def test_room_changes_reach_the_holds_that_they_move(api):
    for day in range(1, 12):
        api.book("a", f"{day}/9", f"{day}/{17 if day in (2, 10) else 12}")
    api.room("a", buffer=30)
    assert last_change(api) == (["1", "10", "11", *"23456789", "a"], [])
    api.room("a", buffer=30, hours=api.hours("08:00-17:10"))
    assert last_change(api) == (["10", "2", "a"], [])
    assert api.room("a", buffer=30, hours=api.hours("12:00-17:10", "08:00-13:00")).etag == '"15"'
    assert api.room("b", hours=api.hours("tue 01:00-tue 01:00")).etag == '"2"'
    assert [api("GET", f"/bookings/{key}").etag for key in (1, 2)] == ['"14"', '"15"']


@pytest.mark.functionality("Looking back")
def test_old_searches_and_pages_of_shared_rooms(api):
    api.room("a", 4, shared=True)
    for start in (9, 9, 15):
        api.book("a", start, start + 1)
    link = api.get("/bookings?limit=1")["next"]
    api("DELETE", "/bookings/1")
    api.room("c")
    assert api.get(link)["bookings"][0]["alongside"] == [1]
    assert [api.earliest(3, 9, f"&at={n}") for n in (6, 7)] == ["04-01T10:00", "04-01T09:00"]
    assert api("GET", f"/bookings/3/earliest?from={api.time(9)}&at=5").status == 404
    assert api("GET", f"/bookings/3/earliest?from={api.time(9)}&at=7&room=c").pick("field") == (400, "room")
