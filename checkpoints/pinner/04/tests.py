# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest

MAILERS = ["old 7: provides mailer 1", "swift 3.1: provides mailer 2"]


@pytest.mark.core("Preference among providers")
def test_order(listing):
    index = [
        "b 1: provides m 2.0",
        "b 2~rc: provides m 2",
        "a 1: provides m 2",
        "c 9: provides m 1",
        "m 0.1~rc",
        "d 1: provides m 3~rc",
    ]
    assert listing(index, "m", "*", "=1") == ["m=0.1~rc d=1 a=1 b=1 b=2~rc c=9", "c=9"]


@pytest.mark.functionality("Preference among providers")
def test_highest_version_within_the_range(listing):
    index = ["a 1: provides m 1; provides m 5", "b 1: provides m 2"]
    assert listing(index, "m", "*", "<5") == ["a=1 b=1", "b=1 a=1"]


@pytest.mark.core("Providing")
def test_conditions(listing):
    index = [
        "a 1: provides m 1 if os=x",
        "b 1: provides m 1 if os!=x",
        "c 1: provides m 1; withdrawn",
        "d 1: provides m 1; only os=y",
    ]
    assert listing(index, "m", "*", "--set", "os=x") == ["a=1"]


@pytest.mark.core("Meeting a rule")
def test_provider_is_picked(lock_lines):
    assert lock_lines([*MAILERS, "mailer 3: needs gone *"], "needs mailer *") == ["swift 3.1 via=."]


@pytest.mark.core("Meeting a rule")
def test_picked_provider_is_enough(lock_lines):
    assert lock_lines([*MAILERS, "app 1: needs mailer *"], "needs app *; needs old *") == [
        "app 1 via=.",
        "old 7 via=.,app",
    ]


@pytest.mark.functionality("Meeting a rule")
def test_later_provider_is_also_used(lock_lines):
    out = lock_lines([*MAILERS, "app 1: needs old *"], "needs mailer *; needs app *")
    assert out == ["app 1 via=.", "old 7 via=.,app", "swift 3.1 via=."]


@pytest.mark.functionality("Meeting a rule")
def test_only_mailer(lock):
    index = ["old 7: provides mailer 1; avoids mailer *", MAILERS[1], "app 1: needs old *"]
    assert lock(index, "needs mailer *; needs app *") == "app 1, old 7"


@pytest.mark.functionality("Meeting a rule")
def test_avoids_goes_by_the_provided_version(lock):
    index = ["a 1.2: provides m 5", "a 1.1: provides m 1"]
    assert lock(index, "avoids m >=2; needs a *") == "a 1.1"


@pytest.mark.functionality("Meeting a rule")
def test_features_need_the_real_package(lock_lines):
    index = ["fork 1: offers x; provides m 2", "m 1: offers x", "app 1: needs m[x] *"]
    assert lock_lines(index, "needs fork *; needs app *") == [
        "app 1 via=.",
        "fork 1 via=.",
        "m 1 via=app with=x",
    ]


@pytest.mark.functionality("Meeting a rule")
def test_providing_is_not_passed_on(lock):
    assert lock(["a 1: provides b 1", "b 1: provides c 1"], "needs a *; needs c *") == "a 1, b 1"


@pytest.mark.functionality("Meeting a rule")
def test_release_meets_its_own_need(lock_lines):
    assert lock_lines(["a 1: needs m *; provides m 1", "m 2"], "needs a *") == ["a 1 via=."]


@pytest.mark.functionality("Preference among providers")
def test_locked_provider_stays(lock):
    assert lock([*MAILERS, "mailer 3"], "needs mailer *", old="old 7") == "old 7"


@pytest.mark.functionality("Preference among providers")
def test_upgrade_looks_past_the_locked_provider(lock):
    assert lock(MAILERS, "needs mailer *", "--upgrade", "mailer", old="old 7") == "swift 3.1"


@pytest.mark.regression("Upgrading", spec=3)
def test_upgraded_need_is_not_passed_over(lock):
    assert (
        lock(MAILERS, "needs old *; needs mailer *; needs mailer <2", "--upgrade", "mailer")
        == "old 7, swift 3.1"
    )


@pytest.mark.regression("Fewest changes", spec=3)
def test_other_provider_is_no_change(lock):
    assert lock(MAILERS, "needs mailer *", old="swift 3.0") == "old 7"


@pytest.mark.error("Providing")
@pytest.mark.parametrize(
    "line",
    ["provides a 2", "provides m", "provides m >1", "provides m 1 if +x"],
    ids=["own", "short", "range", "feature"],
)
def test_bad_line(refuse, line):
    refuse([f"a 1: offers x; provides m 1; {line}"], "", at="index.txt:4")


@pytest.mark.error("Providing")
def test_manifest_cannot_provide(refuse):
    refuse(["a 1: provides m 1"], "provides m 1", at="app.txt:1")


@pytest.mark.regression("Tools", spec=1)
def test_provider_as_a_tool(lock_lines):
    index = ["cc 2: tool cc *", "tiny 1: provides cc 1", "big 1: provides cc 5; tool cc *"]
    assert lock_lines(index, "needs cc =2") == ["cc 2 via=.", "tiny 1 via=cc"]


@pytest.mark.regression("Tools", spec=1)
def test_provider_that_nobody_chose_closes_a_cycle(lock):
    index = ["a 1: tool m *", "m 1", "b 1.2: provides m 1; needs a *", "b 1.1: needs a *", "c 1: needs b *"]
    assert lock(index, "needs a *; needs c *") == "a 1, b 1.1, c 1, m 1"


@pytest.mark.regression("Conditional rules", spec=2)
def test_glue_for_a_provided_name(lock):
    index = ["a 1: provides m 1; needs x * if ?m; needs y * if ?n", "b 1: provides n 0~rc", "x 1", "y 1"]
    assert lock(index, "needs a *; needs b *") == "a 1, b 1, y 1"


@pytest.mark.functionality("Meeting a rule")
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_many_small_projects(many_projects, seed):
    found, expected = many_projects(seed, 4, [(0, 2), (0, 1)] + [(0, 0)] * 20)
    assert found == expected
