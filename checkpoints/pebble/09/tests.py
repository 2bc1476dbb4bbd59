# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("Closing")
def test_break_closes(pebble):
    source = r"""
        fn count(from) {
            defer { print "done"; }
            while true { yield from; from += 1; }
        }
        for n in count(1) { if n > 2 { break; } print n; }
        print "after";
    """
    result = pebble(source)
    assert result.lines == ["1", "2", "done", "after"]
    assert result.code == 0


@pytest.mark.core("Generators")
def test_the_body_waits(pebble):
    source = r"""
        fn say(x) { print x; return x; }
        fn gen(a = say("default")) { print "start"; yield 1; yield nil; return say("dropped"); yield 3; }
        let g = gen();
        print g, type(g), g == g, g == gen(0);
        print next(g), next(g, "end"), next(g, "end"), next(g);
    """
    result = pebble(source)
    assert result.lines == [
        "default",
        "<generator> generator true false",
        "start",
        "dropped",
        "1 nil end nil",
    ]
    assert result.code == 0


@pytest.mark.core("Walking")
def test_builtins_walk_generators(pebble):
    source = r"""
        fn gen() { for n in [2, 1] { print "make", n; yield n; } }
        fn use(n) { print "use", n; return n; }
        print map(gen(), use);
        print sort(gen(), str), take("abc", 2), take({1: 2}, 5);
    """
    result = pebble(source)
    assert result.lines == [
        "make 2",
        "use 2",
        "make 1",
        "use 1",
        "[2, 1]",
        "make 2",
        "make 1",
        '[1, 2] ["a", "b"] [1]',
    ]
    assert result.code == 0


@pytest.mark.core("Traces and depth")
def test_trace_of_a_loop(pebble):
    source = r"""
        fn bad() { yield 1 / 0; }
        let g = bad();
        for x in g { }
    """
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, "math")
    assert result.trace == ["  at bad (main.peb:1:20)", "  at <main> (main.peb:3:10)"]


@pytest.mark.functionality("Walking")
def test_take_resumes_no_more_than_needed(pebble):
    source = r"""
        fn gen() { for n in range(0, 4) { print "make", n; yield n; } }
        let g = gen();
        print take(g, 0);
        print take(g, 2);
        print list(g), list(g), take(gen(), 0);
    """
    result = pebble(source)
    assert result.lines == ["[]", "make 0", "make 1", "[0, 1]", "make 2", "make 3", "[2, 3] [] []"]
    assert result.code == 0


@pytest.mark.functionality("Closing")
def test_closing_is_a_return(pebble):
    source = r"""
        fn gen() {
            defer { print "outer"; }
            defer catch _ { print "no"; }
            try { defer { print "inner"; } yield 1; print "no"; } catch _ { print "no"; }
        }
        let unstarted = gen();
        close(unstarted);
        let g = gen();
        next(g);
        print close(g), close(g), next(g, "end"), next(unstarted, "end");
    """
    result = pebble(source)
    assert result.lines == ["inner", "outer", "nil nil end end"]
    assert result.code == 0


@pytest.mark.functionality("Closing")
def test_every_walk_that_is_given_up(pebble):
    source = r"""
        fn gen(name) { defer { print "closed", name; } yield 1; yield 2; }
        fn f() { defer { print "f"; } for x in gen("return") { defer { print "pass"; } return x; } }
        print f();
        try { for [x] in gen("pattern") { } } catch {kind} { print kind; }
        try { map(gen("map"), len); } catch {kind} { print kind; }
        fn relay() { for x in gen("inner") { yield x; } }
        for x in relay() { break; }
        for x in gen("continue") { print x; continue; }
    """
    result = pebble(source)
    assert result.lines == [
        "pass",
        "closed return",
        "f",
        "1",
        "closed pattern",
        "match",
        "closed map",
        "type",
        "closed inner",
        "1",
        "2",
        "closed continue",
    ]
    assert result.code == 0


@pytest.mark.functionality("Closing")
def test_closed_at_the_end_in_order_of_starting(pebble):
    source = r"""
        fn gen(name) { defer { print name; } yield 1; yield 2; }
        let a = gen("a"); let b = gen("b"); let unused = gen("unused");
        next(b);
        defer { print "top"; next(gen("late")); }
        next(a); next(b);
        next(gen("dropped"));
        print "end";
    """
    result = pebble(source)
    assert result.lines == ["end", "dropped", "a", "top", "late", "b"]
    assert result.code == 0


@pytest.mark.functionality("Closing")
def test_errors_from_closing_are_attached(pebble):
    source = r"""
        fn gen() { defer { throw "closing"; } yield 1; }
        next(gen());
        for x in (gen()) { map(gen(), fn (x) { throw "body"; }); }
    """
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, "thrown: body")
    assert result.trace == [
        "  at <fn> (main.peb:3:40)",
        "  at <main> (main.peb:3:23)",
        "also: thrown: closing",
        "  at gen (main.peb:1:20)",
        "  at <main> (main.peb:3:23)",
        "also: thrown: closing",
        "  at gen (main.peb:1:20)",
        "  at <main> (main.peb:3:10)",
        "also: thrown: closing",
        "  at gen (main.peb:1:20)",
    ]


@pytest.mark.functionality("Closing")
def test_a_generator_can_catch_an_error_of_its_closing(pebble):
    source = r"""
        fn gen() { try { defer { throw 1; } yield 1; } catch e { print "caught", e; } print "goes on"; }
        let g = gen();
        next(g);
        close(g);
        print next(g, "end");
    """
    result = pebble(source)
    assert result.lines == ["caught 1", "goes on", "end"]
    assert result.code == 0


@pytest.mark.functionality("Generators")
def test_suspended_in_any_statement(pebble):
    source = r"""
        fn gen() {
            match [1, 2] { [a, b] => { yield a; yield b; } }
            try { throw "old"; } catch e { yield e; throw; }
        }
        fn plain() { let inner = fn () { yield 1; }; return 5; }
        let g = gen();
        print take(g, 3), plain();
        try { throw "other"; } catch _ { try { next(g); } catch e { print e, next(g, "end"); } }
    """
    result = pebble(source)
    assert result.lines == ['[1, 2, "old"] 5', "old end"]
    assert result.code == 0


@pytest.mark.functionality("Generators")
def test_thousands_at_once(pebble):
    source = r"""
        fn gen(n) { yield n; yield 1; }
        let all = map(range(0, 3000), gen);
        let total = 0;
        for pass in [1, 2] { for g in all { total += next(g); } }
        print total;
    """
    result = pebble(source)
    assert result.lines == ["4501500"]
    assert result.code == 0


@pytest.mark.functionality("Traces and depth")
def test_running_bodies_count(pebble):
    source = r"""
        fn chain(n) { if n == 1 { yield "deep"; } else { for x in chain(n - 1) { yield x; } } }
        print list(chain(1000));
        fn one() { yield 1; }
        let g = one();
        fn down(n) { if n == 1 { next(g); } else { down(n - 1); } }
        try { down(1000); } catch {kind, line, col} { print kind, line, col; }
    """
    result = pebble(source)
    assert result.lines == ['["deep"]', "depth 5 30"]
    assert result.code == 0


@pytest.mark.error("Closing")
def test_running_generator(pebble):
    source = r"""
        let g = nil;
        fn gen() {
            try { next(g); } catch {kind, col} { yield [kind, col]; }
            try { close(g); } catch {kind, col} { yield [kind, col]; }
            try { for x in g { } } catch {kind, col} { yield [kind, col]; }
            yield "alive";
        }
        g = gen();
        print list(g);
    """
    result = pebble(source)
    assert result.lines == ['[["state", 15], ["state", 16], ["state", 20], "alive"]']
    assert result.code == 0


@pytest.mark.error("Walking")
def test_bad_arguments(pebble):
    source = r"""
        fn kind(f) { try { f(); } catch e { return e.kind; } }
        fn gen(a) { yield a; }
        print map([fn () { next([1]); }, fn () { close("a"); }, fn () { take([], 0.5); },
            fn () { take(1, 0); }], kind);
        print map([fn () { take([], -1); }, fn () { gen(); }, fn () { len(gen(1)); },
            fn () { next(); }], kind);
    """
    result = pebble(source)
    assert result.lines == ['["type", "type", "type", "type"]', '["value", "call", "type", "call"]']
    assert result.code == 0


@pytest.mark.error("Generators")
def test_yield_in_a_clean_up(pebble):
    source = "fn f() { yield 1; defer { yield 2; } }"
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (3, "syntax")
    assert result.trace == ["  at main.peb:1:27"]


@pytest.mark.error("Generators")
def test_yield_outside_a_function(pebble):
    source = r"""
        fn f() { yield 1; }
        yield 2;
    """
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (3, "syntax")
    assert result.trace == ["  at main.peb:2:1"]


@pytest.mark.regression("Stack traces", spec=4)
def test_trace_follows_the_latest_resumer(pebble):
    source = r"""
        let make = fn () { yield 1; throw "x"; };
        let g = make();
        fn first() { next(g); }
        fn second() { take(g, 1); }
        first();
        second();
    """
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, "thrown: x")
    assert result.trace == [
        "  at <fn> (main.peb:1:29)",
        "  at second (main.peb:4:19)",
        "  at <main> (main.peb:6:7)",
    ]


@pytest.mark.functionality("Closing")
def test_generators_and_formulas(pebble):
    source = r"""
        fn kind(f) { try { f(); } catch e { return e.kind; } }
        let step = 1; let x = 0;
        fn count() { let n = 0; while true { n += step; yield n; } }
        let firsts := take(count(), 2);
        print firsts; step = 2; print firsts;
        let g = count();
        let stolen := next(g); let closed := close(g); let made := count(); let second := next(made);
        print kind(fn () { stolen; }), kind(fn () { closed; }), kind(fn () { second; }), next(g), next(made);
        close(g);
        print stolen;
        let xs = [1, 2];
        let front := take(xs, 1);
        print front; xs[0] = 5; print front;
        fn watching(v) { watch v { print "v", v; } yield v; yield v; }
        let w = watching(v := x * 2);
        x = 1; print next(w); x = 2; print next(w); close(w); x = 3;
    """
    result = pebble(source)
    assert result.transcript == ("[1, 2] | [2, 4] | state state state 2 2 | nil | [1] | [5] | 2 | v 4 | 4")
    assert result.code == 0


@pytest.mark.error("Generators")
@pytest.mark.parametrize("source", ["fn f() { yield 1; watch 1 { yield 2; } }"], ids=["watch"])
def test_no_yield_out_of_a_watcher(pebble, source):
    result = pebble(source)
    assert (result.code, result.kind, result.lines) == (3, "syntax", [])
