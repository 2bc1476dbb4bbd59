# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("Side by side")
def test_different_series(lock):
    index = ["a 10", "a 2.0~rc1", "a 0.3.1", "a 0.4"]
    assert (
        lock(index, "needs a =10; needs a 2.*; needs a ^0.4; needs a ^0.3")
        == "a 0.3.1, a 0.4, a 2.0~rc1, a 10"
    )


@pytest.mark.regression("Solutions", spec=1)
def test_same_series_still_clashes(lock):
    assert lock(["a 0.3.1", "a 0.3.2"], "needs a =0.3.1; needs a =0.3.2") == "no solution"


@pytest.mark.core("Side by side")
@pytest.mark.parametrize(
    "manifest", ["needs a ^1; needs a ^2", "needs a ^2; needs a ^1"], ids=["first", "second"]
)
def test_single(lock, manifest):
    assert lock(["a 1.2: single", "a 1.1", "a 2"], manifest) == "a 1.1, a 2"


@pytest.mark.functionality("Side by side")
def test_avoids_between_copies(lock):
    assert lock(["a 2.2: avoids a *", "a 2.1", "a 1"], "needs a ^2; needs a ^1") == "a 1, a 2.1"


@pytest.mark.regression("Which solution", spec=1)
def test_older_release_beats_a_copy(lock):
    assert lock(["a 1", "a 2", "b 1: needs a ^1"], "needs a *; needs b *") == "a 1, b 1"


@pytest.mark.core("Fewest copies")
def test_one_copy_beats_two(lock):
    index = [f"{name} {v}" for name in "xyz" for v in (1, 2)] + [
        "n 1.2: needs x ^1; needs y ^1",
        "n 1.1: needs z ^1",
    ]
    assert lock(index, "needs n *; needs x ^2; needs y ^2; needs z ^2") == "n 1.1, x 2, y 2, z 1, z 2"


@pytest.mark.functionality("Fewest copies")
def test_third_copy_counts(lock):
    index = ["x 1", "x 2", "x 3", "n 1.2: needs x ^3", "n 1.1: needs x ^2"]
    assert lock(index, "needs n *; needs x ^1; needs x ^2") == "n 1.1, x 1, x 2"


@pytest.mark.functionality("Fewest copies")
def test_copies_count_before_changes(lock):
    index = ["a 1.1: needs x ^1", "a 1.2: needs x ^2", "x 1", "x 2"]
    assert lock(index, "needs a *; needs x ^2", old="a 1.1; x 1; x 2") == "a 1.2, x 2"


@pytest.mark.functionality("Fewest copies")
def test_upgrade_may_cost_a_copy(lock):
    assert (
        lock(["a 1", "a 2", "b 1: needs a ^1"], "needs b *; needs a *; needs a <2", "--upgrade", "a")
        == "a 1, a 2, b 1"
    )


@pytest.mark.functionality("Fewest copies")
def test_provider_is_no_copy(lock):
    assert lock(["a 1", "a 2", "shim 1: provides a 1"], "needs a ^1; needs a ^2") == "a 2, shim 1"


@pytest.mark.core("Features of copies")
def test_feature_is_on_in_one_copy(lock_lines):
    index = ["a 1: offers x", "a 2: offers x", "b 1: needs a[x] *", "c 1: needs a *"]
    out = lock_lines(index, "needs a ^1; needs a ^2; needs b *; needs c *")
    assert out == ["a 1 via=.,c", "a 2 via=.,b,c with=x", "b 1 via=.", "c 1 via=."]


@pytest.mark.functionality("Features of copies")
def test_picks_come_before_new_releases(lock_lines):
    out = lock_lines(["a 1: offers x", "a 2: offers x"], "needs a ^1; needs a[x] *; needs a ^2")
    assert out == ["a 1 via=. with=x", "a 2 via=."]


@pytest.mark.functionality("Features of copies")
def test_copy_for_a_feature_that_fails(lock_lines):
    out = lock_lines(["a 1: offers x", "a 2: offers x; needs gone * if +x"], "needs a ^2; needs a[x] *")
    assert out == ["a 1 via=. with=x", "a 2 via=."]


@pytest.mark.functionality("Copies in the lock")
def test_copy_needed_by_its_own_package(lock_lines):
    assert lock_lines(["a 1: needs a ^2", "a 2: needs a ^2"], "needs a ^1") == ["a 1 via=.", "a 2 via=a"]


@pytest.mark.functionality("Copies in the lock")
def test_several_locked_releases(lock):
    index = ["a 1.1", "a 1.2", "a 2.1", "a 2.2"]
    assert lock(index, "needs a ^1; needs a ^2", old="a 1.1; a 2.1") == "a 1.1, a 2.1"


@pytest.mark.functionality("Size")
def test_three_copies_among_many(lock):
    names = [f"m{n:02}" for n in range(99)]
    doubled = ["m05", "m50", "m98"]
    index = [f"{name} {v}" for name in names for v in ("1.0", "2.0", "2.1")]
    index += ["z 1: " + "; ".join(f"needs {name} ^1" for name in doubled)]
    out = lock(index, "; ".join([*(f"needs {name} ^2" for name in names), "needs z *"]))
    assert out == ", ".join(
        sorted([*(f"{name} 2.1" for name in names), *(f"{name} 1.0" for name in doubled), "z 1"])
    )


@pytest.mark.error("Side by side")
def test_single_takes_no_words(refuse):
    refuse(["a 1: single; single now"], "", at="index.txt:3")


@pytest.mark.core("Side by side")
def test_compiler_is_built_by_its_older_copy(lock_lines):
    index = ["cc 3: tool cc <3", "cc 2: tool cc *", "cc 1: needs glue * if ?cc", "glue 1"]
    assert lock_lines(index, "needs cc ^3") == ["cc 1 via=cc", "cc 3 via=.", "glue 1 via=cc"]


@pytest.mark.regression("Wants", spec=1)
def test_no_copy_is_made_for_a_want(lock):
    index = ["a 1", "a 2", "b 1", "b 2", "n 1.2: needs b ^1", "n 1.1: needs a ^1", "c 1", "c 2"]
    manifest = "wants a ^1; wants c ^1; needs a ^2; needs b ^2; needs c ^2; needs n *"
    assert lock(index, manifest) == "a 1, a 2, b 2, c 2, n 1.1"


@pytest.mark.regression("Tools", spec=1)
def test_copy_breaks_a_cycle(lock_lines):
    index = ["a 2: tool b *", "a 1", "b 1.2: needs a *", "b 1.1: needs a ^1"]
    assert lock_lines(index, "needs a ^2") == ["a 1 via=b", "a 2 via=.", "b 1.1 via=a"]


@pytest.mark.functionality("Fewest copies")
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_many_small_projects(many_projects, seed):
    found, expected = many_projects(seed, 5, [(1, 1), (1, 0), (1, 1)] + [(0, 0)] * 4)
    assert found == expected
