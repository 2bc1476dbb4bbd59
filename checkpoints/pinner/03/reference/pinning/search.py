"""Depth-first search that, on a dead end, jumps back to the latest choice that is to blame."""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from .catalog import Catalog
from .model import Release
from .selection import Demand, Selection
from .uses import tool_cycles


class NoSolution(Exception):
    """The search gives the packages whose costs stood in the way."""


class Cost(NamedTuple):
    """A sum over packages that more picks can only raise, and the picks that make it up."""

    amount: int
    picks: list[Release]


Measure = Callable[[Collection[Release]], Cost]


class Choice(NamedTuple):
    before: Selection
    position: int
    options: Iterator[Release]
    blame: set[int]
    refused: set[str]
    """The packages whose costs are part of the blame."""


class Search:
    def __init__(self, catalog: Catalog, limits: dict[Measure, int], grant_wants: bool = False) -> None:
        self.grant_wants = grant_wants
        self.limits = limits
        self.catalog = catalog
        self.choices: list[Choice] = []

    def run(self, manifest: Release) -> Selection:
        selection = Selection().add(manifest, frozenset(), 0)
        position = 0
        while position < len(selection.queue):
            demand = selection.queue[position]
            options = self.options(demand)
            met = any(selection.has(release, demand.rule.features) for release in options)
            if not met and (self.grant_wants or demand.rule.kind != "wants"):
                self.choices.append(Choice(selection, position, iter(options), set(demand.causes), set()))
                selection, position = self.advance()
            position += 1
        return selection

    def options(self, demand: Demand) -> list[Release]:
        barred = demand.owner if demand.rule.kind == "tool" else None
        return [release for release in self.catalog.options(demand.rule) if release is not barred]

    def advance(self) -> tuple[Selection, int]:
        """The next selection without a clash, and the position of the rule that it has just dealt with."""
        while True:
            choice, level = self.choices[-1], len(self.choices)
            rule = choice.before.queue[choice.position].rule
            for release in choice.options:
                trial = choice.before.add(release, rule.features, level)
                blame = next(self.clashes(choice.before, trial, release), None)
                if blame is None:
                    blame = next(self.overruns(trial, release), None)
                    if blame is None:
                        return trial, choice.position
                    choice.refused.add(release.name)
                choice.blame.update(blame)
            if rule.kind == "wants":
                return choice.before, choice.position
            self.jump_back(choice.blame - {level}, choice.refused)

    def jump_back(self, blame: set[int], refused: set[str]) -> None:
        del self.choices[max(blame) :]
        if not self.choices:
            raise NoSolution(refused)
        self.choices[-1].blame.update(blame)
        self.choices[-1].refused.update(refused)

    def clashes(self, before: Selection, trial: Selection, release: Release) -> Iterator[set[int]]:
        """Sets of levels whose picks cannot all stay."""
        for rival in trial.among(self.catalog.packages[release.name]):
            if rival is not release:
                yield {trial.levels[rival]}
        yield from self.avoided(trial, release, len(before.avoids))
        for user in {release, *(demand.owner for demand in trial.queue[len(before.queue) :])}:
            yield from tool_cycles(user, trial, self.catalog)

    def avoided(self, trial: Selection, release: Release, checked: int) -> Iterator[set[int]]:
        for index, (rule, owner, causes) in enumerate(trial.avoids):
            if index >= checked or release in self.catalog.meeting(rule):
                avoided = trial.among(self.catalog.meeting(rule))
                yield from (causes | {trial.levels[pick]} for pick in avoided if pick is not owner)

    def overruns(self, trial: Selection, release: Release) -> Iterator[set[int]]:
        siblings = trial.among(self.catalog.packages[release.name])
        for measure, limit in self.limits.items():
            if measure(siblings).amount and (cost := measure(trial.levels)).amount > limit:
                yield {trial.levels[pick] for pick in cost.picks}
