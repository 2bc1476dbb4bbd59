# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest

KEY = {"Idempotency-Key": "k1"}


def step(method, path, body=None, **rest):
    return {"method": method, "path": path, **({} if body is None else {"body": body}), **rest}


def new(api, room, start, end):
    return step("POST", "/bookings", {"room": room, "people": 2, **api.span(start, end)})


def batch(api, *steps, query="", headers=None):
    return api("POST", f"/batch{query}", {"steps": steps}, headers)


@pytest.fixture
def restart(serve):
    def call(api=None):
        if api:
            api.process.kill()
            api.process.wait()
        return serve("--data", "var/data")

    return call


@pytest.mark.core("Conflicts in a batch")
def test_swap(api):
    api.book("a", 9, 10)
    api.book("b", 9, 10)
    api.book("a", 9, 10, "?wait=true")
    reply = batch(
        api, step("PATCH", "/bookings/1", {"room": "b"}), step("PATCH", "/bookings/2", {"room": "a"})
    )
    assert reply.pick("revision", "created") == (200, 6, [])
    assert (api.ids("?room=b"), api.ids("?status=waiting")) == ([1], [3])


@pytest.mark.core("Batches")
def test_steps_see_earlier_steps(api):
    steps = [step("PUT", "/rooms/c", {"capacity": 5}), new(api, "c", 9, 10), new(api, "c", 9, 10)]
    assert batch(api, *steps, step("DELETE", "/bookings/1")).pick("revision", "created") == (200, 3, [1, 2])
    change = api.get("/changes?after=2")["changes"][0]
    assert (change["changed"], change["removed"]) == (["/bookings/2", "/rooms/c"], [])


@pytest.mark.functionality("Batches")
def test_batch_without_net_effect(api):
    steps = [step("DELETE", "/rooms/b"), step("PUT", "/rooms/b", {"capacity": 10}), new(api, "a", 9, 10)]
    assert batch(api, *steps, step("DELETE", "/bookings/1")).pick("revision", "created") == (200, 2, [1])
    assert (api("GET", "/rooms/b").etag, api.book("a", 9, 10).body["id"]) == ('"2"', 2)


@pytest.mark.functionality("Batches")
def test_if_match_looks_before_the_batch(api):
    steps = [step("PUT", "/rooms/a", {"capacity": n}, if_match='"1"') for n in range(1, 51)]
    assert batch(api, *steps).pick("revision") == (200, 3)
    assert batch(api, steps[0]).pick("error", "step") == (412, "precondition_failed", 0)


@pytest.mark.error("Batches")
def test_refused_step_undoes_all(api):
    assert batch(api, new(api, "a", 9, 10), new(api, "c", 9, 10)).pick("field", "step") == (400, "room", 1)
    assert batch(api, new(api, "a", 9, 10), step("DELETE", "/rooms/a")).pick("error", "step") == (
        409,
        "in_use",
        1,
    )
    assert batch(api, step("POST", "/batch", {})).pick("step") == (404, 0)
    assert batch(api, step("PUT", "/rooms/a")).pick("field", "step") == (400, "body", 0)
    assert api.book("a", 9, 10).pick("id") == (201, 1)


@pytest.mark.error("Batches")
def test_malformed_steps(api):
    missing = step("DELETE", "/bookings/9")
    bad = [
        step("GET", "/rooms"),
        {"method": "PUT"},
        step("DELETE", "/rooms/a?x=1"),
        step("DELETE", "/rooms/a", if_match=1),
        5,
        [],
    ]
    for steps in [[], [missing] * 51, "x", *([missing, item] for item in bad)]:
        assert api("POST", "/batch", {"steps": steps}).pick("field") == (400, "steps")
    assert api("GET", "/batch").pick("error") == (405, "method_not_allowed")


@pytest.mark.functionality("Conflicts in a batch")
def test_with_leaves_out_written_bookings(api):
    for start in (9, 10, 11):
        api.book("a", start, start + 1)
    steps = [step("PATCH", "/bookings/1", {"title": "x"}), step("PATCH", "/bookings/2", {"title": ""})]
    reply = batch(api, *steps, new(api, "a", 9, 12))
    assert reply.pick("with") == (409, [2, 3])
    assert "step" not in reply.body
    assert batch(api, new(api, "b", 9, 10), new(api, "b", 9, 10)).pick("with") == (409, [])


@pytest.mark.functionality("Conflicts in a batch")
def test_waiting_goes_by_id(api):
    api.book("a", 9, 10)
    reply = batch(api, new(api, "b", 9, 10), step("PATCH", "/bookings/1", {"room": "b"}), query="?wait=true")
    assert (reply.status, api.ids("?status=waiting"), api.get("/bookings/2")["waiting_since"]) == (
        200,
        [2],
        4,
    )


@pytest.mark.functionality("Conflicts in a batch")
def test_written_booking_comes_between_displacement_and_promotion(api):
    api.book("a", 9, 10, people=8)
    api.book("a", 9, 10, "?wait=true")
    assert batch(api, new(api, "a", 9, 10), step("PUT", "/rooms/a", {"capacity": 5})).status == 200
    assert api.ids("?status=confirmed") == [3]


@pytest.mark.regression("Changing a room", spec=4)
def test_passing_room_change_displaces_nobody(api):
    api.book("a", 9, 10)
    api.book("a", 9, 10, "?wait=true", people=1)
    batch(api, step("PUT", "/rooms/a", {"capacity": 1}), step("PUT", "/rooms/a", {"capacity": 9}))
    assert (api.ids("?status=confirmed"), api.get("/rooms/a")["capacity"]) == ([1], 9)


@pytest.mark.core("Retries")
def test_first_response_is_repeated(api):
    body = new(api, "a", 9, 10)["body"]
    first = api("POST", "/bookings", body, KEY)
    api("DELETE", "/bookings/1")
    assert api("POST", "/bookings", body, KEY) == first
    assert api.ids() == []


@pytest.mark.functionality("Retries")
def test_retry_is_not_checked_again(api):
    headers = {**KEY, "If-Match": '"2"'}
    assert [api("DELETE", "/rooms/b", None, headers).status for _ in range(2)] == [204, 204]
    assert api("GET", "/rooms/a", None, KEY).status == 200


@pytest.mark.error("Retries")
def test_key_reused(api):
    assert api("PUT", "/rooms/a", {"capacity": 0}, KEY).status == 400
    assert api("PUT", "/rooms/a", {"capacity": 10}, KEY).status == 200
    for path, body in [
        ("/rooms/a", b'{"capacity":10}'),
        ("/rooms/b", {"capacity": 10}),
        ("/rooms/a?x=1", {"capacity": 10}),
    ]:
        assert api("PUT", path, body, KEY).pick("error") == (422, "key_reused")


@pytest.mark.core("Restarts")
def test_history_survives(restart):
    api = restart()
    api.room("a")
    api.room("ab", parts=["a"], buffer=5)
    api.book("ab", 9, 10, repeat={"unit": "day", "count": 3})
    api("PUT", "/bookings/1/exceptions/2", api.span("2/5", "2/6"))
    api.book("a", 12, 13)
    link = api.get("/bookings?limit=1")["next"]
    api("DELETE", "/bookings/2")
    paths = ["/changes", "/bookings/1", "/bookings/1?at=3", "/rooms", link]
    before = [api("GET", path) for path in paths]
    api = restart(api)
    assert [api("GET", path) for path in paths] == before
    assert api("PUT", "/bookings/1/exceptions/2", api.span("2/5", "2/6")).etag == '"4"'
    assert api.book("a", 12, 13).pick("id") == (201, 3)


@pytest.mark.functionality("Restarts")
def test_writes_without_a_revision_survive(restart):
    api = restart()
    api.room("a")
    steps = [new(api, "a", 9, 10), step("DELETE", "/bookings/1")]
    first = batch(api, *steps, headers=KEY)
    api = restart(api)
    assert batch(api, *steps, headers=KEY) == first
    assert api("DELETE", "/rooms/a", None, KEY).status == 422
    assert api.book("a", 9, 10).pick("id") == (201, 2)


@pytest.mark.functionality("Restarts")
def test_waiting_list_survives_two_restarts(restart):
    api = restart()
    api.room("a")
    api.book("a", 9, 10)
    api.book("a", 11, 12)
    api.book("a", 9, 10, "?wait=true")
    api = restart(api)
    api("PATCH", "/bookings/2?wait=true", api.span(9, 10))
    api = restart(api)
    api("DELETE", "/bookings/1")
    assert api.ids("?status=waiting") == [2]


@pytest.mark.functionality("Conflicts in a batch")
def test_a_moved_hold_is_not_written(api):
    api.book("a", 9, 10)
    api.book("a", 10, 11)
    buffer = step("PUT", "/rooms/a", {"capacity": 10, "buffer": 5})
    assert batch(api, buffer, new(api, "a", 10, 11)).pick("with") == (409, [1])
    assert batch(api, buffer, step("PATCH", "/bookings/2", {"people": 2})).status == 200
    assert api.ids("?status=waiting") == [2]


@pytest.mark.functionality("Conflicts in a batch")
def test_written_bookings_fill_a_shared_room_together(api):
    api.room("a", 5, shared=True)
    api.book("a", 9, 10)
    api.book("a", 11, 12)
    steps = [new(api, "a", 9, 12), new(api, "a", 9, 10)]
    assert batch(api, *steps).pick("with") == (409, [1])
    assert batch(api, *steps, step("DELETE", "/bookings/3")).pick("revision") == (200, 6)
    assert api.get("/changes?after=5")["changes"][0]["changed"] == ["/bookings/1", "/bookings/4"]
