# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("Functions")
def test_closures_and_text(pebble):
    source = r"""
        fn counter() { let n = 0; return fn () { n += 1; return n; }; }
        let a = counter();
        let b = counter();
        let alias = counter;
        print a(), a(), b(), a, alias, a == b, a == a, alias == counter;
        fn bare() { return; }
        fn empty() { }
        print bare(), empty();
        fn (x) { print x; }(5);
    """
    result = pebble(source)
    assert result.lines == ["1 2 1 <fn> <fn counter> false true true", "nil nil", "5"]
    assert result.code == 0


@pytest.mark.core("Calls")
def test_defaults_and_names(pebble):
    source = r"""
        print area(3), area(3, height: 2,), area(height: 5, width: 2), -area(2) ^ 2;
        fn area(width, height = width,) { return width * height; }
        fn first(a = 1, b) { return "{a}{b}"; }
        print first(b: 2), first(nil, 3);
    """
    result = pebble(source)
    assert result.lines == ["9 6 10 -16", "12 nil3"]
    assert result.code == 0


@pytest.mark.core("Scope")
def test_a_later_let_is_another_variable(pebble):
    source = r"""
        let x = 1;
        {
            fn show() { print x; }
            show();
            let x = 2;
            show();
        }
        let bump = fn () { x += 10; return x; };
        let x = 5;
        print bump(), x;
    """
    result = pebble(source)
    assert result.lines == ["1", "1", "11 5"]
    assert result.code == 0


@pytest.mark.core("Built-in functions")
def test_builtins(pebble):
    source = r"""
        print len("añ😀"), str(12) + str(nil), num("-012") + num("5"), len;
        print type(nil), type(true), type(1), type(""), type(type), type(fn () { });
        { let len = 3; print len; }
    """
    result = pebble(source)
    assert result.lines == ["3 12nil -7 <fn len>", "nil bool number string function function", "3"]
    assert result.code == 0


@pytest.mark.functionality("Scope")
def test_declarations_count_from_the_start_of_the_block(pebble):
    source = r"""
        print even(10), f();
        fn even(n) { if n == 0 { return true; } return odd(n - 1); }
        fn odd(n) { if n == 0 { return false; } return even(n - 1); }
        let f = "hidden";
        fn f() { return "declared"; }
        print f;
        odd = fn (n) { return "swapped"; };
        print even(2);
        fn g(h) { return h; fn h() { } }
        print g(1);
    """
    result = pebble(source)
    assert result.lines == ["true declared", "hidden", "swapped", "<fn h>"]
    assert result.code == 0


@pytest.mark.functionality("Scope")
def test_each_pass_has_its_own_variables(pebble):
    source = r"""
        let i = 0; let first = nil; let second = nil;
        while i < 2 {
            let j = i * 10;
            fn get() { j += 1; return "{i}:{j}"; }
            if i == 0 { first = get; } else { second = get; }
            i += 1;
        }
        print first(), second(), first(), first == second;
    """
    result = pebble(source)
    assert result.lines == ["2:1 2:11 2:2 false"]
    assert result.code == 0


@pytest.mark.functionality("Calls")
def test_order_of_evaluation(pebble):
    source = r"""
        fn say(x) { print x; return x; }
        let b = "outer";
        fn f(a = say(b), b = say("default"), c = fn () { return b; }) { b = "set"; print c(); }
        f();
        say(f)(b: say(1), a: say(2));
        let n = 1;
        fn change() { n = 100; return 1; }
        n += change();
        print n, 0 < say(7) < 9;
    """
    result = pebble(source)
    assert result.lines == ["outer", "default", "set", "<fn f>", "1", "2", "set", "7", "2 true"]
    assert result.code == 0


@pytest.mark.functionality("Depth")
def test_a_thousand_calls_deep_in_blocks(pebble):
    step = "if true { return " + "0 + (" * 20 + "1 + down(n - 1)" + ")" * 20 + "; }"
    source = 'fn down(n) { if n == 1 { return len("a"); } ' + step + " }"
    result = pebble(source + "print down(1000); print down(1001);")
    assert (result.lines, result.code, result.kind) == (["1000"], 1, "depth")


@pytest.mark.functionality("Functions")
def test_embedded_function_in_a_string(pebble):
    source = 'print "<{fn (s) { if s == "}" { return "{s}{s}"; } }("}")}>";'
    result = pebble(source)
    assert result.lines == ["<}}>"]
    assert result.code == 0


@pytest.mark.error("Depth")
def test_endless_recursion(pebble):
    source = r"""
        fn down(n) { if n == 0 { return 0; } return down(n - 1); }
        print down(1000);
    """
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, "depth")


@pytest.mark.error("Scope")
@pytest.mark.parametrize(
    "source",
    [
        "let x = 1; { f(); let x = 2; fn f() { print x; } }",
        "fn f() { print y; } let y = 1; f();",
        "let f = fn () { f(); }; f();",
        "len = 1;",
    ],
    ids=["hides_outer", "declared_later", "own_initializer", "builtin_assigned"],
)
def test_variable_used_before_its_let(pebble, source):
    result = pebble(source)
    assert (result.code, result.kind, result.lines) == (1, "name", [])


@pytest.mark.error("Calls")
@pytest.mark.parametrize(
    "source",
    [
        "fn f(a) { } f(1, 2);",
        "fn f(a, b = 1) { } f(1, a: 2);",
        "fn say() { print 1; } fn f(a = say(), b) { } f();",
        'print len("a", s: "b");',
    ],
    ids=["too_many", "both_ways", "missing", "named_builtin"],
)
def test_arguments_that_do_not_fit(pebble, source):
    result = pebble(source)
    assert (result.code, result.kind, result.lines) == (1, "call", [])


@pytest.mark.error("Calls")
def test_arguments_come_before_checks(pebble):
    source = r"""
        fn say() { print "argument"; }
        5(say());
    """
    result = pebble(source)
    assert result.lines == ["argument"]
    assert (result.code, result.kind) == (1, "type")


@pytest.mark.error("Built-in functions")
@pytest.mark.parametrize(
    "source", ['print num("1_000");', 'print num("12\\n");'], ids=["underscore", "line_break"]
)
def test_num_is_strict(pebble, source):
    result = pebble(source)
    assert (result.code, result.kind, result.lines) == (1, "value", [])


@pytest.mark.error("Functions")
@pytest.mark.parametrize(
    "source",
    ["fn f() { } while true { fn g() { break; } }", "fn f() { } return;", "fn f() { } fn f() { }"],
    ids=["break_in_function", "return_at_top", "two_declarations"],
)
def test_misplaced_or_repeated(pebble, source):
    result = pebble(source)
    assert (result.code, result.kind, result.lines) == (3, "syntax", [])


@pytest.mark.regression("Statements", spec=1)
def test_return_leaves_nested_loops(pebble):
    source = r"""
        fn find() { let i = 0; while true { while true { i += 1; if i == 3 { return i; } } } }
        while true { let f = fn () { return 1; }; print find(), f(); break; }
    """
    result = pebble(source)
    assert result.lines == ["3 1"]
    assert result.code == 0


@pytest.mark.core("Formulas and functions")
def test_formulas_as_arguments_and_defaults(pebble):
    source = r"""
        fn say(label, v) { print label; return v; }
        fn repeat(going, step) { while going { step(); } }
        let i = 0;
        repeat(going := i < 3, step: fn () { i += 1; });
        print i;
        fn twice(v, unused = 0) { print "in"; return v + v; }
        print twice(unused := 1 / 0, v := say("v", i));
        fn area(w, h := say("h", w + 1), now = w) { w *= 2; print h, h, now; w += 1; print h; }
        area(1);
        fn plain(v := 1) { v += 1; return v; }
        print plain(5), plain(v: 6);
        fn keep(i) { return fn () { return i; }; }
        fn relay(v) { return keep(i: v); }
        let live = keep(i := i * 10); let fixed = relay(v := i);
        i = 4;
        print live(), fixed();
        plain();
    """
    result = pebble(source)
    assert result.transcript == ("3 | in | v | 6 | h | 3 3 1 | h | 4 | 6 7 | 40 3")
    assert (result.code, result.kind) == (1, "type")


@pytest.mark.functionality("Formulas and functions")
def test_inputs_are_checked_in_order(pebble):
    source = r"""
        fn say(label, v) { print label; return v; }
        let x = 1; let y = 1; let use = true;
        let odd := say("odd", x % 2);
        let big := say("big", y > 5);
        fn both() { print "top"; if use { return "{big}{odd}"; } return "off"; }
        let top := both();
        print top, top;
        x = 3; y = 2; print top;
        x = 4; y = 6; print top;
        x = 5; x = 4; print top;
        x = 7; use = false; print top;
        y = 0; print top;
        both = fn () { return odd; }; print top;
        let maker := say("maker", fn () { return x; });
        let kept = maker;
        x = 9; print maker == kept, kept();
    """
    result = pebble(source)
    assert result.transcript == (
        "top | big | odd | false1 false1 | "
        "big | odd | false1 | "
        "big | top | odd | true0 | true0 | "
        "top | off | off | odd | 1 | maker | true 9"
    )
    assert result.code == 0


@pytest.mark.functionality("Formulas and functions")
def test_own_variables(pebble):
    source = r"""
        fn say(label, v) { print label; return v; }
        let rate = 2;
        fn counter() { let n = 0; n += 1; print "made", n;
            return fn (step) { if step > 0 { n += step; } return n; }; }
        let tick := counter();
        let seen := say("seen", tick(0));
        print seen; tick(5); print seen, tick(0);
        fn scaled(v) { let inner := say("inner", v * rate); let a = inner; v += 1; return a + inner + inner; }
        let outer := say("outer", 0) + scaled(1);
        print outer, outer; rate = 3; print outer;
        fn parity(v) { return v; }
        let passed := say("passed", parity(v := say("arg", rate % 2)));
        print passed; rate = 5; print passed;
        fn nested() { let a := parity(v := rate + 1); let b := a + a; return b; }
        let deep := nested();
        print deep; rate = 0; print deep;
        let bump := tick(1);
        print bump;
    """
    result = pebble(source)
    assert result.transcript == (
        "made 1 | seen | 1 | seen | 6 6 | "
        "outer | inner | inner | 10 10 | outer | inner | inner | 15 | "
        "arg | passed | 1 | arg | passed | 1 | 12 | 2"
    )
    assert (result.code, result.kind) == (1, "state")


@pytest.mark.functionality("Formulas and functions")
def test_formulas_that_outlive_their_maker(pebble):
    source = r"""
        fn say(label, v) { print label; return v; }
        let x = 1;
        fn make() { let half := say("half", x % 2 == 0); print "make"; return fn () { return half; }; }
        let getter := make();
        let user := say("user", getter());
        print user; x = 3; print user; x = 4; print user;
        fn eager() { let copy := say("copy", x); copy; return fn () { return copy; }; }
        let early := eager();
        let old = early;
        x = 5; print old(), early == old;
    """
    result = pebble(source)
    assert result.transcript == (
        "make | half | user | false | half | false | half | user | true | copy | copy | copy | 5 false"
    )
    assert result.code == 0


@pytest.mark.functionality("Formulas and functions")
def test_watchers_among_calls(pebble):
    source = r"""
        fn say(label, v) { print label; return v; }
        let x = 0; let y = 0;
        watch say("first", y) { print "y", y; }
        watch say("second", x) { y = x; print "x", x; }
        watch say("third", x > 9) { }
        fn set(v) { x = v; print "set"; return v; }
        print x, set(1), y;
        fn guard(limit) { watch y > limit { print "limit", limit; } limit = 0; return set(0); }
        guard(5);
        set(2);
        fn sum(n) { let total = 0; while n > 0 { total += n; n -= 1; } return total; }
        let z = 1;
        watch sum(z) { print "sum", sum(z); fn f() { return 1; } }
        z = 3;
    """
    result = pebble(source)
    assert result.transcript == (
        "first | second | third | "
        "second | x 1 | first | y 1 | third | set | 0 1 1 | "
        "limit 0 | second | x 0 | first | y 0 | third | limit 0 | set | "
        "second | x 2 | first | y 2 | third | set | sum 6"
    )
    assert result.code == 0


@pytest.mark.error("Formulas and functions")
def test_errors_of_a_check_are_dropped(pebble):
    source = r"""
        fn say(label, v) { print label; return v; }
        let d = 1;
        let a := say("a", 6) / d;
        let b := say("b", 0) + a;
        let c := say("c", 0) + b;
        print c;
        d = 0;
        print c;
    """
    result = pebble(source)
    assert result.transcript == ("c | b | a | 6 | a | b | a | c | b | a")
    assert (result.code, result.kind) == (1, "math")


@pytest.mark.error("Formulas and functions")
@pytest.mark.parametrize(
    "source",
    [
        "let a := f(); fn f() { return a; } print a;",
        "fn f() { watch 1 { } } let a := f(); print a;",
        "fn f() { let n = 0; let g := fn () { n = 0; }(); return g; } let a := f(); print a;",
    ],
    ids=["cycle", "watch", "variable_of_its_maker"],
)
def test_what_a_formula_must_not_do(pebble, source):
    result = pebble(source)
    assert (result.code, result.kind, result.lines) == (1, "state", [])


@pytest.mark.error("Formulas and functions")
@pytest.mark.parametrize(
    "source", ["fn f() { watch 1 { return; } }", "fn f(a) { } f(a: 1, a := 2);"], ids=["return", "repeated"]
)
def test_misplaced_with_formulas(pebble, source):
    result = pebble(source)
    assert (result.code, result.kind, result.lines) == (3, "syntax", [])


@pytest.mark.functionality("Depth")
def test_formulas_do_not_count_for_depth(pebble):
    source = r"""
        let x = 0; let step = 1;
        fn down(n) { if n == 1 { return 1; } let rest := down(n - 1); return step + rest; }
        let top := down(1000);
        print top; step = 2; print top;
        watch x { print down(x); }
        fn set(v) { x = v; }
        set(999);
        set(1000);
    """
    result = pebble(source)
    assert result.transcript == ("1000 | 1999 | 1997")
    assert (result.code, result.kind) == (1, "depth")


@pytest.mark.regression("Size", spec=1)
def test_stacked_formulas_with_calls(pebble):
    stack = "".join(f"let f{n} := minus(f{n - 1}, f{n - 2});" for n in range(2, 1500))
    source = (
        f"fn minus(a, b) {{ a -= b; return a; }} let f0 = 1; let f1 = 3; {stack}"
        + """
        let i = 0;
        let next := minus(i, -1);
        while i < 5000 { i = next; f1499; f1498; }
        f0 = 5;
        print f1499;
    """
    )
    assert pebble(source).lines == ["2"]
