# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("Settings")
def test_only(listing):
    index = [
        "p 1: only os=linux arch!=arm",
        "p 2: only os=dos; only cpu!=z80",
        "p 3: only os!=linux",
        "p 4: only cpu=z80",
    ]
    assert listing(index, "p", "*", "--set", "os=dos", "--set", "os=linux") == ["p=1"]


@pytest.mark.core("Conditional rules")
def test_platform_rules(lock_lines):
    index = ["a 1: needs b * if os=x; needs c * if os=x arch=y; avoids b * if os!=x", "b 1", "c 1"]
    out = lock_lines(index, "needs a * if os!=y; needs b * if os=y", "--set", "os=x")
    assert out == ["a 1 via=.", "b 1 via=a"]


@pytest.mark.core("Features in the lock")
def test_features_are_united(lock_lines):
    index = [
        "web 1.4: offers zip; offers tls gui; needs ssl * if +tls; needs qt * if +gui",
        "shop 1: needs web[tls] *",
        "ssl 1",
    ]
    out = lock_lines(index, "needs web[zip] *; needs shop *")
    assert out == ["shop 1 via=.", "ssl 1 via=web", "web 1.4 via=.,shop with=tls,zip"]


@pytest.mark.core("Features")
def test_release_must_offer_all(lock):
    assert lock(["a 1.1: offers x y", "a 1.2: offers x", "a 1.3"], "needs a *; needs a[x,y] *") == "a 1.1"


@pytest.mark.functionality("Conditional rules")
def test_two_features_from_two_users(lock):
    index = ["a 1: offers x y z; needs c * if +x +y; needs d * if +x +z", "b 1: needs a[y] *", "c 1", "d 1"]
    assert lock(index, "needs a[x] *; needs b *") == "a 1, b 1, c 1"


@pytest.mark.functionality("Conditional rules")
def test_feature_that_switches_on_another(lock_lines):
    index = ["a 1: offers all x; needs a[x] * if +all; needs b * if +x", "b 1: needs a[all] *"]
    assert lock_lines(index, "needs a[all] *") == ["a 1 via=.,b with=all,x", "b 1 via=a"]


@pytest.mark.functionality("The queue")
def test_late_avoids_rules_out_an_early_pick(lock):
    index = ["z 1.1", "z 1.2", "a 1: offers x; avoids z =1.2 if +x", "b 1: needs a[x] *"]
    assert lock(index, "needs z *; needs a *; needs b *") == "a 1, b 1, z 1.1"


@pytest.mark.functionality("The queue")
def test_abandoned_release_leaves_no_feature_on(lock_lines):
    index = ["a 1: offers x; needs gone * if +x", "b 1.2: needs a[x] *", "b 1.1"]
    assert lock_lines(index, "needs a *; needs b *") == ["a 1 via=.", "b 1.1 via=."]


@pytest.mark.functionality("The queue")
def test_either_feature_may_be_to_blame(lock):
    index = ["a 1: offers x y; needs gone * if +x +y", "b 1.2: needs a[x] *", "b 1.1", "c 1: needs a[y] *"]
    assert lock(index, "needs a *; needs b *; needs c *") == "a 1, b 1.1, c 1"


@pytest.mark.functionality("The queue")
@pytest.mark.parametrize(
    "manifest, expected",
    [
        ("needs a[x] *", "a 1, p 1.2, q 1.1"),
        ("needs a *; needs a[x] *", "a 1, p 1.1, q 1.2"),
    ],
    ids=["at-once", "later"],
)
def test_when_needs_join_the_queue(lock, manifest, expected):
    index = ["a 1: offers x; needs p * if +x; needs q *", "p 1.2: avoids q =1.2", "p 1.1", "q 1.2", "q 1.1"]
    assert lock(index, manifest) == expected


@pytest.mark.regression("Size", spec=1)
def test_feature_clash_behind_unrelated_packages(lock):
    names = [f"m{n:02}" for n in range(30)]
    index = [f"{name} 1.{v}: offers x" for name in names for v in range(5)]
    index += ["a 1.2: offers x; needs gone * if +x", "a 1.1: offers x", "z 1: needs a[x] *"]
    out = lock(index, "; ".join(["needs a *", *(f"needs {name}[x] *" for name in names), "needs z *"]))
    assert out == ", ".join(["a 1.1", *(f"{name} 1.4" for name in names), "z 1"])


@pytest.mark.error("Conditional rules")
@pytest.mark.parametrize(
    "line",
    [
        "needs b * if +x; offers x",
        "needs b * if",
        "needs b * if os=x arch",
        "needs b[] *",
        "avoids b[x] *",
        "offers",
        "only",
        "only +x",
    ],
    ids=[
        "not-offered",
        "empty-if",
        "condition",
        "empty-list",
        "avoids-list",
        "offers",
        "only",
        "only-feature",
    ],
)
def test_bad_line(refuse, line):
    refuse([f"a 1: only os=none; {line}"], "", at="index.txt:3")


@pytest.mark.error("Conditional rules")
def test_manifest_offers_nothing(refuse):
    refuse(["a 1"], "needs a * if os=x; offers x", at="app.txt:2")


@pytest.mark.error("Settings")
def test_bad_setting(refuse):
    refuse(["a 1"], "", "--set", "os")


@pytest.mark.core("Conditional rules")
def test_glue_comes_with_a_late_package(lock_lines):
    index = ["editor 2: needs glue * if ?git; needs gone * if ?svn; needs gone * if ?editor", "glue 1"]
    index += ["app 1: needs git *; wants svn *", "git 1", "svn 1"]
    assert lock_lines(index, "needs editor *; needs app *") == [
        "app 1 via=.",
        "editor 2 via=.",
        "git 1 via=app",
        "glue 1 via=editor",
    ]


@pytest.mark.functionality("The queue")
def test_earlier_picks_queue_their_glue_first(lock):
    index = ["z 1: needs p * if ?k", "b 1: needs q * if ?k", "k 1: needs r *"]
    index += [
        "p 1.2: avoids q =1.2",
        "q 1.2",
        "q 1.1: avoids r =1.2",
        "p 1.1",
        "r 1.2: avoids p =1.2",
        "r 1.1",
    ]
    assert lock(index, "needs z *; needs b *; needs k *") == "b 1, k 1, p 1.2, q 1.1, r 1.1, z 1"


@pytest.mark.functionality("Conditional rules")
def test_late_package_sets_earlier_picks_at_odds(lock):
    index = ["a 1.2: avoids b * if ?k", "a 1.1", "b 1: needs c *", "c 1.2: tool b * if ?k ?a", "c 1.1"]
    index += ["far 1: needs near *", "near 1: needs k *", "k 1"]
    assert lock(index, "needs a *; needs b *; needs far *") == "a 1.1, b 1, c 1.1, far 1, k 1, near 1"


@pytest.mark.functionality("Features")
def test_want_for_features_is_all_or_nothing(lock_lines):
    index = ["a 1: offers x y z; needs gone * if +y; tool b *", "b 1: wants a[x] *", "c 1: wants a[x,y] *"]
    assert lock_lines(index, "needs a *; needs c *; wants a[z] *") == [
        "a 1 via=. with=z",
        "b 1 via=a",
        "c 1 via=.",
    ]


@pytest.mark.regression("Tools", spec=1)
def test_late_feature_makes_a_want_close_a_cycle(lock):
    index = ["a 1: offers x; tool b *", "b 1.2: wants a[x] *", "b 1.1"]
    index += ["c 1: needs d *", "d 1: needs e *", "e 1: needs a[x] *"]
    assert lock(index, "needs a *; needs c *") == "a 1, b 1.1, c 1, d 1, e 1"


@pytest.mark.error("Conditional rules")
def test_bad_glue(refuse):
    refuse(["a 1: needs b * if ?c; needs b * if ?C"], "", at="index.txt:3")
    refuse(["a 1: only ?c"], "", at="index.txt:2")
    refuse(["a 1"], "wants a * if os=x ?b", at="app.txt:1")


@pytest.mark.functionality("The queue")
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_many_small_projects(many_projects, seed):
    found, expected = many_projects(seed, 2, [(0, 0)] * 60)
    assert found == expected
