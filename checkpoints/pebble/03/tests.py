# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("Literals")
def test_maps_are_in_key_order(pebble):
    source = r"""
        let m = {"b": 1, 10: 2, true: 3, 1: 4, nil: 5, "B": 6, false: 7, 0: 8, -2: 9, "b": 0,};
        print m;
        print len(m), m[1], m[true], type(m), type([]), {}, [1, [],];
    """
    result = pebble(source)
    assert result.lines == [
        '{nil: 5, false: 7, true: 3, -2: 9, 0: 8, 1: 4, 10: 2, "B": 6, "b": 0}',
        "9 4 3 map list {} [1, []]",
    ]
    assert result.code == 0


@pytest.mark.core("Indexing")
def test_reading_and_storing(pebble):
    source = r"""
        let xs = [1, 2, {"n": 3}];
        xs[0] = 5; xs[-2] *= 4; xs[2].n += 1; xs[2]["k"] = "héllo";
        fn get() { return xs; }
        get()[-3] -= 1;
        print xs, xs[2].k[1], xs[-1].k[-1], -xs[0] ^ 2;
    """
    result = pebble(source)
    assert result.lines == ['[4, 8, {"k": "héllo", "n": 4}] é o -16']
    assert result.code == 0


@pytest.mark.core("Walking")
def test_loops(pebble):
    source = r"""
        for k in {"b": 1, "a": 2} { print k; }
        for c in "xéz!" { if c == "é" { continue; } if c == "!" { break; } print c; }
        for n in range(-1, 1) { print n; }
    """
    result = pebble(source)
    assert result.lines == ["a", "b", "x", "z", "-1", "0"]
    assert result.code == 0


@pytest.mark.core("Built-in functions")
def test_builtins(pebble):
    source = r"""
        let xs = [1];
        let m = {"a": 1, 1: 2};
        print push(xs, 2), len(xs), pop(xs), has(m, "a"), has(m, true), remove(m, "a"), m, xs;
        print range(2, 5), range(3, 1), list("ab"), list({2: 0, 1: 0}), map(["a", "bc"], len);
    """
    result = pebble(source)
    assert result.lines == ["nil 2 2 true false 1 {1: 2} [1]", '[2, 3, 4] [] ["a", "b"] [1, 2] [1, 2]']
    assert result.code == 0


@pytest.mark.core("Text form and equality")
def test_strings_inside_are_quoted(pebble):
    source = 'print ["a\\n\\t\\"\\\\\\{}é", nil, len], "{["x"]}", "{ {"k\\n": "v"} }", str([true]);'
    result = pebble(source)
    assert result.lines == ['["a\\n\\t\\"\\\\\\{}é", nil, <fn len>] ["x"] {"k\\n": "v"} [true]']
    assert result.code == 0


@pytest.mark.functionality("Literals")
def test_sharing_and_joining(pebble):
    source = r"""
        let a = [1];
        let b = a;
        let c = list(a);
        push(b, 2);
        b += [3];
        fn fresh(xs = []) { push(xs, 0); return xs; }
        print a, b, c, a + a, fresh(), fresh();
    """
    result = pebble(source)
    assert result.lines == ["[1, 2] [1, 2, 3] [1] [1, 2, 1, 2] [0] [0]"]
    assert result.code == 0


@pytest.mark.functionality("Built-in functions")
def test_sort_is_stable_and_in_key_order(pebble):
    source = r"""
        let seen = [];
        let xs = ["bb", "z", "aa", "c"];
        print sort(xs, fn (s) { push(seen, s); return len(s); }), seen == xs;
        print sort([2, "a", true, nil, 0, false], fn (x) { return x; }), sort("cab", str);
    """
    result = pebble(source)
    assert result.lines == ['["z", "c", "bb", "aa"] true', '[nil, false, true, 0, 2, "a"] ["a", "b", "c"]']
    assert result.code == 0


@pytest.mark.functionality("Walking")
def test_walks_see_the_items_of_their_start(pebble):
    source = r"""
        let xs = [1, 2];
        let fs = [];
        for x in xs { xs[1] = 9; push(xs, x); push(fs, fn () { return x; }); }
        print xs, fs[0](), fs[1]();
        print map(xs, fn (x) { pop(xs); return x; }), xs;
        let m = {1: 0, 2: 0};
        for m2 in m { m[m2 + 5] = remove(m, 3 - m2); }
        for m in m { print m; }
    """
    result = pebble(source)
    assert result.lines == ["[1, 9, 1, 2] 1 2", "[1, 9, 1, 2] []", "6", "7"]
    assert result.code == 0


@pytest.mark.functionality("Indexing")
def test_order_of_an_assignment(pebble):
    source = r"""
        let xs = [1, 2];
        fn say(v) { print v; return v; }
        fn grow() { push(xs, 7); return 10; }
        say(xs)[say(0)] += say(5);
        xs[-1] += grow();
        xs[3] = grow();
        print xs;
    """
    result = pebble(source)
    assert result.lines == ["[1, 2]", "0", "5", "[6, 2, 12, 10]"]
    assert result.code == 0


@pytest.mark.functionality("Text form and equality")
def test_values_that_contain_themselves(pebble):
    source = r"""
        let a = [1]; push(a, a);
        let b = [1, [1]]; push(b[1], b);
        let c = [1, [2]]; push(c[1], c);
        let m = {}; m.me = m; m.a = a;
        let s = [0];
        print a, b, m, [s, s];
        print a == b, a == c, m == {"me": m, "a": b};
    """
    result = pebble(source)
    assert result.lines == [
        '[1, [...]] [1, [1, [...]]] {"a": [1, [...]], "me": {...}} [[0], [0]]',
        "true false true",
    ]
    assert result.code == 0


@pytest.mark.functionality("Text form and equality")
def test_equality_keeps_types_apart(pebble):
    source = r"""
        print [1] == [true], {1: 0} == {true: 0}, {"a": 0} == {"a": false}, [] == {}, [1] == [1, 1];
        print {"a": 1, "b": [2]} == {"b": [2], "a": 1}, {"a": 1} != {"a": 1, "b": 2}, [len] == [len];
    """
    result = pebble(source)
    assert result.lines == ["false false false false false", "true true true"]
    assert result.code == 0


@pytest.mark.functionality("Text form and equality")
def test_deep_and_shared_values(pebble):
    source = r"""
        fn nest(n, leaf) { let v = leaf; for i in range(0, n) { v = [v]; } return v; }
        fn share(leaf) { let v = leaf; for i in range(0, 80) { v = [v, v]; } return v; }
        print nest(5000, 1) == nest(5000, 1), nest(5000, 1) == nest(5000, 2), len(str(nest(5000, 1)));
        print share(1) == share(1), [share(1), 1] == [share(1), 2];
    """
    result = pebble(source)
    assert result.lines == ["true false 10001", "true false"]
    assert result.code == 0


@pytest.mark.error("Indexing")
@pytest.mark.parametrize(
    "source",
    ["let xs = [1]; xs[1] = 2;", 'print "ab"[-3];', "let m = {1: 1}; m[true] += 1;", "pop([]);"],
    ids=["past_the_end", "before_the_start", "missing_key", "empty_pop"],
)
def test_out_of_range(pebble, source):
    result = pebble(source)
    assert (result.code, result.kind, result.lines) == (1, "index", [])


@pytest.mark.error("Indexing")
@pytest.mark.parametrize(
    "source",
    [
        "print [1, 2][true];",
        'let s = "a"; s[0] = "b";',
        "print {[]: 1};",
        "for x in 3 { }",
        "print [1] < [2];",
        "print map([], 1);",
    ],
    ids=["bool_index", "string_store", "list_key", "walk_a_number", "list_order", "map_without_function"],
)
def test_wrong_types(pebble, source):
    result = pebble(source)
    assert (result.code, result.kind, result.lines) == (1, "type", [])


@pytest.mark.error("Walking")
def test_loop_variable_is_gone(pebble):
    source = r"""
        for x in [1] { print x; }
        print x;
    """
    result = pebble(source)
    assert result.lines == ["1"]
    assert (result.code, result.kind) == (1, "name")


@pytest.mark.regression("Statements", spec=1)
def test_print_evaluates_first_and_strings_convert_at_once(pebble):
    source = r"""
        let xs = [];
        print xs, push(xs, 1), "{xs}{push(xs, 2)}{xs}";
        { print "block"; }
    """
    result = pebble(source)
    assert result.lines == ["[1, 2] nil [1]nil[1, 2]", "block"]
    assert result.code == 0


@pytest.mark.regression("Depth", spec=2)
def test_builtins_do_not_count_for_depth(pebble):
    source = r"""
        fn down(n) { if n == 1 { return 1; } return 1 + map([n - 1], down)[0]; }
        print down(1000);
        print down(1001);
    """
    result = pebble(source)
    assert result.lines == ["1000"]
    assert (result.code, result.kind) == (1, "depth")


@pytest.mark.core("Formulas over lists and maps")
def test_only_the_answer_counts(pebble):
    source = r"""
        fn say(label, v) { print label; return v; }
        let xs = [1, 2]; let m = {1: "a", true: "b"};
        let last := say("last", xs[-1]);
        let size := say("size", len(xs));
        let both := say("both", m[1] + m[true]);
        let known := say("known", has(m, "k"));
        fn show() { print last, size, both, known; }
        show();
        xs[0] = 5; m[0] = 1; m[1] = "a"; show();
        push(xs, 2); m.k = nil; show();
        pop(xs); push(xs, 3); m[true] = "c"; m.k = 1; show();
        xs[-1] = 1; remove(m, "k"); show();
        xs[2] = true; remove(m, 1); m[1] = "a"; show();
        fn second() { if len(xs) > 1 { return xs[1]; } return "none"; }
        let safe := second();
        print safe; pop(xs); pop(xs); print safe;
        let text := say("text", 0) + m[0];
        print text; remove(m, 0); print text;
    """
    result = pebble(source)
    assert result.transcript == (
        "last | size | both | known | 2 2 ab false | 2 2 ab false | "
        "size | known | 2 3 ab true | last | both | 3 3 ac true | "
        "last | known | 1 3 ac false | last | true 3 ac false | "
        "2 | none | text | 1 | text"
    )
    assert (result.code, result.kind) == (1, "index")


@pytest.mark.functionality("Formulas over lists and maps")
def test_no_look_is_missed(pebble):
    source = r"""
        let inner = [1]; let xs = [inner]; let m = {"a": inner}; let ns = [2, 1];
        fn total(w) { let sum = 0; for n in w { sum += n; } return sum; }
        fn shout(v) { print "see", v; }
        let text := "{xs}"; let named := str(m); let equal := xs == [[1]];
        let differs := {"a": [1]} != m;
        let left := ns + []; let right := [] + ns; let copy := list(ns); let sum := total(ns);
        let sorted := sort(ns, str); let sizes := map(xs, len); let keys := list(m);
        let texts := map(xs, str);
        let ranked := sort([[0, 0], inner], len); let printed := shout(xs);
        fn grown() { let own = []; own += ns; return own; }
        let joined := grown();
        fn show() {
            printed;
            print text, named, equal, differs, sizes, texts, ranked;
            print left, right, copy, sum, sorted, keys, joined;
        }
        show();
        push(inner, 2); ns[0] = 0;
        show();
        pop(inner); m.b = 0; pop(ns);
        show();
    """
    result = pebble(source)
    assert result.transcript == (
        'see [[1]] | [[1]] {"a": [1]} true false [1] ["[1]"] [[1], [0, 0]] | '
        '[2, 1] [2, 1] [2, 1] 3 [1, 2] ["a"] [2, 1] | '
        'see [[1, 2]] | [[1, 2]] {"a": [1, 2]} false true [2] ["[1, 2]"] [[0, 0], [1, 2]] | '
        '[0, 1] [0, 1] [0, 1] 1 [0, 1] ["a"] [0, 1] | '
        'see [[1]] | [[1]] {"a": [1], "b": 0} true true [1] ["[1]"] [[1], [0, 0]] | '
        '[0] [0] [0] 0 [0] ["a", "b"] [0]'
    )
    assert result.code == 0


@pytest.mark.functionality("Formulas over lists and maps")
def test_holding_is_not_looking(pebble):
    source = r"""
        fn say(label, v) { print label; return v; }
        let inner = [1]; let xs = [inner];
        let held := say("held", [xs, type(xs), {"k": xs}]);
        let flat := say("flat", list(xs));
        let item := say("item", xs[0]);
        fn read(label) { held; flat; item; print label; }
        read(1);
        push(inner, 2); read(2);
        xs[0] = inner; read(3);
        push(xs, 0); pop(xs); read(4);
        xs[0] = [1, 2]; read(5);
        xs = [xs[0]]; read(6);
        xs += []; read(7);
        let n = 1;
        let parity := say("parity", n % 2);
        let boxed := say("boxed", [n > 0]);
        let ordered := say("ordered", [parity, xs[0], boxed]);
        ordered; n = 3; ordered; print 8;
        n = 5; xs[0] = 0; ordered;
        let gated := xs[0] == 0 and parity == 1;
        print gated; n = 6; xs[0] = 1; print gated;
    """
    result = pebble(source)
    assert result.transcript == (
        "held | flat | item | 1 | 2 | flat | 3 | flat | 4 | flat | item | 5 | "
        "held | flat | item | 6 | held | flat | item | 7 | "
        "parity | boxed | ordered | parity | boxed | ordered | 8 | "
        "parity | boxed | ordered | true | false"
    )
    assert result.code == 0


@pytest.mark.functionality("Formulas over lists and maps")
def test_own_lists_and_maps(pebble):
    source = r"""
        fn say(label, v) { print label; return v; }
        let base = [2, 1];
        fn build(extra = []) {
            let m = {};
            let all = [range(0, 1), list(base), map(base, str), sort(base, str), base + [], extra, list("a")];
            for made in all { push(made, 0); made[0] = len(made); pop(made); m[len(m)] = made; }
            for n in base { n += 1; m.n = n; }
            remove(m, 0);
            print "built";
            return m;
        }
        let table := build();
        let size := say("size", len(table));
        print size, table;
        table.more = 1; push(table[5], 7);
        print size, table[5];
        base[1] = 5;
        print size, table.n;
        fn local() { let own = [1]; let first := own[0] + base[0];
        let a = first; own[0] = 10; return a + first; }
        let sum := say("sum", local());
        print sum, sum; base[1] = 0; print sum; base[0] = 0; print sum;
    """
    result = pebble(source)
    assert result.transcript == (
        'built | size | 7 {1: [3, 1], 2: [3, "1"], 3: [3, 2], 4: [3, 1], 5: [], 6: [2], "n": 2} | '
        "size | 8 [7] | built | size | 7 6 | "
        "sum | 15 15 | 15 | sum | 11"
    )
    assert result.code == 0


@pytest.mark.functionality("Formulas over lists and maps")
def test_changes_settle_at_once(pebble):
    source = r"""
        let xs = [1, 2]; let m = {"a": 1}; let log = [];
        watch xs { print "other list"; }
        watch len(xs) { print "size", len(xs); if len(xs) == 0 { push(xs, 9); } }
        print pop(xs), xs[0], pop(xs), xs[0];
        xs = [9];
        watch str(m) { push(log, str(m)); }
        watch list(m) { print "keys"; }
        m.a = 1; m.a += 1; print remove(m, "a"), log;
        let a = 0;
        watch [a > 5] { print "new list"; }
        a = 0; a = 1;
        let stacks = [[1, 2], [3, 4]];
        watch len(stacks[0]) { pop(stacks[1]); }
        print map(stacks, pop);
        for n in [1, 2] { watch n { print "n", n; } n *= 10; watch a { print "a"; } if n == 20 { break; } }
        a = 2;
    """
    result = pebble(source)
    assert result.transcript == (
        "size 1 | size 0 | size 1 | 2 1 1 9 | other list | "
        'keys | keys | keys | 2 ["\\{\\"a\\": 2}", "\\{}"] | '
        "new list | [2, 3] | n 10 | n 20 | new list"
    )
    assert result.code == 0


@pytest.mark.error("Formulas over lists and maps")
@pytest.mark.parametrize(
    "source",
    [
        "let xs = []; let f := push(xs, 1); f;",
        "let xs = [[1]]; let f := map(xs, pop); f;",
        "let m := {1: 1}; let f := remove(m, 1); f;",
        "let xs = [[1]]; let f := fn () { list(xs)[0][0] = 1; }(); f;",
        "let v = 0; let f := fn () { if v != 0 { push(v, 1); } return []; }(); v = f; f;",
    ],
    ids=["push", "through_map", "made_by_an_input", "inside_a_copy", "earlier_evaluation"],
)
def test_changing_what_is_not_its_own(pebble, source):
    result = pebble(source)
    assert (result.code, result.kind, result.lines) == (1, "state", [])


@pytest.mark.regression("Size", spec=1)
def test_big_lists_under_formulas(pebble):
    source = r"""
        let big = range(0, 300000); let other = [0]; let cells = range(0, 6000);
        fn total() { let sum = 0; for i in range(0, len(cells)) { sum += cells[i]; } return sum; }
        let sum := total();
        let last := big[-1] + len(big);
        let copy := len(list(big));
        watch sum { print "sum", sum; }
        watch other[0] { }
        let seen = 0;
        for i in range(0, 4000) { other[0] = i; sum; copy; }
        for i in range(0, 3000) { push(big, i); seen = last; }
        cells[0] = 3;
        print seen, copy;
    """
    result = pebble(source)
    assert result.transcript == ("sum 17997003 | 305999 303000")
    assert result.code == 0
