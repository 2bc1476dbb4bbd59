# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("The check command")
def test_example(findings):
    source = r"""
        let size = 3;
        fn twice(n) { return n * factor; print n; }
        print twice(1, 2);
    """
    assert findings(source) == [
        "main.peb:1:5: unused size",
        "main.peb:2:26: undefined factor",
        "main.peb:2:34: unreachable",
        "main.peb:3:12: call",
    ]


@pytest.mark.core("The check command")
def test_clean_program_is_not_run(findings):
    source = r"""
        let [a, b] = [1, 0];
        fn gen(n = a, unused = 0) { defer { print b; } atomic { } yield "{n}"; }
        for x in gen() { print {x: len(x)}, 1 / 0; }
    """
    assert findings(source) == []


@pytest.mark.core("Undefined names")
def test_names_follow_the_scope_rules(findings):
    source = r"""
        fn f(a = b, b = a) { return later; }
        let later = f;
        let g = fn () { g(); };
        len = later;
        gone += g;
        match 1 { ^len | ^pin => { print "{inner}"; } }
        len += 1;
    """
    assert findings(source) == [
        "main.peb:1:10: undefined b",
        "main.peb:1:29: undefined later",
        "main.peb:3:17: undefined g",
        "main.peb:4:1: undefined len",
        "main.peb:5:1: undefined gone",
        "main.peb:6:19: undefined pin",
        "main.peb:6:36: undefined inner",
        "main.peb:7:1: undefined len",
    ]


@pytest.mark.core("Unused variables")
def test_all_sorts_of_declaration(findings):
    source = r"""
        import "a.peb" as a;
        let [x, x, ..rest] = [];
        for i in [] { }
        try { } catch {kind} { }
        match 1 { [n] | n => { } _quiet => { } }
        defer catch e { }
        export let shared = 1;
    """
    files = {
        "a.peb": "export fn f() { }",
    }
    assert findings(source, files) == [
        "main.peb:1:19: unused a",
        "main.peb:2:6: unused x",
        "main.peb:2:14: unused rest",
        "main.peb:3:5: unused i",
        "main.peb:4:16: unused kind",
        "main.peb:5:12: unused n",
        "main.peb:6:13: unused e",
    ]


@pytest.mark.core("Calls and members")
def test_calls_of_known_functions(findings):
    source = r"""
        fn f(a, b = 1) { }
        f(1); f(b: 1, a: 2); round(1); next(1, 2);
        f();
        f(1, a: 2);
        (f)(1, c: 2);
        len("a", "b");
        take(1, n: 2);
    """
    assert findings(source) == [
        "main.peb:3:2: call",
        "main.peb:4:2: call",
        "main.peb:5:4: call",
        "main.peb:6:4: call",
        "main.peb:7:5: call",
    ]


@pytest.mark.functionality("Unused variables")
def test_assignment_is_not_a_read(findings):
    source = r"""
        let a = 0; a = 1; a += 1;
        let b = [0]; let i = 0; b[i] = 1;
        let c = 1; let c = 2; let ^c = 2;
        let d = 1; d = d + 1;
    """
    assert findings(source) == ["main.peb:1:5: unused a", "main.peb:3:5: unused c"]


@pytest.mark.functionality("Unused variables")
def test_only_live_code_counts(findings):
    source = r"""
        let only_dead = 1;
        let in_lambda = 1;
        fn ping(n = only_dead) { let local = 1; pong(); }
        fn pong() { ping(); missing(); }
        fn c() { let spare = 1; fn inner() { inner(); } }
        fn b() { c(); }
        fn _a() { b(); }
        let lambda = fn () { return in_lambda; };
    """
    assert findings(source) == [
        "main.peb:1:5: unused only_dead",
        "main.peb:3:4: unused ping",
        "main.peb:4:4: unused pong",
        "main.peb:4:21: undefined missing",
        "main.peb:5:14: unused spare",
        "main.peb:5:28: unused inner",
        "main.peb:8:5: unused lambda",
    ]


@pytest.mark.functionality("Unreachable code")
def test_statements_that_never_complete(findings):
    source = r"""
        fn _a(x) { if x { return; } else if x { throw 1; } else { { return; } }
            print 1; print 2; }
        fn _b(x) { match x { 1 => { return; } _ => { atomic { throw 1; } } }
            (x)(); }
        fn _c(x) { try { return; } catch _ { throw; }
            defer { } }
        fn _d(x) { while (true) { for _ in x { break; } while x { break; } continue; }
            x(); }
    """
    assert findings(source) == [
        "main.peb:2:5: unreachable",
        "main.peb:4:5: unreachable",
        "main.peb:6:5: unreachable",
        "main.peb:8:5: unreachable",
    ]


@pytest.mark.functionality("Unreachable code")
def test_statements_that_may_complete(findings):
    source = r"""
        fn _a(x) { if x { return; } else if x { return; } print 1; }
        fn _b(x) { match x { 1 => { return; } _ => { } } print 1; }
        fn _c(x) { try { return; } catch 1 { return; } catch _ { } try { } catch _ { return; } print 1; }
        fn _d(x) { while true { match x { _ => { break; } } } while 1 { } while not false { } print 1; }
        fn _e(x) { for _ in x { return; } defer { throw 1; } yield 1; while false { return; } print 1; }
    """
    assert findings(source) == []


@pytest.mark.functionality("Unreachable code")
def test_unreachable_break_does_not_end_a_loop(findings):
    source = r"""
        while true { continue; break; }
        export let x = 1;
    """
    assert findings(source) == ["main.peb:1:24: unreachable", "main.peb:2:1: unreachable"]


@pytest.mark.functionality("Unreachable code")
def test_unreachable_code_is_ignored(findings):
    source = r"""
        let only_there = 1;
        fn f() { }
        f(1);
        helper();
        throw 1;
        fn helper() { return late; }
        print only_there, missing, len();
        let late = 1;
        f = fn () { return; print 1; };
        export fn other() { return late + nowhere; }
    """
    assert findings(source) == [
        "main.peb:1:5: unused only_there",
        "main.peb:3:2: call",
        "main.peb:6:22: undefined late",
        "main.peb:7:1: unreachable",
        "main.peb:10:35: undefined nowhere",
    ]


@pytest.mark.functionality("Calls and members")
def test_values_that_are_not_known(findings):
    source = r"""
        fn f() { }
        f(1);
        fn _swap() { f = nil; }
        let g = fn () { };
        g(1);
        fn h() { }
        { let h = g; h(1); let len = h; len(); }
        h(1);
    """
    assert findings(source) == ["main.peb:8:2: call"]


@pytest.mark.functionality("Calls and members")
def test_across_modules(findings):
    source = r"""
        import "lib/z.peb" as z;
        import "a.peb" as a;
        z.f(1); z.changed(1); z.value(1); z["f"](1); z["nope"];
        (z).hidden();
        a = z; a.nope;
        z.nope = 1;
    """
    files = {
        "lib/z.peb": r"""
        import "../main.peb" as main;
        export fn f() { changed = main.x; }
        export fn changed() { }
        export let value = fn () { };
        fn hidden() { }
    """,
        "a.peb": 'import "lib/z.peb" as z;',
    }
    assert findings(source, files) == [
        "a.peb:1:23: unused z",
        "lib/z.peb:2:31: member x",
        "lib/z.peb:5:4: unused hidden",
        "main.peb:3:4: call",
        "main.peb:4:4: member hidden",
        "main.peb:6:2: member nope",
    ]


@pytest.mark.functionality("Unreachable code")
def test_files_of_unreachable_imports_are_checked(findings):
    source = r"""
        throw 1;
        import "a.peb" as a;
    """
    files = {
        "a.peb": "print b;",
    }
    assert findings(source, files) == ["a.peb:1:7: undefined b", "main.peb:2:1: unreachable"]


@pytest.mark.error("The check command")
def test_loading_fails_as_for_run(pebble):
    result = pebble('import "a.peb" as a;', {"a.peb": "print 1"}, command="check")
    assert result == (3, [], "syntax", ["  at a.peb:1:8"])
    result = pebble('import "gone.peb" as a;', command="check")
    assert result == (3, [], "import", ["  at main.peb:1:1"])


@pytest.mark.regression("Size", spec=1)
def test_long_programs_are_checked(findings):
    branches = " else ".join(f"if n == {i} {{ throw {i}; }}" for i in range(3000))
    source = f"let n = {' + '.join(['1'] * 3000)};\n{branches} else {{ throw 0; }}\nprint n;"
    assert findings(source) == ["main.peb:3:1: unreachable"]


@pytest.mark.regression("Variables", spec=1)
def test_run_ignores_findings(pebble):
    source = r"""
        let unused = 1;
        if false { print missing; len(); }
        print "ran";
    """
    result = pebble(source)
    assert result.lines == ["ran"]
    assert result.code == 0


@pytest.mark.functionality("Unused variables")
def test_formulas_and_watchers(findings):
    source = """
        let a = 1;
        let b := a + nope;
        let c = 2;
        let d := c;
        fn f(p, q := d) { return p + q; }
        let e = 3;
        watch e { f(p := 1); f(r := 1); let g := g; }
        fn h() { watch 1 { throw 1; } return 1; }
        h();
    """
    assert findings(source) == [
        "main.peb:1:5: unused a",
        "main.peb:2:5: unused b",
        "main.peb:2:14: undefined nope",
        "main.peb:7:23: call",
        "main.peb:7:37: unused g",
        "main.peb:7:42: undefined g",
    ]
