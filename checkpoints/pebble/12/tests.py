# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("Tail calls")
def test_long_chain(pebble):
    source = r"""
        fn sum(n, total = 0) { if n == 0 { return total; } return sum(n - 1, total: total + n); }
        print sum(20000);
    """
    result = pebble(source)
    assert result.lines == ["200010000"]
    assert result.code == 0


@pytest.mark.core("Tail calls")
def test_any_callee(pebble):
    source = r"""
        import "odd.peb" as odd;
        let table = {"f": fn (n) { return (odd.odd(n)); }};
        export fn even(n) { if n == 0 { return true; } return table.f(n - 1); }
        print even(3001), map([2000], even);
    """
    files = {
        "odd.peb": r"""
        import "main.peb" as main;
        export fn odd(n) { match n { 0 => { return false; } _ => { return main.even(n - 1); } } }
    """,
    }
    result = pebble(source, files)
    assert result.lines == ["false [true]"]
    assert result.code == 0


@pytest.mark.core("Traces")
def test_replaced_calls_are_counted(pebble):
    source = r"""
        fn a() { return b(); }
        fn b() { return c(); }
        fn c() { throw "x"; }
        a();
    """
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, "thrown: x")
    assert result.trace == ["  at c (main.peb:3:10) [+2]", "  at <main> (main.peb:4:2)"]


@pytest.mark.core("Work left")
def test_loops_and_catch_blocks_are_no_obstacle(pebble):
    source = r"""
        fn f(n) {
            if n == 0 { return "done"; }
            { defer { } }
            while true { for x in [1] { try { throw 1; } catch _ { return f(n - 1); } } }
            defer { }
        }
        print f(1500);
    """
    result = pebble(source)
    assert result.lines == ["done"]
    assert result.code == 0


@pytest.mark.functionality("Work left")
def test_each_kind_of_work(pebble):
    source = r"""
        fn gen() { yield 1; }
        fn a() { defer { } if true { return b(); } }
        fn b() { defer catch 0 { } return c(); }
        fn c() { try { try { throw 1; } catch _ { return d(); } } catch 0 { } }
        fn d() { atomic { return e(); } }
        fn e() { let g = gen(); for x in g { close(g); return f(); } }
        fn f() { return list(h()); }
        fn h() { yield 1; return i(); }
        fn i() { throw "x"; }
        a();
    """
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, "thrown: x")
    assert result.trace == [
        "  at i (main.peb:9:10)",
        "  at h (main.peb:8:27)",
        "  at f (main.peb:7:21)",
        "  at e (main.peb:6:56)",
        "  at d (main.peb:5:27)",
        "  at c (main.peb:4:51)",
        "  at b (main.peb:3:36)",
        "  at a (main.peb:2:38)",
        "  at <main> (main.peb:10:2)",
    ]


@pytest.mark.functionality("Work left")
def test_only_the_blocks_of_the_call_matter(pebble):
    source = r"""
        fn gen() { yield 1; }
        defer { print "top"; }
        for x in gen() { try { atomic {
            defer {
                fn f(n) { if n == 0 { return "done"; } return f(n - 1); }
                print f(1500);
            }
        } } catch _ { print "no"; } }
    """
    result = pebble(source)
    assert result.lines == ["done", "top"]
    assert result.code == 0


@pytest.mark.functionality("Work left")
def test_decided_each_time(pebble):
    source = r"""
        fn gen() { yield 1; }
        fn f(n) {
            if n == 0 { throw "x"; }
            let source = [1];
            if n == 3 { source = gen(); }
            for x in source { return f(n - 1); }
        }
        f(4);
    """
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, "thrown: x")
    assert result.trace == [
        "  at f (main.peb:3:17) [+2]",
        "  at f (main.peb:6:31) [+1]",
        "  at <main> (main.peb:8:2)",
    ]


@pytest.mark.functionality("Tail calls")
def test_at_the_depth_limit(pebble):
    source = r"""
        fn leaf() { return "leaf"; }
        fn gen() { yield 1; }
        fn down(n, f) { if n == 1 { return f(); } let r = down(n - 1, f); return r; }
        print down(1000, leaf);
        try { down(1000, gen); } catch {kind} { print kind; }
    """
    result = pebble(source)
    assert result.lines == ["leaf", "depth"]
    assert result.code == 0


@pytest.mark.functionality("Tail calls")
def test_defaults_come_after_the_change(pebble):
    source = r"""
        fn a() { return b(); }
        fn b(x = 1 / 0) { }
        a();
    """
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, "math")
    assert result.trace == ["  at b (main.peb:2:12) [+1]", "  at <main> (main.peb:3:2)"]


@pytest.mark.functionality("Tail calls")
def test_generator_functions_are_called_as_before(pebble):
    source = r"""
        fn a() { return gen(); }
        fn gen(x = 1 / 0) { yield x; }
        a();
    """
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, "math")
    assert result.trace == [
        "  at gen (main.peb:2:14)",
        "  at a (main.peb:1:20)",
        "  at <main> (main.peb:3:2)",
    ]


@pytest.mark.functionality("Traces")
def test_suffixes_and_folding(pebble):
    source = r"""
        fn hop(n) { return f(n); }
        fn f(n) { if n == 0 { throw "x"; } let g = f; if n > 3 { g = hop; } g(n - 1); }
        f(7);
    """
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, "thrown: x")
    assert result.trace == [
        "  at f (main.peb:2:23)",
        "  at f (main.peb:2:70)",
        "  at f (main.peb:2:70)",
        "  at f (main.peb:2:70) [+1]",
        "  at f (main.peb:2:70) [+1]",
        "  ... 2 more",
        "  at f (main.peb:2:70)",
        "  at <main> (main.peb:3:2)",
    ]


@pytest.mark.functionality("Traces")
def test_attached_errors_have_suffixes(pebble):
    source = r"""
        fn a(x) { return b(); }
        fn b() { defer { throw 2; } throw 1; }
        map([1], a);
    """
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, "thrown: 1")
    assert result.trace == [
        "  at b (main.peb:2:29) [+1]",
        "  at <main> (main.peb:3:4)",
        "also: thrown: 2",
        "  at b (main.peb:2:18) [+1]",
        "  at <main> (main.peb:3:4)",
    ]


@pytest.mark.error("Tail calls")
def test_arguments_are_checked_in_the_returning_call(pebble):
    source = r"""
        fn a() { return b(); }
        fn b() { return a(1); }
        a();
    """
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, "call")
    assert result.trace == ["  at b (main.peb:2:18) [+1]", "  at <main> (main.peb:3:2)"]


@pytest.mark.error("Tail calls")
def test_only_a_whole_call_counts(pebble):
    source = r"""
        fn kind(f) { try { f(1500); } catch e { return e.kind; } }
        fn a(n) { return n == 0 or a(n - 1); }
        fn b(n) { if n > 0 { b(n - 1); } }
        fn c(n) { if n > 0 { return "{c(n - 1)}"; } }
        fn d(n) { return n(); }
        print map([a, b, c, d], kind);
    """
    result = pebble(source)
    assert result.lines == ['["depth", "depth", "depth", "type"]']
    assert result.code == 0


@pytest.mark.regression("Scope", spec=2)
def test_each_call_keeps_its_own_variables(pebble):
    source = r"""
        fn f(n, kept) { if n == 0 { return kept; } return f(n - 1, kept + [fn () { return n; }]); }
        print map(f(3, []), fn (g) { return g(); });
    """
    result = pebble(source)
    assert result.lines == ["[3, 2, 1]"]
    assert result.code == 0


@pytest.mark.regression("Defer", spec=8)
def test_order_of_effects_is_unchanged(pebble):
    source = r"""
        let n = 0;
        fn say() { print "call"; n += 1; throw "x"; }
        fn a() { defer { print "clean"; } return say(); }
        fn b() { try { return a(); } catch e { return e; } }
        fn c() { atomic { return say(); } }
        print b();
        try { c(); } catch _ { print n; }
    """
    result = pebble(source)
    assert result.lines == ["call", "clean", "x", "1"]
    assert result.code == 0


@pytest.mark.functionality("Work left")
def test_watchers_and_formulas(pebble):
    source = r"""
        fn kind(f) { try { f(); } catch e { return e.kind; } }
        let x = 0;
        fn set(v) { x = v; }
        fn watching() { watch x { print "x", x; } return set(1); }
        watching();
        fn held(n) { if n == 0 { return 0; } watch 1 { } return held(n - 1); }
        fn ended(n) { if n == 0 { return x; } { watch 1 { } } return ended(n - 1); }
        fn down(n) { if n == 0 { return x; } return down(n - 1); }
        fn lazy(n) { if n == 0 { return 0; } let rest := lazy(n - 1); return rest; }
        let deep := down(1500);
        print kind(fn () { held(1500); }), ended(1500), kind(fn () { lazy(1500); }), deep;
        x = 2;
        print deep;
    """
    result = pebble(source)
    assert result.transcript == ("x 1 | depth 1 depth 1 | 2")
    assert result.code == 0
