# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.fixture
def matches(listing):
    def call(versions, *ranges):
        return [
            line.replace("p=", "") for line in listing([f"p {v}" for v in versions.split()], "p", *ranges)
        ]

    return call


@pytest.mark.core("Preference")
def test_order(matches):
    out = matches("1.9 2~rc2 1.10 2~rc10 2~beta11 1.10+2 01.10.0+10 2~rc 2~rc+1 1.10.0.1 2~rc1", "*", "<0")
    assert out == ["1.10.0.1 01.10.0+10 1.10+2 1.10 1.9 2~rc10 2~rc2 2~rc1 2~rc+1 2~rc 2~beta11", "-"]


@pytest.mark.core("Ranges")
def test_comparisons(matches):
    out = matches("1 2~a 2 2+1 3", "=2.0", "!=2", "<2", "<=2", ">2", ">=2", ">2+0", "=2+1", ">1,<3,!=2|=3")
    assert out == ["2+1 2", "3 1 2~a", "1 2~a", "2+1 2 1 2~a", "3", "3 2+1 2", "3 2+1", "2+1", "3 2~a"]


@pytest.mark.functionality("Ranges")
def test_prefixes_and_series(matches):
    out = matches(
        "0 0.0.1 0.3 0.3.7 0.4 1 1.0.5 1.2~a 1.20 2~a", "1.0.*", "1.2.*", "0.0.0.*", "^0.3", "^1.0.5", "^0.0"
    )
    assert out == ["1.0.5 1", "1.2~a", "0", "0.3.7 0.3", "1.20 1.0.5 1.2~a", "0"]


@pytest.mark.core("The lock")
def test_example(lock_lines):
    index = [
        "web 1.4: needs log >=1.2,<2 # why not; ; needs log *; avoids oldssl *",
        "log 1.3",
        "log 2",
        "other 1",
    ]
    assert lock_lines(index, "# app; needs web *; needs log <2") == ["log 1.3 via=.,web", "web 1.4 via=."]


@pytest.mark.functionality("The lock")
def test_cycles_and_self_rules(lock_lines):
    index = ["b 1: needs a *; needs b *; avoids b *", "a 1: needs b *"]
    assert lock_lines(index, "needs a *") == ["a 1 via=.,b", "b 1 via=a"]


@pytest.mark.core("Which solution")
def test_backtracking_leaves_nothing_behind(lock):
    index = [
        "a 1.2: needs x *; needs c =1.2",
        "a 1.1: needs c =1.1",
        "b 1: needs c <1.2",
        "c 1.1",
        "c 1.2",
        "x 1",
    ]
    assert lock(index, "needs a *; needs b *") == "a 1.1, b 1, c 1.1"


@pytest.mark.functionality("Which solution")
def test_queue_order_decides(lock):
    index = [
        "z 1: needs deep *",
        "deep 1.2: avoids m =1.2",
        "deep 1.1",
        "m 1.2",
        "m 1.1",
        "a 1.2: avoids m =1.2",
        "a 1.1",
    ]
    assert lock(index, "needs z *; needs m *; needs a *") == "a 1.1, deep 1.1, m 1.2, z 1"


@pytest.mark.functionality("Which solution")
def test_early_pick_may_force_a_preview(lock):
    index = ["a 1.2: needs b >1.1", "a 1.1", "a 1.3~rc", "b 1.1", "b 1.2~rc"]
    assert lock(index, "needs a *; needs b *") == "a 1.2, b 1.2~rc"


@pytest.mark.functionality("Which solution")
def test_two_picks_share_the_blame(lock):
    index = ["a 1.2: avoids c =1.2", "a 1.1", "b 1.2: avoids c =1.1", "b 1.1: needs gone *", "c 1.1", "c 1.2"]
    assert lock(index, "needs a *; needs b *; needs c *") == "a 1.1, b 1.2, c 1.2"


@pytest.mark.functionality("Which solution")
def test_the_needing_release_gives_way(lock):
    index = ["a 1", "b 1.2: needs c *", "b 1.1", "c 1: avoids a *"]
    assert lock(index, "needs a *; needs b *") == "a 1, b 1.1"


@pytest.mark.core("Solutions")
def test_manifest_avoids(lock):
    assert lock(["a 1.1", "a 1.2", "b 1"], "avoids a >1.1; avoids b *; needs a *") == "a 1.1"


@pytest.mark.core("Solutions")
def test_one_release_of_a_package(lock):
    assert lock(["a 1", "a 2", "b 1: needs a =1"], "needs a =2; needs b *") == "no solution"


@pytest.mark.functionality("Size")
def test_long_chain(lock_lines):
    index = [f"p{n:04} 1: needs p{n + 1:04} *" for n in range(1199)] + ["p1199 1"]
    lines = lock_lines(index, "needs p0000 *")
    assert (len(lines), lines[-1]) == (1200, "p1199 1 via=p1198")


@pytest.mark.functionality("Size")
@pytest.mark.parametrize("wanted", ["1.1", "1.0"], ids=["early-pick", "no-solution"])
def test_unrelated_packages_in_between(lock, wanted):
    names = [f"m{n:02}" for n in range(40)]
    index = [f"{name} 1.{v}" for name in names for v in range(6)] + ["a 1.1", "a 1.2"]
    index += [
        f"{name} 1.{v}: needs {need}" for name, need in [("y", "z *"), ("z", f"a ={wanted}")] for v in (1, 2)
    ]
    out = lock(index, "; ".join(f"needs {name} *" for name in ["a", *names, "y"]))
    solution = ", ".join(["a 1.1", *(f"{name} 1.5" for name in names), "y 1.2", "z 1.2"])
    assert out == (solution if wanted == "1.1" else "no solution")


@pytest.mark.error("Errors")
@pytest.mark.parametrize("release", ["a 1.0+0", "b 1.", "B 1", "b 1~2"], ids=["equal", "dot", "name", "tag"])
def test_bad_release(refuse, release):
    refuse(["a 1: # note; ", release], "", at="index.txt:4")


@pytest.mark.error("Errors")
@pytest.mark.parametrize(
    "line", ["needs a 1", "avoids a >1,", "needs a", "release a 1"], ids=["bare", "comma", "short", "release"]
)
def test_bad_manifest(refuse, line):
    refuse(["a 1"], f"needs a *; {line}", at="app.txt:2")


@pytest.mark.error("Errors")
def test_rule_before_any_release(run, tmp_path):
    (tmp_path / "i.txt").write_text("needs a *\n")
    result = run("list", "i.txt", "a", "*")
    assert (result.code, result.err[:15]) == (2, "error: i.txt:1:")


@pytest.mark.error("Errors")
@pytest.mark.parametrize(
    "args",
    [(), ("list", "index.txt", "a", "*", "~1"), ("lock", "index.txt", "none")],
    ids=["none", "range", "file"],
)
def test_bad_command_line(pinner, args):
    result = pinner(["a 1"], "", *args)
    assert (result.code, result.out, result.err[:6]) == (2, "", "error:")


@pytest.mark.core("Wants")
def test_wants_hold_back_later_picks_only(lock_lines):
    index = [f"{name} 1.{v}" for name in "ab" for v in (1, 2)]
    index += [
        "x 1: needs a =1.1",
        "y 1: needs b =1.1",
        "z 1.2: needs gone *",
        "z 1.1: wants gone *; wants a *",
    ]
    manifest = "needs a *; wants x *; wants y *; needs b *; wants z *; wants b =1.2"
    assert lock_lines(index, manifest) == ["a 1.2 via=.,z", "b 1.1 via=.,y", "y 1 via=.", "z 1.1 via=."]


@pytest.mark.core("Tools")
def test_cycles_through_tools(lock_lines):
    index = ["a 1: tool b *", "b 1: wants c *", "c 1: needs a *"]
    index += ["d 1.2: tool d *", "d 1.1: tool e *", "e 1: needs f *", "f 1: needs e *"]
    assert lock_lines(index, "needs a *; needs d *") == [
        "a 1 via=.",
        "b 1 via=a",
        "d 1.1 via=.",
        "e 1 via=d,f",
        "f 1 via=e",
    ]


@pytest.mark.functionality("Tools")
def test_want_that_is_met_anyway_closes_a_cycle(lock):
    index = ["a 1.2: tool b *", "a 1.1: tool b *", "b 1: wants a =1.2"]
    assert lock(index, "needs a *") == "a 1.1, b 1"
    assert lock(index, "needs a =1.2") == "no solution"


@pytest.mark.functionality("Size")
def test_long_cycle_through_a_tool(lock_lines):
    kinds = ["tool", "needs", "wants"]
    index = [f"p{n:04} 1: {kinds[n % 3]} p{n + 1:04} *" for n in range(1199)]
    lines = lock_lines([*index, "p1199 1.2: needs p0000 *", "p1199 1.1"], "needs p0000 *")
    assert (len(lines), lines[-1]) == (1200, "p1199 1.1 via=p1198")


@pytest.mark.functionality("Size")
def test_cycle_behind_unrelated_wants(lock):
    names = [f"m{n:02}" for n in range(40)]
    index = [f"{name} 1.{v}: tool base *" for name in names for v in range(6)]
    index += ["base 1", "a 1.2: tool y *", "a 1.1", "w 1: tool z *; needs v *", "v 1: tool w *"]
    index += [f"{name} 1.{v}: needs {need} *" for name, need in ["yz", "za"] for v in range(4)]
    manifest = ["wants w *", "needs a *", *(f"wants {name} *" for name in names), "needs y *"]
    expected = ["a 1.1", "base 1", *(f"{name} 1.5" for name in names), "y 1.3", "z 1.3"]
    assert lock(index, "; ".join(manifest)) == ", ".join(expected)


@pytest.mark.error("Files")
def test_manifest_has_no_tools(refuse):
    refuse(["a 1: tool b *; wants b *"], "wants a *; tool a *", at="app.txt:2")


@pytest.mark.functionality("Which solution")
@pytest.mark.parametrize("seed", [1, 2])
def test_many_small_projects(many_projects, seed):
    found, expected = many_projects(seed, 1, [(0, 0)] * 60)
    assert found == expected
