"""Reading the pay section of a plan."""

from .document import Node, optional
from .model import Premium, Rates
from .times import parse_date
from .values import read_count, read_duration, read_names, read_windows


def read_rates(node: Node, sources: set[str]) -> Rates:
    fields = node.fields("hourly", "minimum premiums")
    premiums = [read_premium(item, sources) for item in optional(fields, "premiums", Node.items, [])]
    return Rates(read_count(fields["hourly"]), optional(fields, "minimum", read_count, 0), premiums)


def read_premium(node: Node, sources: set[str]) -> Premium:
    fields = node.fields("percent", "windows dates sources after")
    return Premium(
        percent=read_count(fields["percent"]),
        windows=optional(fields, "windows", read_windows, []),
        dates=[item.parse(parse_date) for item in optional(fields, "dates", Node.some_items, [])],
        sources=read_names(fields["sources"], sources) if "sources" in fields else [],
        after=optional(fields, "after", read_duration, 0),
    )
