# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
"""Tests write files with `;` between lines, and a release as `NAME VERSION: LINE; LINE`."""

import operator
import random
from typing import NamedTuple

import pytest


@pytest.fixture
def pinner(run, tmp_path):
    """Writes index.txt, app.txt and old.lock, and runs the program."""

    def call(releases, manifest, *args, old=""):
        index = "".join(f"release {release}\n" for release in releases).replace(": ", "\n  ")
        for name, text in [("index.txt", index), ("app.txt", manifest), ("old.lock", old)]:
            (tmp_path / name).write_text(text.replace("; ", "\n"))
        return run(*args)

    return call


@pytest.fixture
def lock_lines(pinner):
    """The lines of the lock, or None if there is no solution. With `old`, that lock is kept."""

    def call(releases, manifest, *args, old=None):
        keep = () if old is None else ("--keep", "old.lock")
        result = pinner(releases, manifest, "lock", "index.txt", "app.txt", *keep, *args, old=old or "")
        if result.err.startswith("error: no solution"):
            assert (result.code, result.out) == (1, "")
            return None
        assert result.code == 0, result.err
        return result.out.splitlines()

    return call


@pytest.fixture
def lock(lock_lines):
    """The lock as 'NAME VERSION, NAME VERSION', or 'no solution'."""

    def call(*args, **options):
        lines = lock_lines(*args, **options)
        return "no solution" if lines is None else ", ".join(" ".join(line.split()[:2]) for line in lines)

    return call


@pytest.fixture
def listing(pinner):
    def call(releases, *args):
        result = pinner(releases, "", "list", "index.txt", *args)
        assert result.code == 0, result.err
        return result.out.splitlines()

    return call


@pytest.fixture
def refuse(pinner):
    """Checks that `lock` reports bad input, at this FILE:LINE if one is given."""

    def call(releases, manifest, *args, at=None, old=""):
        result = pinner(releases, manifest, "lock", "index.txt", "app.txt", *args, old=old)
        assert result.err.startswith(f"error: {at}:" if at else "error:")
        assert (result.code, result.out) == (2, "")

    return call


# Small random projects, solved by trying everything in the order that the specs give. Each version is
# two digits, so that versions compare as text.

SIGNS = {">": operator.gt, "<": operator.lt, "=": operator.eq, "!=": operator.ne}


class Rule(NamedTuple):
    kind: str
    name: str
    sign: str = ">"
    bound: str = "0.0"
    feature: str = ""
    condition: str = ""

    def __str__(self):
        listed, tail = self.feature and f"[{self.feature}]", self.condition and f" if {self.condition}"
        return f"{self.kind} {self.name}{listed} {self.sign}{self.bound}{tail}"


class Release(NamedTuple):
    name: str
    version: str
    rules: tuple
    provides: str = ""

    def meets(self, rule):
        named = rule.name == self.name or (rule.name == self.provides and not rule.feature)
        return named and SIGNS[rule.sign](self.version, rule.bound)


class Project:
    """Four packages and a root that asks for them, using what the specs up to `spec` allow."""

    def __init__(self, rng, prefix, spec, copies):
        self.rng, self.spec = rng, spec
        self.names = [prefix + letter for letter in "abcd"]
        self.versions = ["2.1", "1.2", "1.1"] if spec >= 5 else ["1.2", "1.1"]
        self.releases = [self.release(name, version) for name in self.names for version in self.versions]
        rules = [Rule(rng.choice(["needs", "wants"]), name) for name in rng.sample(self.names, 3)]
        rules += [Rule("needs", name, sign, "2.0") for name in self.names[3 : 3 + copies] for sign in "<>"]
        self.root = Release(prefix + "root", "1.0", tuple(rules))
        self.old = {name: rng.choice(self.versions) for name in self.names[:3] if spec >= 3}

    def release(self, name, version):
        rules = tuple(self.rule() for _ in range(self.rng.randint(0, 3)))
        other = self.rng.choice(self.names) if self.spec >= 4 and self.rng.random() < 0.4 else name
        return Release(name, version, rules, "" if other == name else other)

    def rule(self):
        pick = self.rng.choice
        kind = pick(["needs", "needs", "wants", "wants", "tool", "tool", "avoids"])
        rule = Rule(kind, pick(self.names), *pick([(), (pick(list(SIGNS)), pick(self.versions))]))
        if self.spec == 1:
            return rule
        feature = "" if kind == "avoids" else pick(["", "x"])
        return rule._replace(feature=feature, condition=pick(["", "", "+x", "?" + pick(self.names)]))

    def index(self):
        for name, version, rules, provides in [self.root, *self.releases]:
            lines = ["offers x"] * (self.spec > 1) + [f"provides {provides} {version}"] * bool(provides)
            yield f"{name} {version}: " + "; ".join([*lines, *map(str, rules)])

    def candidates(self, owner, rule, picks):
        def order(release):
            unlocked = self.old.get(release.name) != release.version
            return release not in picks, unlocked, release.name != rule.name, -float(release.version)

        meeting = [release for release in self.releases if release.meets(rule)]
        return sorted((one for one in meeting if one is not owner or rule.kind != "tool"), key=order)

    def locks(self, picks, queue=(), position=0):
        """Every way to empty the queue, in order of preference. Picks map to their feature or ''."""
        force = in_force(picks)
        queue += tuple(entry for entry in force if entry[2].kind != "avoids" and entry not in queue)
        if position == len(queue):
            yield picks
            return
        owner, _, rule = queue[position]
        options = self.candidates(owner, rule, picks)
        met = any(one in picks and rule.feature in picks[one] for one in options)
        for release in [] if met else options:
            grown = {**picks, release: picks.get(release) or rule.feature}
            if allowed(grown):
                yield from self.locks(grown, queue, position + 1)
        if met or rule.kind == "wants":
            yield from self.locks(picks, queue, position + 1)

    def cost(self, picks):
        changes = sum(self.old.get(pick.name, pick.version) != pick.version for pick in picks)
        return len(picks) - len({pick.name for pick in picks}), changes


def in_force(picks):
    def holds(owner, condition):
        if condition.startswith("?"):
            return any(condition[1:] in (pick.name, pick.provides) for pick in picks if pick is not owner)
        return not condition or picks[owner]

    rules = [(owner, line, rule) for owner in picks for line, rule in enumerate(owner.rules)]
    return [entry for entry in rules if holds(entry[0], entry[2].condition)]


def links(picks):
    """Each rule in force, with its owner and each other pick that it uses or avoids."""
    return [
        (owner, rule.kind, pick)
        for owner, _, rule in in_force(picks)
        for pick in picks
        if pick is not owner and pick.meets(rule) and rule.feature in picks[pick]
    ]


def allowed(picks):
    if len({(pick.name, pick.version[0]) for pick in picks}) < len(picks):
        return False
    found = links(picks)
    for owner, kind, pick in found:
        reached = [pick] * (kind == "tool")
        for user in reached:
            reached += [used for one, _, used in found if one is user and used not in reached]
        if kind == "avoids" or owner in reached:
            return False
    return True


def lock_of(picks, above):
    for pick in picks:
        via = sorted({owner.name for owner, _, used in links(picks) if used is pick}) or [above]
        yield f"{pick.name} {pick.version} via={','.join(via)}" + " with=x" * bool(picks[pick])


def worthwhile(rng, prefix, spec, cost):
    """A project whose best lock has this cost and four picks or more, and that lock."""
    while True:
        project = Project(rng, prefix, spec, cost[0])
        locks = project.locks({project.root: ""})
        best = min(locks, key=project.cost, default={}) if spec >= 3 else next(locks, {})
        if len(best) > 3 and project.cost(best) == cost:
            return project, best


@pytest.fixture
def many_projects(lock_lines):
    """Locks unrelated projects in one go, one for each (copies, changes); gives what came and what is due.

    Each project hangs a little deeper than the one before it, so they reach the queue one after another.
    """

    def call(seed, spec, costs):
        rng, index, old, expected, above = random.Random(seed), [], [], [], "."
        gates = [f"gate{number:03}" for number in range(3 * len(costs))]
        for number, gate in enumerate(gates):
            rules = [f"needs {name} *" for name in gates[number + 1 : number + 2]]
            if number % 3 == 0:
                project, best = worthwhile(rng, f"p{number:03}-", spec, costs[number // 3])
                rules.append(f"needs {project.root.name} *")
                index += project.index()
                old += map(" ".join, project.old.items())
                expected += lock_of(best, gate)
            index.append(f"{gate} 1: " + "; ".join(rules))
            expected.append(f"{gate} 1 via={above}")
            above = gate
        return lock_lines(index, "needs gate000 *", old="; ".join(old) or None), sorted(expected)

    return call
