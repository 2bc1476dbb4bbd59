"""Values that occur in several parts of a plan."""

from collections.abc import Container

from .document import Node, optional
from .spans import Span, Window
from .times import DAY, WEEKDAYS, matching, parse_clock, parse_time


def read_name(node: Node) -> str:
    return node.parse(lambda text: matching(r"\w+", text)[0])


def read_choice(node: Node, known: Container[str]) -> str:
    name = node.expect(str)
    if name not in known:
        raise node.fault(f"unknown name {name!r}")
    return name


def read_names(node: Node, known: Container[str]) -> list[str]:
    return [read_choice(item, known) for item in node.some_items()]


def read_span(first: Node, last: Node) -> Span:
    start, end = first.parse(parse_time), last.parse(parse_time)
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
