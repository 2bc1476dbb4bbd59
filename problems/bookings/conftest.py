# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
"""Tests write times in April 2030 as HOUR or HOUR:MINUTE on the 1st, with DAY/ in front for other days."""

import json
import re
import socket
from collections import defaultdict
from datetime import datetime, timedelta
from http.client import HTTPResponse
from typing import NamedTuple

import pytest

DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]


def moment(short):
    day, _, clock = str(short).rpartition("/")
    hour, _, minute = clock.partition(":")
    return f"2030-04-{int(day or 1):02}T{int(hour):02}:{minute or '00'}"


class Reply(NamedTuple):
    status: int
    body: object
    etag: str | None

    def pick(self, *keys):
        return (self.status, *(self.body[key] for key in keys))


class Api:
    """A client of a new server on a free loopback port."""

    time = staticmethod(moment)

    def __init__(self, process):
        self.process = process
        self.port = int(re.fullmatch(r"listening on 127\.0\.0\.1:(\d+)\s*", process.stdout.readline())[1])

    def __call__(self, method, path, body=None, headers=None):
        data = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        fields = {"Host": "127.0.0.1", "Connection": "close", "Content-Type": "application/json"}
        fields |= {"Content-Length": len(data)} if method != "GET" else {}
        lines = [f"{method} {path} HTTP/1.1", *(f"{k}: {v}" for k, v in (fields | (headers or {})).items())]
        with socket.create_connection(("127.0.0.1", self.port), timeout=20) as connection:
            connection.sendall("\r\n".join([*lines, "", ""]).encode() + data)
            response = HTTPResponse(connection, method=method)
            response.begin()
            text = response.read()
        assert not text or response.getheader("Content-Type").startswith("application/json")
        return Reply(response.status, json.loads(text) if text else None, response.getheader("ETag"))

    def get(self, path):
        reply = self("GET", path)
        assert reply.status == 200, reply
        return reply.body

    def room(self, name, capacity=10, **fields):
        reply = self("PUT", f"/rooms/{name}", {"capacity": capacity, **fields})
        assert reply.status in (200, 201), reply
        return reply

    def span(self, start, end):
        return {"start": moment(start), "end": moment(end)}

    def book(self, room, start, end, query="", **fields):
        return self(
            "POST", f"/bookings{query}", {"room": room, "people": 2, **self.span(start, end), **fields}
        )

    def ids(self, query=""):
        return [booking["id"] for booking in self.get(f"/bookings{query}")["bookings"]]

    def hours(self, *periods):
        """Opening hours from 'mon 09:00-mon 17:00', or from '09:00-17:00' for every day."""
        result = []
        for period in periods:
            start, end = period.split("-")
            days = [""] if " " in start else [f"{day} " for day in DAYS]
            result += [{"from": day + start, "to": day + end} for day in days]
        return result

    def earliest(self, booking, start, query=""):
        """The answer, without '2030-' in front."""
        since = start if "T" in str(start) else moment(start)
        found = self.get(f"/bookings/{booking}/earliest?from={since}{query}")["start"]
        return found and found.removeprefix("2030-")

    def shown(self, key):
        """A key of every listed booking, by id."""
        return {booking["id"]: booking[key] for booking in self.get("/bookings")["bookings"]}

    def free(self, room, start, end, query=""):
        """The free periods as 'START-END START-END'."""
        periods = self.get(f"/rooms/{room}/free?from={moment(start)}&to={moment(end)}{query}")["free"]
        text = " ".join(f"{period['start']}-{period['end']}" for period in periods)
        text = re.sub(r"2030-04-0?(\d+)T0?(\d+)(?::00|(:\d\d))", r"\1/\2\3", text)
        return re.sub(r"\b1/", "", text)


class Model:
    """The rules, applied hour by hour, for the rooms a (shared by six) and b.

    Times are hours from Monday 1 April. A booking is a list of (room, start, end, people).
    """

    def __init__(self, api):
        api.room("a", 6, shared=True, buffer=180, hours=api.hours("08:00-18:00"))
        overnight = [{"from": f"{DAYS[n - 1]} 14:00", "to": f"{day} 12:00"} for n, day in enumerate(DAYS)]
        api.room("b", 6, buffer=120, hours=overnight)
        self.bookings = {}

    @staticmethod
    def time(hour):
        return (datetime(2030, 4, 1) + timedelta(hours=hour)).isoformat(timespec="minutes")

    @staticmethod
    def is_open(room, hour):
        return 8 <= hour % 24 < 18 if room == "a" else not 12 <= hour % 24 < 14

    def held(self, booking):
        for room, start, end, people in booking:
            left = 3 if room == "a" else 2
            while left:
                left, end = left - self.is_open(room, end), end + 1
            yield from ((room, hour, people if room == "a" else 6) for hour in range(start, end))

    def offenders(self, key, booking):
        found, slots = set(), defaultdict(list)
        for room, start, end, people in booking:
            if people > 6 or not all(self.is_open(room, hour) for hour in range(start, end)):
                found.add(key)
        for other, occurrences in (self.bookings | {key: booking}).items():
            for room, hour, seats in self.held(occurrences):
                slots[room, hour] += [other] * seats
        return found.union(*(slot for slot in slots.values() if len(slot) > 6))

    def write(self, reply, key, booking):
        """Checks the reply to a write, and says whether it succeeded."""
        if offenders := self.offenders(key, booking):
            assert reply.pick("with") == (409, sorted(offenders - {key})), booking
        else:
            assert reply.status in (200, 201), booking
            self.bookings[key] = booking
        return not offenders

    def check_holds(self, api):
        slots = {key: {slot[:2] for slot in self.held(booking)} for key, booking in self.bookings.items()}
        ends = {key: self.time(max(hour for _, hour in own) + 1) for key, own in slots.items()}
        company = {key: [k for k in sorted(slots) if k != key and slots[k] & slots[key]] for key in slots}
        assert (api.shown("held_until"), api.shown("alongside")) == (ends, company)

    def check_free(self, api, room, people):
        free = [hour for hour in range(9, 110) if not self.offenders(0, [(room, hour, hour + 1, people)])]
        starts = [self.time(hour) for hour in free if hour - 1 not in free]
        ends = [self.time(hour + 1) for hour in free if hour + 1 not in free]
        periods = api.get(f"/rooms/{room}/free?from={self.time(9)}&to={self.time(110)}&people={people}")[
            "free"
        ]
        assert ([p["start"] for p in periods], [p["end"] for p in periods]) == (starts, ends)

    def check_earliest(self, api, key, moved, query=""):
        """After 300 hours all other holds are over, and every day is like the next."""
        starts = (self.time(hour) for hour in range(5, 300) if not self.offenders(key, moved(hour)))
        assert api.get(f"/bookings/{key}/earliest?from={self.time(5)}{query}")["start"] == next(starts, None)


@pytest.fixture
def model(api):
    return Model(api)


@pytest.fixture
def serve(start):
    return lambda *args: Api(start("--port", "0", *args))


@pytest.fixture
def api(serve):
    """A server with the rooms a and b, for ten people each, created in that order."""
    client = serve()
    client.room("a")
    client.room("b")
    return client
