"""Combine the facts of a set of files into scores."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain

from erodebench_analysis.code.facts import Facts, Fragment, Hit, Unit
from erodebench_analysis.code.results import Scores

_FLAGGED = re.compile(b"\1+")


class Scoring:
    def __init__(self, files: dict[str, Facts], units: list[tuple[str, Unit]] | None = None) -> None:
        self.files = files
        self.units = (
            [(path, unit) for path in files for unit in files[path].units] if units is None else units
        )
        copies = Counter([fragment.key for facts in files.values() for fragment in facts.fragments])
        self.clones = {
            path: [fragment for fragment in facts.fragments if copies[fragment.key] > 1]
            for path, facts in files.items()
        }

    def scores(self) -> Scores:
        files = self.files
        cloned, verbose, defensive = {}, {}, {}
        for path, facts in files.items():
            cloned[path] = mask(facts, self.clones[path])
            verbose[path] = mask(facts, self.clones[path], facts.redundant)
            defensive[path] = mask(facts, facts.defensive)
        tokens = self._total("tokens") - self._repeated_trivial_tokens(verbose)
        units = [unit for _, unit in self.units]
        heavy = [unit for unit in units if unit.heavy]
        mass, heavy_mass = _mass(units), _mass(heavy)
        return Scores(
            erosion=heavy_mass / (mass or 1) if tokens else None,
            verbosity=share(_flagged(verbose), tokens),
            sloc=self._total("sloc"),
            clone_lines=sum(_lines(files[path], cloned[path]) for path in files),
            heavy_mass=heavy_mass,
            mass=mass,
            tokens=tokens,
            verbose_tokens=_flagged(verbose),
            clone_share=share(_flagged(cloned), tokens),
            defensive_share=share(_flagged(defensive), self._total("tokens")),
            unparsed_share=share(self._total("unparsed_lines"), self._total("sloc")),
            function_count=len(units),
            heavy_count=len(heavy),
            max_complexity=_most(units, "complexity"),
            max_cognitive=_most(units, "cognitive"),
            max_nesting=_most(units, "nesting"),
        )

    def _total(self, figure: str) -> int:
        return sum(getattr(facts, figure) for facts in self.files.values())

    def _repeated_trivial_tokens(self, verbose: dict[str, bytearray]) -> int:
        """A trivial function counts once, so that pasting it neither raises verbosity nor dilutes it."""
        sizes: dict[int, list[int]] = {}
        for path, facts in self.files.items():
            for function in facts.trivial:
                sizes.setdefault(function.key, []).append(verbose[path].count(0, *function.spans[0]))
        return sum(sum(copies) - min(copies) for copies in sizes.values())


def share(part: int, whole: int) -> float | None:
    return part / whole if whole else None


def mask(facts: Facts, *groups: Iterable[Fragment | Hit]) -> bytearray:
    """One byte for each token of a file: 1 where a fragment or hit covers it."""
    flags = bytearray(facts.tokens)
    for item in chain(*groups):
        for start, end in item.spans:
            flags[start:end] = b"\1" * (end - start)
    return flags


def _flagged(masks: dict[str, bytearray]) -> int:
    return sum(flags.count(1) for flags in masks.values())


def _mass(units: list[Unit]) -> float:
    return math.fsum(unit.mass for unit in units)


def _most(units: list[Unit], figure: str) -> int | None:
    return max((getattr(unit, figure) for unit in units), default=None)


def _lines(facts: Facts, flags: bytearray) -> int:
    total = counted_to = 0
    for stretch in _FLAGGED.finditer(flags):
        start, end = stretch.span()
        first, last = max(facts.line_of(start) - 1, counted_to), facts.line_of(end - 1)
        total += facts.code_lines.count(1, first, last)
        counted_to = last
    return total
