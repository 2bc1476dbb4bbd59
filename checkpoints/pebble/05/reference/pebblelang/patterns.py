"""Finds the ways in which a pattern matches a value."""

from collections.abc import Iterator

from . import expressions, tree
from .containers import List, Map
from .errors import PebbleError, located
from .scope import Scope
from .values import Value, equal, key_of

Bound = dict[str, Value]


def ways(pattern: tree.Node, value: Value, bound: Bound, scope: Scope) -> Iterator[Bound]:
    match pattern:
        case tree.Wildcard():
            yield bound
        case tree.Bind():
            if pattern.name not in bound or equal(bound[pattern.name], value):
                yield {pattern.name: value} | bound
        case tree.Either():
            yield from ways(pattern.first, value, bound, scope)
            yield from ways(pattern.second, value, bound, scope)
        case tree.ListOf() | tree.MapOf():
            yield from collection_ways(pattern, value, bound, scope)
        case _ if equal(expressions.evaluate(pattern, scope), value):
            yield bound


def collection_ways(pattern: tree.Node, value: Value, bound: Bound, scope: Scope) -> Iterator[Bound]:
    if isinstance(pattern, tree.ListOf) and isinstance(value, List):
        yield from item_ways(pattern.items, list(value.items), 0, bound, scope)
    elif isinstance(pattern, tree.MapOf) and isinstance(value, Map):
        yield from entry_ways(pattern.entries, value, bound, scope)


def item_ways(
    patterns: list[tree.Node], items: list[Value], start: int, bound: Bound, scope: Scope
) -> Iterator[Bound]:
    if not patterns:
        if start == len(items):
            yield bound
        return
    first, *rest = patterns
    for stop in stops(first, rest, start, len(items)):
        for extended in part_ways(first, items, slice(start, stop), bound, scope):
            yield from item_ways(rest, items, stop, extended, scope)


def stops(first: tree.Node, rest: list[tree.Node], start: int, length: int) -> range:
    """Where the first pattern may end, leaving enough items for the rest."""
    fixed = sum(not isinstance(pattern, tree.Run) for pattern in rest)
    last = length - fixed
    if not isinstance(first, tree.Run):
        return range(start + 1, min(start + 1, last) + 1)
    return range(max(start, last) if fixed == len(rest) else start, last + 1)


def part_ways(
    pattern: tree.Node, items: list[Value], part: slice, bound: Bound, scope: Scope
) -> Iterator[Bound]:
    if not isinstance(pattern, tree.Run):
        return ways(pattern, items[part.start], bound, scope)
    if isinstance(pattern.target, tree.Wildcard):
        return iter([bound])
    return ways(pattern.target, List(items[part]), bound, scope)


def entry_ways(entries: list[tree.Entry], table: Map, bound: Bound, scope: Scope) -> Iterator[Bound]:
    if not entries:
        yield bound
        return
    first, *rest = entries
    key = key_of(expressions.evaluate(first.key, scope))
    if key in table.entries:
        for extended in ways(first.value, table.entries[key], bound, scope):
            yield from entry_ways(rest, table, extended, scope)


def declare(pattern: tree.Node, bound: Bound, scope: Scope) -> None:
    for name, target in tree.binders(pattern).items():
        scope.declare(target, bound[name])


def bind(pattern: tree.Node, value: Value, scope: Scope) -> None:
    with located(pattern.at):
        bound = next(ways(pattern, value, {}, scope), None)
        if bound is None:
            raise PebbleError("match", "the value does not fit the pattern")
    declare(pattern, bound, scope)


def choose(clauses: list[tree.Clause], value: Value, scope: Scope) -> tuple[tree.Block, Scope] | None:
    """The body of the first clause that accepts the value, with a scope that holds its variables."""
    for clause in clauses:
        for bound in ways(clause.target, value, {}, scope):
            inner = Scope(scope)
            declare(clause.target, bound, inner)
            if not clause.guard or expressions.holds(clause.guard, inner):
                return clause.body, inner
    return None
