# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import random

import pytest

SHOP = ["web 1: needs log ^2", "log 1.9: single", "log 2.1: single"]


@pytest.fixture
def relaxed(lock_lines):
    return lambda releases, manifest, *args, **options: lock_lines(
        releases, manifest, "--relax", *args, **options
    )


@pytest.fixture
def dropped_from(relaxed):
    """The packages that go, as a bit mask, when the packages of each clash cannot all be had."""

    def call(clashes, seed):
        needs = {number: ["needs base *"] for number in range(90)}
        releases = [f"base 1.{minor}" for minor in range(4)]
        for index, clash in enumerate(clashes):
            releases += [f"lib{index} 1.{minor}" for minor in range(len(clash) - 1)]
            needs[clash[0]].append(f"needs lib{index} *")
            for minor, number in enumerate(clash[1:]):
                needs[number].append(f"avoids lib{index} =1.{minor}")
        releases += [f"p{number} 1: {'; '.join(needs[number])}" for number in needs]
        order = random.Random(seed).sample(range(90), 90)
        lines = relaxed(releases, "; ".join(f"needs p{number} *" for number in order))
        return sum(1 << int(line.split()[3][1:]) for line in lines if line.startswith("#"))

    return call


@pytest.mark.core("The relaxed lock")
def test_example(relaxed):
    manifest = "needs log ^1; needs   web *  # the shop; avoids log >=2"
    assert relaxed(SHOP, manifest) == ["# dropped: needs web *", "log 1.9 via=."]


@pytest.mark.core("The relaxed lock")
def test_nothing_to_drop(relaxed):
    assert relaxed(SHOP, "needs web *") == ["log 2.1 via=web", "web 1 via=."]


@pytest.mark.core("Which rules are dropped")
def test_earlier_rule_stays(relaxed):
    assert relaxed(SHOP, "avoids log *; needs web *") == ["# dropped: needs web *"]
    assert relaxed(SHOP, "needs log ^1; avoids log *") == ["# dropped: avoids log *", "log 1.9 via=."]


@pytest.mark.functionality("Which rules are dropped")
def test_repeated_lines_count_twice(relaxed):
    lines = relaxed(SHOP, "needs log ^1; needs log ^2; needs log ^2")
    assert lines == ["# dropped: needs log ^1", "log 2.1 via=."]


@pytest.mark.functionality("Which rules are dropped")
def test_first_difference_decides(relaxed):
    releases = ["a 1: avoids b *; avoids c *", "b 1", "c 1", "d 1: avoids b *; avoids c *"]
    lines = relaxed(releases, "needs a *; needs b *; needs c *; needs d *")
    assert lines == ["# dropped: needs b *", "# dropped: needs c *", "a 1 via=.", "d 1 via=."]


@pytest.mark.functionality("The relaxed lock")
def test_conditions_and_file_order(relaxed):
    manifest = "needs web *; avoids log * if os=a cpu!=b; needs gone * if os=b; needs web[x,a] >=01"
    assert relaxed(SHOP, manifest, "--set", "os=a")[:3] == [
        "# dropped: avoids log * if os=a cpu!=b",
        "# dropped: needs web[x,a] >=01",
        "log 2.1 via=web",
    ]


@pytest.mark.functionality("Which rules are dropped")
def test_copies_are_better_than_dropping(relaxed):
    lines = relaxed(["log 1", "log 2", "log 2.5"], "needs log =2; needs log ^1; needs log =2.5")
    assert lines == ["# dropped: needs log =2.5", "log 1 via=.", "log 2 via=."]


@pytest.mark.functionality("Which rules are dropped")
def test_features_and_providers(relaxed):
    releases = ["web 1: offers tls; needs ssl * if +tls", "fork 3: provides ssl 1; provides old 1"]
    lines = relaxed(releases, "needs web *; avoids old *; needs web[tls] *")
    assert lines == ["# dropped: needs web[tls] *", "web 1 via=."]


@pytest.mark.functionality("Which rules are dropped")
def test_old_lock_revives_but_does_not_choose(relaxed):
    releases = ["a 1.0", "a 1.1", "b 1: withdrawn", "c 1: withdrawn"]
    lines = relaxed(
        releases, "needs a =1.1; needs a =1.0; needs b *; needs c *", old="# dropped: x; a 1.0; b 1"
    )
    assert lines == ["# dropped: needs a =1.0", "# dropped: needs c *", "a 1.1 via=.", "b 1 via=."]


@pytest.mark.functionality("Which rules are dropped")
def test_upgraded_need_stays_but_not_at_its_best(relaxed):
    releases = ["a 1.0", "a 1.1", "a 1.2: avoids b *", "b 1"]
    manifest = "avoids a *; avoids a >0; needs a *; needs b *; needs a ^2"
    assert relaxed(releases, manifest, "--upgrade", "a") == [
        "# dropped: avoids a *",
        "# dropped: avoids a >0",
        "# dropped: needs a ^2",
        "a 1.1 via=.",
        "b 1 via=.",
    ]


@pytest.mark.functionality("Size")
def test_separate_clashes(dropped_from):
    assert (
        dropped_from([range(first, first + 3) for first in range(0, 90, 3)], 1) == 353705934766134885480481426
    )


@pytest.mark.functionality("Size")
def test_ring_of_pairs(dropped_from):
    assert (
        dropped_from([(number, (number + 1) % 89) for number in range(89)], 2) == 206323339880908440607216981
    )


@pytest.mark.functionality("Size")
def test_web_of_triples(dropped_from):
    order = random.Random(5).sample(range(90), 90)
    clashes = [numbers[first : first + 3] for numbers in (range(90), order) for first in range(0, 90, 3)]
    assert dropped_from(clashes, 3) == 389663806365806534213288524


@pytest.mark.regression("Errors", spec=1)
def test_nothing_is_dropped_unasked(lock):
    assert lock(SHOP, "needs log ^1; needs web *") == "no solution"


@pytest.mark.error("Which rules are dropped")
def test_upgraded_needs_clash(relaxed):
    assert (
        relaxed(SHOP, "needs gone *; needs log ^1; needs web *", "--upgrade", "log", "--upgrade", "web")
        is None
    )


@pytest.mark.error("Which rules are dropped")
def test_bad_lines_are_not_dropped(refuse):
    refuse(SHOP, "needs web *; needs log", "--relax", at="app.txt:2")


@pytest.mark.regression("Wants", spec=1)
def test_wants_are_given_up_not_dropped(relaxed):
    lines = relaxed(SHOP, "wants gone *; wants log ^1; needs web *; needs gone *; wants log *")
    assert lines == ["# dropped: needs gone *", "log 2.1 via=.,web", "web 1 via=."]


@pytest.mark.functionality("Which rules are dropped")
def test_clashes_through_cycles_and_glue(relaxed):
    releases = ["a 1: tool b *", "b 1: wants c *", "c 1: needs a * if ?d", "d 1", "e 1: avoids a * if ?c"]
    lines = relaxed(releases, "needs c *; needs a *; needs d *; needs e *; wants c *")
    assert lines == ["# dropped: needs c *", "a 1 via=.", "b 1 via=a", "d 1 via=.", "e 1 via=."]
