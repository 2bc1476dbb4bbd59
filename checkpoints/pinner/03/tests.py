# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest

RIVALS = ["a 1.1", "a 1.2: avoids b =1.2", "b 1.1", "b 1.2"]


@pytest.mark.core("Reading a lock")
def test_locked_versions_stay(lock):
    old = "# old; a 1.1.0 via=. with=x; ; b 1.2~rc; gone 3"
    assert (
        lock([*RIVALS, "b 1.2~rc", "c 1.1", "c 1.2"], "needs a *; needs b *; needs c *", old=old)
        == "a 1.1, b 1.2~rc, c 1.2"
    )


@pytest.mark.core("Fewest changes")
def test_example(lock):
    index = [f"{name} 1.{v}" for name in "abc" for v in (1, 2, 3)]
    index += ["n 1.2: needs b >1.1; needs c >1.1", "n 1.1: needs a >1.1"]
    out = lock(index, "needs a *; needs b *; needs c *; needs n *", old="a 1.1; b 1.1; c 1.1")
    assert out == "a 1.3, b 1.1, c 1.1, n 1.1"


@pytest.mark.functionality("Fewest changes")
def test_tie_keeps_the_earlier_need(lock):
    index = ["a 1.1", "a 1.2", "b 1.1", "b 1.2", "n 1.2: needs a >1.1", "n 1.1: needs b >1.1"]
    assert lock(index, "needs a *; needs b *; needs n *", old="a 1.1; b 1.1") == "a 1.1, b 1.2, n 1.1"


@pytest.mark.functionality("Fewest changes")
def test_new_package_gives_way(lock):
    assert lock(RIVALS, "needs a *; needs b *", old="b 1.2") == "a 1.1, b 1.2"


@pytest.mark.functionality("Fewest changes")
def test_dropping_and_adding_are_free(lock):
    index = [
        "a 1.3: needs x >1.1",
        "a 1.2: needs y *; needs z *",
        "a 1.1: needs x *",
        "x 1.1",
        "x 1.2",
        "y 1",
        "z 1",
    ]
    assert lock(index, "needs a *", old="a 1.0; x 1.1") == "a 1.2, y 1, z 1"


@pytest.mark.functionality("Fewest changes")
def test_vanished_version_is_a_change(lock):
    assert lock(["n 1.2: needs x *", "n 1.1", "x 1.2"], "needs n *", old="x 1.1") == "n 1.1"


@pytest.mark.core("Upgrading")
def test_upgrade_moves_what_it_must(lock):
    index = ["a 1.1", "a 1.2: needs b >1.1", "a 1.3: needs gone *", "b 1.1", "b 1.2", "c 1.1", "c 1.2"]
    out = lock(index, "needs b *; needs c *; needs a *", "--upgrade", "a", old="a 1.1; b 1.1; c 1.1")
    assert out == "a 1.2, b 1.2, c 1.1"


@pytest.mark.functionality("Upgrading")
def test_order_of_upgrades(lock):
    assert (
        lock(RIVALS, "needs a *; needs b *", "--upgrade", "b", "--upgrade", "a", "--upgrade", "b")
        == "a 1.1, b 1.2"
    )


@pytest.mark.functionality("Upgrading")
def test_upgraded_need_keeps_its_place(lock):
    assert (
        lock([*RIVALS, "p 1: needs a *", "q 1: needs b *"], "needs p *; needs q *", "--upgrade", "q")
        == "a 1.2, b 1.1, p 1, q 1"
    )


@pytest.mark.functionality("Upgrading")
def test_upgrade_without_a_solution(lock):
    assert lock(["a 1: needs gone *"], "needs a *", "--upgrade", "a") == "no solution"


@pytest.mark.core("Withdrawn releases")
def test_withdrawn_is_not_listed(listing):
    assert listing(["a 1", "a 2: withdrawn"], "a", "*") == ["a=1"]


@pytest.mark.functionality("Withdrawn releases")
def test_withdrawn_needs_the_lock(lock):
    index = [f"{name} {version}" for name in "abc" for version in ("1.1", "1.2: withdrawn")]
    index += ["d 1.1", "d 1.2: withdrawn; only os=x"]
    out = lock(
        index, "needs a *; needs b *; needs c *; needs d *", "--upgrade", "b", old="a 1.2; b 1.2; d 1.2"
    )
    assert out == "a 1.2, b 1.1, c 1.1, d 1.1"


@pytest.mark.functionality("Size")
def test_three_changes_among_many(lock):
    names = [f"m{n:03}" for n in range(150)]
    moved = ["m010", "m080", "m149"]
    index = [f"{name} 1.{v}" for name in names for v in range(4)]
    index += ["z 1.2: " + "; ".join(f"needs {name} >1.1" for name in names[20:25])]
    index += ["z 1.1: " + "; ".join(f"needs {name} >1.1" for name in moved)]
    out = lock(
        index,
        "; ".join(f"needs {name} *" for name in [*names, "z"]),
        old="; ".join(f"{name} 1.1" for name in names),
    )
    assert out == ", ".join([*(f"{name} {'1.3' if name in moved else '1.1'}" for name in names), "z 1.1"])


@pytest.mark.functionality("Size")
def test_three_changes_with_many_places_to_go(lock):
    """Each need moves one package of its fifty. The first want of each fifty can be granted, and no other."""
    names = [f"m{n:03}" for n in range(150)]
    index = [f"{name} 1.{v}" for name in names for v in range(1, 4)]
    index += [f"z{n // 50} 1.{n % 50 + 1}: needs {name} >1.1" for n, name in enumerate(names)]
    manifest = [f"wants {name} >1.1" for name in names] + [f"needs z{n} *" for n in range(3)]
    out = lock(index, "; ".join(manifest), old="; ".join(f"{name} 1.1" for name in names))
    assert out == "m000 1.3, m050 1.3, m100 1.3, z0 1.1, z1 1.1, z2 1.1"


@pytest.mark.regression("Features in the lock", spec=2)
def test_old_features_do_not_stay(lock_lines):
    index = ["a 1.1: offers x; needs b * if +x", "a 1.2", "b 1"]
    assert lock_lines(index, "needs a *", old="a 1.1 via=. with=x; b 1 via=a") == ["a 1.1 via=."]


@pytest.mark.error("Reading a lock")
@pytest.mark.parametrize("line", ["b", "b x", "B 1"], ids=["short", "version", "name"])
def test_bad_lock(refuse, line):
    refuse(["a 1"], "needs a *", "--keep", "old.lock", old=f"a 1; {line}", at="old.lock:2")


@pytest.mark.error("Upgrading")
def test_upgrade_must_be_needed_by_the_manifest(refuse):
    refuse(["a 1: needs b *", "b 1"], "needs a *; needs b * if os=x", "--upgrade", "b")


@pytest.mark.error("Withdrawn releases")
def test_withdrawn_takes_no_words(refuse):
    refuse(["a 1: withdrawn; withdrawn now"], "", at="index.txt:3")


@pytest.mark.functionality("Fewest changes")
def test_no_change_is_made_for_a_want(lock):
    index = ["a 1.1", "a 1.2", "new 1: needs a =1.2", "w 1.2", "v 1: needs free *", "free 1"]
    manifest = "wants new *; wants w *; wants v *; needs a *"
    assert lock(index, manifest, old="a 1.1; w 1.1") == "a 1.1, free 1, v 1"


@pytest.mark.functionality("Fewest changes")
def test_want_steers_a_change_that_is_due(lock):
    index = ["a 1.1", "a 1.2", "b 1.1", "b 1.2", "n 1.2: needs b >1.1", "n 1.1: needs a >1.1"]
    out = lock(index, "wants a >1.1; needs a *; needs b *; needs n *", old="a 1.1; b 1.1")
    assert out == "a 1.2, b 1.1, n 1.1"


@pytest.mark.functionality("Upgrading")
def test_upgrade_beats_wants_but_not_cycles(lock):
    index = ["a 1.3: tool t *", "a 1.2", "a 1.1", "t 1: wants a *", "w 1: avoids a >1.1"]
    manifest = "wants w *; wants a =1.1; needs a *"
    assert lock(index, manifest, "--upgrade", "a", old="a 1.1; w 1") == "a 1.2"


@pytest.mark.error("Upgrading")
def test_want_cannot_be_upgraded(refuse):
    refuse(["a 1"], "wants a *", "--upgrade", "a")


@pytest.mark.functionality("Fewest changes")
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_many_small_projects(many_projects, seed):
    found, expected = many_projects(seed, 3, [(0, 2), (0, 1)] + [(0, 0)] * 20)
    assert found == expected
