"""Exchange rates and the routes between currencies."""

from collections import defaultdict, deque
from fractions import Fraction
from math import prod

from .entries import Rate


def oldest(route: list[Rate]) -> int:
    return min(rate.period.first for rate in route)


class Rates:
    def __init__(self) -> None:
        self.quotes: defaultdict[str, dict[str, list[Rate]]] = defaultdict(dict)

    def add(self, rate: Rate) -> None:
        for quote in rate, Rate(rate.target, rate.source, 1 / rate.factor, rate.period):
            self.quotes[quote.source].setdefault(quote.target, []).append(quote)

    def in_force(self, source: str, day: int) -> list[Rate]:
        """The rates that lead away from a currency, in alphabetical order."""
        latest = (
            next((rate for rate in reversed(history) if day <= rate.period.last), None)
            for history in self.quotes[source].values()
        )
        return sorted(rate for rate in latest if rate)

    def first_route(self, source: str, target: str, day: int, after: int = 0) -> list[Rate]:
        """The alphabetically first of the shortest routes over rates dated after `after`, if any."""
        routes: dict[str, list[Rate]] = {source: []}
        queue = deque([source])
        while queue:
            for rate in self.in_force(queue.popleft(), day):
                if rate.target not in routes and rate.period.first > after:
                    routes[rate.target] = [*routes[rate.source], rate]
                    queue.append(rate.target)
        return routes.get(target, [])

    def factor(self, source: str, target: str, day: int) -> Fraction:
        if source == target:
            return Fraction(1)
        route = self.first_route(source, target, day)
        if not route:
            raise ValueError(f"no rate from {source} to {target}")
        while len(fresher := self.first_route(source, target, day, oldest(route))) == len(route):
            route = fresher
        return Fraction(prod(rate.factor for rate in route))
