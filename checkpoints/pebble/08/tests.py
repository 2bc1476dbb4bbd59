# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("Defer")
def test_newest_first(pebble):
    source = r"""
        {
            let x = 1;
            defer { print "a", x; }
            defer { defer { print "inner"; } print "b"; }
            x = 2;
            let x = 3;
            if true { defer { print "if"; } }
            print "end";
        }
        print "after";
    """
    result = pebble(source)
    assert result.lines == ["if", "end", "b", "inner", "a 2", "after"]
    assert result.code == 0


@pytest.mark.core("Defer")
def test_every_way_out(pebble):
    source = r"""
        fn f() {
            let n = 1;
            defer { n = 2; print "f"; }
            for i in range(0, 5) {
                defer { print "pass", i; }
                if i == 0 { continue; }
                break;
            }
            return n;
            defer { print "never"; }
        }
        print f();
        try { defer { print "try"; } throw 1; } catch _ { defer { print "catch"; } }
        match 1 { n => { defer { print "arm", n; } } }
    """
    result = pebble(source)
    assert result.lines == ["pass 0", "pass 1", "f", "1", "try", "catch", "arm 1"]
    assert result.code == 0


@pytest.mark.core("Errors during clean-up")
def test_first_error_wins(pebble):
    source = r"""
        fn f() { defer { throw "b"; } throw "a"; }
        f();
    """
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, "thrown: a")
    assert result.trace == [
        "  at f (main.peb:1:31)",
        "  at <main> (main.peb:2:2)",
        "also: thrown: b",
        "  at f (main.peb:1:18)",
        "  at <main> (main.peb:2:2)",
    ]


@pytest.mark.core("Clean-up on failure")
def test_only_for_accepted_errors(pebble):
    source = r"""
        fn work(n) {
            defer { print "close"; }
            defer catch {kind} { print "failed:", kind; }
            defer catch {"kind": "name"} { print "no"; }
            defer catch _ if n > 0 { print "no"; }
            return 1 / n;
        }
        print work(1);
        try { work(0); } catch _ { print "caught"; }
    """
    result = pebble(source)
    assert result.lines == ["close", "1", "failed: math", "close", "caught"]
    assert result.code == 0


@pytest.mark.core("Files")
def test_one_list_for_the_program(pebble):
    source = r"""
        defer { print "main 1"; }
        import "a.peb" as a;
        try { import "bad.peb" as bad; } catch _ { }
        defer { print "main 2"; }
        print "end";
    """
    files = {
        "a.peb": r"""
        defer { print "a"; }
        { defer { print "a block"; } }
    """,
        "bad.peb": r"""
        defer { print "bad"; }
        defer catch _ { print "no"; }
        throw 1;
    """,
    }
    result = pebble(source, files)
    assert result.lines == ["a block", "end", "main 2", "bad", "a", "main 1"]
    assert result.code == 0


@pytest.mark.functionality("Errors during clean-up")
def test_an_error_cancels_a_jump(pebble):
    source = r"""
        fn f() { defer catch e { print "saw", e; } defer { throw "late"; } return 1; }
        try { print f(); } catch e { print e; }
        for i in [1, 2] { try { defer { throw i; } break; } catch e { print e; } }
    """
    result = pebble(source)
    assert result.lines == ["saw late", "late", "1", "2"]
    assert result.code == 0


@pytest.mark.functionality("Errors during clean-up")
def test_attached_errors_are_flattened_in_order(pebble):
    source = r"""
        fn g() { defer { throw 3; } throw 2; }
        fn f() { defer { g(); } throw 1; }
        {
            defer { [][0]; }
            try { f(); } catch 2 { } catch 1 { throw; }
        }
    """
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, "thrown: 1")
    assert result.trace == [
        "  at f (main.peb:2:25)",
        "  at <main> (main.peb:5:12)",
        "also: thrown: 2",
        "  at g (main.peb:1:29)",
        "  at f (main.peb:2:19)",
        "  at <main> (main.peb:5:12)",
        "also: thrown: 3",
        "  at g (main.peb:1:18)",
        "  at f (main.peb:2:19)",
        "  at <main> (main.peb:5:12)",
        "also: index",
        "  at <main> (main.peb:4:15)",
    ]


@pytest.mark.functionality("Errors during clean-up")
def test_attached_errors_go_with_a_handled_one(pebble):
    source = 'try { defer { throw "b"; } throw "a"; } catch e { throw e; }'
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, "thrown: a")
    assert result.trace == ["  at <main> (main.peb:1:51)"]


@pytest.mark.functionality("Errors during clean-up")
def test_errors_handled_inside_a_clean_up_do_not_count(pebble):
    source = r"""
        {
            defer catch e { print "still", e; }
            defer { defer catch _ { print "no"; } try { throw "inner"; } catch e { print e; } }
            throw "outer";
        }
    """
    result = pebble(source)
    assert result.lines == ["inner", "still outer"]
    assert (result.code, result.kind) == (1, "thrown: outer")
    assert result.trace == ["  at <main> (main.peb:4:5)"]


@pytest.mark.functionality("Files")
def test_traces_at_the_end(pebble):
    source = r"""
        fn load() { import "a.peb" as a; }
        load();
        defer { throw "main"; }
    """
    files = {
        "a.peb": r"""
        fn fail() { throw "a"; }
        defer catch e { print "saw", e; fail(); }
    """,
    }
    result = pebble(source, files)
    assert result.lines == ["saw main"]
    assert (result.code, result.kind) == (1, "thrown: main")
    assert result.trace == [
        "  at <main> (main.peb:3:9)",
        "also: thrown: a",
        "  at fail (a.peb:1:13)",
        "  at <module> (a.peb:2:37)",
    ]


@pytest.mark.functionality("Files")
def test_the_list_can_grow_while_it_is_worked_off(pebble):
    source = r"""
        defer { print "last"; }
        defer { import "a.peb" as a; print "imported"; }
        throw "stop";
    """
    files = {
        "a.peb": 'defer catch e { print "a saw", e; }',
    }
    result = pebble(source, files)
    assert result.lines == ["imported", "a saw stop", "last"]
    assert (result.code, result.kind) == (1, "thrown: stop")
    assert result.trace == ["  at <main> (main.peb:3:1)"]


@pytest.mark.functionality("Defer")
def test_own_jumps_are_allowed(pebble):
    source = r"""
        {
            defer {
                while true { break; }
                fn f() { return 1; }
                try { try { throw f(); } catch _ { throw; } } catch e { print e; }
            }
        }
    """
    result = pebble(source)
    assert result.lines == ["1"]
    assert result.code == 0


@pytest.mark.error("Defer")
def test_return_from_a_clean_up(pebble):
    source = "fn f() { defer { return; } }"
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (3, "syntax")
    assert result.trace == ["  at main.peb:1:18"]


@pytest.mark.error("Defer")
def test_break_from_a_clean_up(pebble):
    source = "while true { defer { if true { break; } } }"
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (3, "syntax")
    assert result.trace == ["  at main.peb:1:32"]


@pytest.mark.error("Clean-up on failure")
def test_bare_throw_in_a_clean_up(pebble):
    source = "try { } catch _ { defer catch e { throw; } }"
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (3, "syntax")
    assert result.trace == ["  at main.peb:1:35"]


@pytest.mark.error("Clean-up on failure")
def test_error_in_the_guard_is_attached(pebble):
    source = '{ defer catch e if e { print "no"; } throw 1; }'
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, "thrown: 1")
    assert result.trace == ["  at <main> (main.peb:1:38)", "also: type", "  at <main> (main.peb:1:20)"]


@pytest.mark.regression("Depth", spec=2)
def test_clean_ups_run_at_full_depth(pebble):
    source = r"""
        let cleaned = 0;
        fn f() { defer { cleaned += 1; } f(); }
        try { f(); } catch {kind} { print kind, cleaned; }
    """
    result = pebble(source)
    assert result.lines == ["depth 1000"]
    assert result.code == 0


@pytest.mark.regression("Statements", spec=1)
def test_clean_up_runs_before_the_next_condition(pebble):
    source = r"""
        let n = 0;
        while n < 2 { defer { n += 1; } print n; }
    """
    result = pebble(source)
    assert result.lines == ["0", "1"]
    assert result.code == 0


@pytest.mark.functionality("Defer")
def test_watchers_end_among_the_cleanups(pebble):
    source = r"""
        let x = 0;
        defer { x = 9; print "last"; }
        fn f() {
            defer { x = 2; }
            watch x { print "inner", x; }
            defer { x = 1; }
        }
        f();
        fn sum() { let n = 0; defer { n += 1; print "clean", x; } return n; }
        let lazy := sum();
        print lazy, lazy; x = 3; print lazy;
        watch x { defer { print "after"; } print "outer", x; }
        defer { x = 8; }
    """
    result = pebble(source)
    assert result.transcript == ("inner 1 | clean 2 | 0 0 | clean 3 | 0 | outer 8 | after | last")
    assert result.code == 0


@pytest.mark.regression("Errors in formulas and watchers", spec=4)
def test_watcher_fails_during_a_cleanup(pebble):
    source = r"""
        let x = 0;
        watch x { throw "w"; }
        fn f() { defer { x = 1; } throw "a"; }
        f();
    """
    result = pebble(source)
    assert result.transcript == ("")
    assert (result.code, result.kind) == (1, "thrown: a")
    assert result.trace == [
        "  at f (main.peb:3:27)",
        "  at <main> (main.peb:4:2)",
        "also: thrown: w",
        "  at <watch> (main.peb:2:11)",
        "  at f (main.peb:3:18)",
        "  at <main> (main.peb:4:2)",
    ]
