"""Values that occur in several parts of a plan."""

from collections.abc import Container

from .document import Node, optional
from .spans import Span, Window
from .times import DAY, WEEKDAYS, matching, parse_clock, parse_duration
from .zones import UTC, Zone, parse_offset


def read_name(node: Node) -> str:
    return node.parse(lambda text: matching(r"\w+", text)[0])


def read_choice(node: Node, known: Container[str]) -> str:
    name = node.expect(str)
    if name not in known:
        raise node.fault(f"unknown name {name!r}")
    return name


def read_names(node: Node, known: Container[str]) -> list[str]:
    return [read_choice(item, known) for item in node.some_items()]


def read_span(first: Node, last: Node, zone: Zone) -> Span:
    start, end = first.parse(zone.parse_time), last.parse(zone.parse_time)
    if end <= start:
        raise last.fault("must be after the start")
    return start, end


def read_windows(node: Node) -> list[Window]:
    return [read_window(item) for item in node.some_items()]


def read_window(node: Node) -> Window:
    fields = node.fields("from to", "days")
    days = optional(fields, "days", read_days, set(range(len(WEEKDAYS))))
    opens, closes = fields["from"].parse(parse_clock), fields["to"].parse(parse_clock)
    return Window(days, opens, (closes - opens) % DAY or DAY)


def read_days(node: Node) -> set[int]:
    return {day.parse(WEEKDAYS.index) for day in node.some_items()}


def read_periods(node: Node, zone: Zone) -> list[Span]:
    periods = [item.fields("from to") for item in node.items()]
    return [read_span(period["from"], period["to"], zone) for period in periods]


def read_zone(node: Node) -> Zone:
    fields = node.fields("offset", "changes")
    zone = Zone([fields["offset"].parse(parse_offset)], [])
    for item in optional(fields, "changes", Node.items, []):
        change = item.fields("at offset")
        time = change["at"].parse(UTC.parse_time)
        if zone.changes and time <= zone.changes[-1]:
            raise change["at"].fault("must be after the change before")
        zone.changes.append(time)
        zone.offsets.append(change["offset"].parse(parse_offset))
    return zone


def read_duration(node: Node) -> int:
    return node.parse(parse_duration)


def read_count(node: Node, least: int = 0) -> int:
    number = node.expect(int)
    if number < least:
        raise node.fault(f"must be at least {least}")
    return number
