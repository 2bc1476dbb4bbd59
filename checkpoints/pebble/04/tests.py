# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("Throw and catch")
def test_thrown_values(pebble):
    source = r"""
        let v = [1];
        try { throw v; print "no"; } catch e { push(e, 2); }
        try { throw nil; } catch e { print e, v; }
        try { print "fine"; } catch e { print "no"; }
    """
    result = pebble(source)
    assert result.lines == ["nil [1, 2]", "fine"]
    assert result.code == 0


@pytest.mark.core("Throw and catch")
def test_errors_of_the_language(pebble):
    source = r"""
        try {
          print 1 + nil;
        } catch e { print e.kind, e.line, e.col, type(e.message); }
    """
    result = pebble(source)
    assert result.lines == ["type 2 11 string"]
    assert result.code == 0


@pytest.mark.core("Stack traces")
def test_trace_through_a_builtin(pebble):
    source = r"""
        fn half(n) { return n / 0; }
        print map([4], fn (n) { return 1 + half(n); });
    """
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, "math")
    assert result.trace == [
        "  at half (main.peb:1:23)",
        "  at <fn> (main.peb:2:40)",
        "  at <main> (main.peb:2:10)",
    ]


@pytest.mark.core("Stack traces")
def test_repeated_lines_are_folded(pebble):
    source = r"""
        fn a(n) { if n == 0 { b(2); } a(n - 1); }
        fn b(n) { if n == 0 { throw ["x"]; } b(n - 1); }
        a(3);
    """
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, 'thrown: ["x"]')
    assert result.trace == [
        "  at b (main.peb:2:23)",
        "  at b (main.peb:2:39)",
        "  at b (main.peb:2:39)",
        "  at a (main.peb:1:24)",
        "  at a (main.peb:1:32)",
        "  at a (main.peb:1:32)",
        "  ... 1 more",
        "  at <main> (main.peb:3:2)",
    ]


@pytest.mark.functionality("Positions")
def test_every_kind_of_position(pebble):
    source = r"""
        fn at(f) { try { f(); } catch e { print e.kind, e.col; } }
        let xs = [1];
        at(fn () { 1 < 2 < "a"; });
        at(fn () { true and 1; });
        at(fn () { 1 + -"a"; });
        at(fn () { not 1; });
        at(fn () { xs[0] += "a"; });
        at(fn () { xs[1] += 1; });
        at(fn () { xs.a = 1; });
        at(fn () { (nope) + 1; });
        at(fn () { nope += 1; });
        at(fn () { nope = 1; });
        at(fn () { if false { } else if (1) + 2 { } });
        at(fn () { while xs[0] { } });
        at(fn () { for x in 1 + 2 { } });
        at(fn () { print {1: 2, (xs) + xs: 3}; });
        at(fn () { map([1], len); });
    """
    result = pebble(source)
    assert result.lines == [
        "type 18",
        "type 17",
        "type 16",
        "type 12",
        "type 18",
        "index 14",
        "type 14",
        "name 13",
        "name 12",
        "name 12",
        "type 33",
        "type 18",
        "type 21",
        "type 25",
        "type 15",
    ]
    assert result.code == 0


@pytest.mark.functionality("Positions")
def test_inside_strings(pebble):
    result = pebble('print 1;\nprint\t"é😀\\n{"\\"{1 % 0}"}";')
    assert (result.kind, result.trace) == ("math", ["  at <main> (main.peb:2:19)"])


@pytest.mark.functionality("Throw and catch")
def test_bare_throw_keeps_the_trace(pebble):
    source = r"""
        fn fail() { [][0]; }
        fn relay() {
            try { fail(); } catch e {
                try { throw 1; } catch other { }
                e = "changed";
                if true { throw; }
            }
        }
        relay();
    """
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, "index")
    assert result.trace == [
        "  at fail (main.peb:1:15)",
        "  at relay (main.peb:3:15)",
        "  at <main> (main.peb:9:6)",
    ]


@pytest.mark.functionality("Throw and catch")
def test_throwing_the_caught_value_is_new(pebble):
    source = r"""
        try { 1 % 0; } catch e {
            remove(e, "message");
            for key in e { if key != "kind" { remove(e, key); } }
            throw e;
        }
    """
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, 'thrown: {"kind": "math"}')
    assert result.trace == ["  at <main> (main.peb:4:5)"]


@pytest.mark.functionality("Stack traces")
def test_defaults_are_inside_the_call_and_arguments_outside(pebble):
    source = r"""
        fn inner(a) { }
        fn outer(a = inner()) { }
        let alias = outer;
        print len(alias());
    """
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, "call")
    assert result.trace == ["  at outer (main.peb:2:19)", "  at <main> (main.peb:4:16)"]


@pytest.mark.functionality("Throw and catch")
def test_jumps_pass_through(pebble):
    source = r"""
        fn f() {
            for i in range(0, 5) {
                try { if i == 0 { continue; } if i == 2 { break; } throw i; } catch e { print e; continue; }
            }
            try { return "value"; } catch e { print "no"; }
        }
        print f();
    """
    result = pebble(source)
    assert result.lines == ["1", "value"]
    assert result.code == 0


@pytest.mark.error("Stack traces")
def test_depth_error_trace(pebble):
    source = r"""
        fn f() { f(); }
        try { f(); } catch e { print e.kind, e.line, e.col; }
        f();
    """
    result = pebble(source)
    assert result.lines == ["depth 1 11"]
    assert (result.code, result.kind) == (1, "depth")
    assert result.trace == [
        "  at f (main.peb:1:11)",
        "  at f (main.peb:1:11)",
        "  ... 998 more",
        "  at <main> (main.peb:3:2)",
    ]


@pytest.mark.error("Syntax errors")
@pytest.mark.parametrize(
    ("source", "place"),
    [
        ("print 1;\nprint (1 + );", "2:12"),
        ("{ print 1;", "1:11"),
        ("print 1 @ 2;", "1:9"),
        ('print "a{1}b;\nprint 2;', "1:7"),
        ('print 1, "a', "1:10"),
        ('print "a{"b\\q"}";', "1:12"),
        ("try { } catch e { fn f() { throw; } }", "1:28"),
        ("fn f(a, b, a) { }", "1:12"),
        ("f(a: 1, a: 2);", "1:9"),
        ("fn f() { }\nfn f() { }", "2:4"),
        ("f(a: 1, (2) + 3);", "1:9"),
        ("f() += 1;", "1:5"),
    ],
    ids=[
        "token",
        "end_of_file",
        "stray",
        "unclosed",
        "unclosed_at_end",
        "escape",
        "bare_throw",
        "parameter",
        "argument",
        "function",
        "positional",
        "target",
    ],
)
def test_syntax_error_positions(pebble, source, place):
    result = pebble(source)
    assert (result.code, result.kind, result.trace) == (3, "syntax", [f"  at main.peb:{place}"])


@pytest.mark.regression("Built-in functions", spec=3)
def test_builtins_check_their_arguments(pebble):
    source = r"""
        fn kind(f) { try { f(); } catch e { return e.kind; } }
        print map([
            fn () { len(1); }, fn () { num(1); }, fn () { push("a", 1); }, fn () { pop({}); },
            fn () { has([], 0); }, fn () { has({}, []); }, fn () { remove([1], 0); },
            fn () { range(true, 2); },
        ], kind);
        print map([
            fn () { sort([], 1); }, fn () { sort([1], fn (x) { return [x]; }); }, fn () { [] + "a"; },
            fn () { 1[0]; }, fn () { "a" * 2; }, fn () { 1 or true; }, fn () { true < true; },
            fn () { 1 - true; },
        ], kind);
        print map([
            fn () { len(); }, fn () { len("a", "b"); }, fn () { kind(1, g: 1); }, fn () { remove({}, 1); },
            fn () { num(" 1"); }, fn () { num("+1"); }, fn () { num("٣"); }, fn () { num(""); },
        ], kind);
    """
    result = pebble(source)
    assert result.lines == [
        '["type", "type", "type", "type", "type", "type", "type", "type"]',
        '["type", "type", "type", "type", "type", "type", "type", "type"]',
        '["call", "call", "call", "index", "value", "value", "value", "value"]',
    ]
    assert result.code == 0


@pytest.mark.regression("Scope", spec=2)
def test_catch_variable_is_local(pebble):
    source = r"""
        let e = "outer";
        let get = nil;
        try { let e = "body"; throw 1; } catch e { get = fn () { return e; }; }
        print e, get();
    """
    result = pebble(source)
    assert result.lines == ["outer 1"]
    assert result.code == 0


@pytest.mark.core("Errors in formulas and watchers")
def test_trace_through_formulas(pebble):
    source = r"""
        let n = 1;
        let share := 6 / n;
        fn pass(v) { return v; }
        watch 1 + pass(v := share) { }
        fn lower() { n -= 1; }
        lower();
    """
    result = pebble(source)
    assert result.transcript == ("")
    assert (result.code, result.kind) == (1, "math")
    assert result.trace == [
        "  at share (main.peb:2:16)",
        "  at v (main.peb:4:21)",
        "  at pass (main.peb:3:21)",
        "  at <watch> (main.peb:4:15)",
        "  at lower (main.peb:5:14)",
        "  at <main> (main.peb:6:6)",
    ]


@pytest.mark.functionality("Errors in formulas and watchers")
def test_trace_of_a_watchers_block(pebble):
    source = r"""
        let xs = [[1]];
        watch len(xs[0]) { xs[0] = []; throw "gone"; }
        print map(xs, pop);
    """
    result = pebble(source)
    assert result.transcript == ("")
    assert (result.code, result.kind) == (1, "thrown: gone")
    assert result.trace == ["  at <watch> (main.peb:2:32)", "  at <main> (main.peb:3:10)"]


@pytest.mark.functionality("Errors in formulas and watchers")
def test_trace_of_a_first_read(pebble):
    source = r"""
        let bad := [][0];
        { watch bad { } }
    """
    result = pebble(source)
    assert result.transcript == ("")
    assert (result.code, result.kind) == (1, "index")
    assert result.trace == [
        "  at bad (main.peb:1:14)",
        "  at <watch> (main.peb:2:9)",
        "  at <main> (main.peb:2:3)",
    ]


@pytest.mark.functionality("Errors in formulas and watchers")
def test_caught_errors_are_not_remembered(pebble):
    source = r"""
        fn say(label, v) { print label; return v; }
        let m = {}; let other = 0;
        fn get() { print "get"; try { return m.k; } catch e { return 0; } }
        let value := get();
        let twice := say("twice", value * 2);
        let top := say("top", twice);
        print top; print top;
        m.k = 0; print top; print top;
        remove(m, "k"); print top;
        m.k = 4; print top; print top;
        remove(m, "k");
        fn wrap() { let own := get(); return own; }
        let outer := say("outer", wrap());
        print outer, outer;
        { watch value { print "now", value; } other = 1; m.k = 1; other = 2; }
        let early := attempt();
        print early;
        let late = "set";
        fn attempt() { try { return late; } catch e { return e.kind; } }
        print early;
    """
    result = pebble(source)
    assert result.transcript == (
        "get | twice | top | 0 | get | 0 | get | 0 | 0 | get | 0 | get | twice | top | 8 | 8 | "
        "get | outer | get | outer | 0 0 | "
        "get | get | get | now 1 | name | set"
    )
    assert result.code == 0


@pytest.mark.functionality("Errors in formulas and watchers")
def test_an_inputs_error_can_be_caught_inside(pebble):
    source = r"""
        fn kind(f) { try { f(); } catch e { return e.kind; } }
        let d = 1;
        let share := 6 / d;
        fn safe() { try { return share; } catch e { return e.kind; } }
        let shown := safe();
        print shown; d = 0; print shown, kind(fn () { share; }); d = 2; print shown;
        let xs = [1];
        let bad := push(xs, 2);
        let worse := fn () { d = 5; }();
        print kind(fn () { bad; }), kind(fn () { worse; }), xs, d;
        let loop = false;
        let a := f();
        fn f() { if loop { return back(); } return 1; }
        let b := a + 1;
        fn back() { return b; }
        print b; loop = true; print kind(fn () { b; }), kind(fn () { a; }); loop = false; print b;
        fn place(g) { try { g(); } catch e { print e.kind, e.col; } }
        place(fn () { a = 1; });
        place(fn () { let w := fn () { watch 1 { } }(); w; });
        place(fn () { let w := fn () { xs[0] = 1; }(); w; });
        place(fn () { let w := fn () { d += 1; }(); w; });
    """
    result = pebble(source)
    assert result.transcript == (
        "6 | math math | 3 | state state [1] 2 | 2 | state state | 2 | "
        "type 15 | state 32 | state 34 | state 32"
    )
    assert result.code == 0


@pytest.mark.functionality("Errors in formulas and watchers")
def test_settling_after_an_error(pebble):
    source = r"""
        fn kind(f) { try { f(); } catch e { return e.kind; } }
        let x = 0; let other = 0; let xs = [1];
        {
            watch x { print "first", x; if x == 1 { [][0]; } }
            watch x { print "second", x; }
            print kind(fn () { x = 1; }), x;
            let quiet = 0;
            print "then";
            other = 0;
            x = 2;
        }
        {
            watch xs[0] { print "item", xs[0]; }
            watch other { print "other", other; }
            print kind(fn () { pop(xs); }), xs;
            print kind(fn () { other = 1; }), other;
            push(xs, 1);
            xs[0] = 2;
        }
        try { watch x { print "no"; } throw 1; } catch e { x = 3; }
        print kind(fn () { watch 1 / (x - 3) { print "no"; } });
        x = 4;
    """
    result = pebble(source)
    assert result.transcript == (
        "first 1 | index 1 | then | second 1 | first 2 | second 2 | "
        "index [] | index 1 | other 1 | item 2 | math"
    )
    assert result.code == 0


@pytest.mark.error("Errors in formulas and watchers")
def test_no_bare_throw_out_of_a_watcher(pebble):
    result = pebble("try { } catch e { watch 1 { throw; } }")
    assert (result.code, result.kind, result.trace) == (3, "syntax", ["  at main.peb:1:29"])


@pytest.mark.regression("Source text", spec=1)
def test_positions_count_only_real_line_breaks(run, tmp_path):
    source = '\ufeff# a\rb\x0c\u2028\r\nprint "\r\x85", "a{1 +\r\n2}";'
    (tmp_path / "main.peb").write_bytes(source.encode())
    result = run("run", "main.peb")
    assert (result.code, result.err.splitlines()[-1]) == (3, "  at main.peb:2:13")
