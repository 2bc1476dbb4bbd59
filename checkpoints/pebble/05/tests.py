# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("Match")
def test_first_arm_that_accepts(pebble):
    source = r"""
        for v in [[], [3, 8, 5, 12], [1, 2], "ab"] {
            match v {
                [] => { print "empty"; }
                [.._, a, b, ..rest] if a > b => { print a, b, rest; }
                _ => { print "other"; }
            }
        }
    """
    result = pebble(source)
    assert result.lines == ["empty", "8 5 [12]", "other", "other"]
    assert result.code == 0


@pytest.mark.core("Patterns")
def test_literals_and_alternatives(pebble):
    source = r"""
        for v in [1, true, nil, -2, "a\n", "", 0, false] {
            match v { 1 | -2 => { print "n"; } true | nil => { print "c"; }
            "a\n" | "" => { print "s"; } x => { print x; } }
        }
    """
    result = pebble(source)
    assert result.lines == ["n", "c", "c", "n", "s", "s", "0", "false"]
    assert result.code == 0


@pytest.mark.core("Patterns elsewhere")
def test_let_and_for(pebble):
    source = r"""
        let [a, ..middle, z,] = [1, 2, 3, 4];
        let {name, 1: [n], true: _,} = {"name": "x", 1: [5], true: 0, "more": 1};
        for [k, {v}] in [["p", {"v": 1}], ["q", {"v": 2}]] { print k, v; }
        print a, middle, z, name, n;
    """
    result = pebble(source)
    assert result.lines == ["p 1", "q 2", "1 [2, 3] 4 x 5"]
    assert result.code == 0


@pytest.mark.core("Patterns elsewhere")
def test_catch_clauses(pebble):
    source = r"""
        try { print 1 / 0; }
        catch {"kind": "index" | "type"} { print "bad data"; }
        catch {kind} if kind == "name" { print "no"; }
        catch {kind, line} if kind == "math" { print "line", line; }
        catch _ { print "no"; }
    """
    result = pebble(source)
    assert result.lines == ["line 1"]
    assert result.code == 0


@pytest.mark.functionality("Order of attempts")
def test_ways_come_in_order(pebble):
    source = r"""
        fn no(v) { print v; return false; }
        match [1, 2] { [..a, ..b, ..c] if no([a, b, c]) => { } _ => { } }
        match [1, 2] { [x, _] | [_, x] | [x, .._] if no(x) => { } _ => { } }
    """
    result = pebble(source)
    assert result.lines == [
        "[[], [], [1, 2]]",
        "[[], [1], [2]]",
        "[[], [1, 2], []]",
        "[[1], [], [2]]",
        "[[1], [2], []]",
        "[[1, 2], [], []]",
        "1",
        "2",
        "1",
    ]
    assert result.code == 0


@pytest.mark.functionality("Order of attempts")
def test_inner_choices_are_revised(pebble):
    source = r"""
        let [[.._, x, .._], {"k": [.._, x, .._]}] = [[1, 2, 3], {"k": [9, 3, 2]}];
        let {"b": [y, _] | [_, y], "a": y} = {"a": 6, "b": [5, 6]};
        let [..half, ..half] = [1, 2, 1, 2];
        let [whole, ..whole] = [[7, 8], 7, 8];
        print x, y, half, whole;
    """
    result = pebble(source)
    assert result.lines == ["2 6 [1, 2] [7, 8]"]
    assert result.code == 0


@pytest.mark.functionality("Patterns")
def test_repeated_names_compare_by_value_and_keep_the_first(pebble):
    source = r"""
        let first = [1];
        let [x, x] = [first, [1]];
        push(x, 2);
        let [..copy] = first;
        push(copy, 3);
        match [1, true] { [y, y] => { print "same"; } [_, _] => { print first; } }
    """
    result = pebble(source)
    assert result.lines == ["[1, 2]"]
    assert result.code == 0


@pytest.mark.functionality("Patterns")
def test_pins_look_outside(pebble):
    source = r"""
        let x = 2;
        match [1, 2] { [x, ^x] => { print x; } }
        let [x, ^x] = [5, 2];
        print x;
        fn next_x() { x += 1; return false; }
        match [5, 6, 9] { [.._, ^x, ..rest] if len(rest) == 1 or next_x() => { print rest; } }
    """
    result = pebble(source)
    assert result.lines == ["1", "5", "[9]"]
    assert result.code == 0


@pytest.mark.functionality("Order of attempts")
def test_each_way_has_new_variables(pebble):
    source = r"""
        let kept = [];
        let n = "outer";
        fn keep(f) { push(kept, f); return len(kept) == 3; }
        match [1, 2, 3] { [.._, n, .._] if keep(fn () { return n; }) => { n = 30; } }
        print map(kept, fn (f) { return f(); }), n;
    """
    result = pebble(source)
    assert result.lines == ["[1, 2, 30] outer"]
    assert result.code == 0


@pytest.mark.functionality("Patterns")
def test_shapes_that_do_not_fit(pebble):
    source = r"""
        fn shape(v) {
            match v {
                [_] => { return "one"; } [_, _, .._, _] => { return "many"; } {1: _} => { return "key"; }
                {} => { return "map"; } _ => { return "other"; }
            }
        }
        print map([[], [1], [1, 2], [1, 2, 3], "a", {true: 1}, {1: nil}], shape);
    """
    result = pebble(source)
    assert result.lines == ['["other", "one", "other", "many", "other", "map", "key"]']
    assert result.code == 0


@pytest.mark.functionality("Order of attempts")
def test_long_lists(pebble):
    source = r"""
        let xs = range(0, 20000);
        for i in range(0, 3) {
            match xs { [.._, -1, .._] => { } [.._, 19998, x, .._] => { print x; } }
            let [..most, last] = xs;
            print len(most), last;
        }
    """
    result = pebble(source)
    assert result.lines == ["19999", "19999 19999", "19999", "19999 19999", "19999", "19999 19999"]
    assert result.code == 0


@pytest.mark.error("Match")
def test_no_arm_fits(pebble):
    source = r"""
        print 1;
          match 5 { 4 => { } n if n < 0 => { } }
    """
    result = pebble(source)
    assert result.lines == ["1"]
    assert (result.code, result.kind) == (1, "match")
    assert result.trace == ["  at <main> (main.peb:2:3)"]


@pytest.mark.error("Patterns elsewhere")
def test_positions(pebble):
    source = r"""
        fn at(f) { try { f(); } catch {kind, col} { print kind, col; } }
        at(fn () { let [a] | [a, _] = []; });
        at(fn () { for {a} in [{"a": 1}, 2] { print a; } });
        at(fn () { match 1 { n if n + 1 => { } _ => { } } });
        at(fn () { match 1 { ^gone => { } } });
        at(fn () { let _ = 1; print _; });
    """
    result = pebble(source)
    assert result.lines == ["match 16", "1", "match 16", "type 27", "name 23", "name 29"]
    assert result.code == 0


@pytest.mark.error("Patterns")
def test_alternatives_bind_the_same_names(pebble):
    source = "match 1 { [a, ..b] | [a, .._] => { } }"
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (3, "syntax")
    assert result.trace == ["  at main.peb:1:20"]


@pytest.mark.error("Patterns")
@pytest.mark.parametrize(
    "source",
    ['let [a] = [1]; let "{a}" = "1";', "let ..a = [1];", "let [a] if true = [1];", "match 1 { }"],
    ids=["embedding", "bare_run", "guard_on_let", "no_arms"],
)
def test_not_patterns(pebble, source):
    result = pebble(source)
    assert (result.code, result.kind, result.lines) == (3, "syntax", [])


@pytest.mark.error("Patterns elsewhere")
def test_error_in_a_guard_skips_later_clauses(pebble):
    source = 'try { throw 1; } catch e if e.kind == "x" { } catch _ { print "no"; }'
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, "type")
    assert result.trace == ["  at <main> (main.peb:1:30)"]


@pytest.mark.regression("Stack traces", spec=4)
def test_unaccepted_error_keeps_its_trace(pebble):
    source = r"""
        fn fail() { throw [1]; }
        fn f() { try { fail(); } catch [] { } catch [n] if n > 1 { } }
        try { f(); } catch 0 { } catch [_] { throw; } catch _ { print "no"; }
    """
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, "thrown: [1]")
    assert result.trace == [
        "  at fail (main.peb:1:13)",
        "  at f (main.peb:2:20)",
        "  at <main> (main.peb:3:8)",
    ]


@pytest.mark.regression("Walking", spec=3)
def test_jumps_in_arms(pebble):
    source = r"""
        for n in range(0, 5) { match n { 0 => { continue; } 2 => { break; } _ => { } } print n; }
    """
    result = pebble(source)
    assert result.lines == ["1"]
    assert result.code == 0


@pytest.mark.regression("Formulas over lists and maps", spec=3)
def test_patterns_in_formulas(pebble):
    source = r"""
        let xs = [1]; let m = {}; let inner = [0]; let pair = [[0], inner]; let goal = 1;
        fn shape(v) {
            match v {
                [] => { return "empty"; }
                [^goal] => { return "goal"; }
                [a, a] => { return "twins"; }
                [_, ..rest] => { push(rest, 0); return rest; }
                {"k": [_]} => { return "one"; }
                {k} => { return "key"; }
                _ => { return "other"; }
            }
        }
        fn head() { let [first, .._] = xs; first += 1; return first; }
        let a := shape(xs); let b := shape(m); let c := shape(pair); let d := head();
        print a, b, c, d;
        goal = 2; m.k = inner; print a, b, c, d;
        xs[0] = 2; push(inner, 1); print a, b, c, d;
        pop(xs); remove(m, "k"); print a, b;
        let want := goal * 2;
        match 4 { ^want => { watch goal { print "goal", goal; } goal = 3; } }
        goal = 4;
    """
    result = pebble(source)
    assert result.transcript == (
        "goal other twins 2 | [0] one twins 2 | goal key [[0, 1], 0] 3 | empty other | goal 3"
    )
    assert result.code == 0


@pytest.mark.regression("Formulas over lists and maps", spec=3)
def test_guards_and_watchers(pebble):
    source = r"""
        fn say(label, v) { print label; return v; }
        let tried = []; let limit = 1;
        watch len(tried) { print "try", tried[-1]; }
        match [1, 2, 3] { [.._, n, .._] if push(tried, n) == nil and n > 1 => { print "took", n; } }
        fn find() { match [1, 2, 3] { [.._, n, .._] if n > limit => { return n; } } }
        let found := say("found", find());
        print found, found; limit = 2; print found;
    """
    result = pebble(source)
    assert result.transcript == ("try 1 | try 2 | took 2 | found | 2 2 | found | 3")
    assert result.code == 0
