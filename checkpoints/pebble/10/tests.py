# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("Rolling back")
def test_failure_restores(pebble):
    source = r"""
        let from = {"sum": 5};
        let to = {"sum": 0};
        try {
            atomic { to.sum += 8; print "moved"; if from.sum < 8 { throw "too little"; } from.sum -= 8; }
        } catch e { print e, from, to; }
    """
    result = pebble(source)
    assert result.lines == ['too little {"sum": 5} {"sum": 0}']
    assert result.code == 0


@pytest.mark.core("Rolling back")
def test_every_kind_of_change(pebble):
    source = r"""
        let n = 1; let xs = [1, 2, 3]; let m = {"a": 1, "b": nil}; let alias = xs;
        try {
            atomic {
                n += 1; n = 9;
                pop(xs); xs[-1] = 7; push(xs, 8); push(xs, 9); xs[3] = 0; xs = [];
                remove(m, "a"); m.c = 1; m.b = 2; m.a = 5; remove(m, "c"); m.d = 4;
                1 / 0;
            }
        } catch _ { }
        push(alias, 4);
        print n, xs, m;
    """
    result = pebble(source)
    assert result.lines == ['1 [1, 2, 3, 4] {"a": 1, "b": nil}']
    assert result.code == 0


@pytest.mark.core("Output")
def test_held_text_is_fixed(pebble):
    source = r"""
        let xs = [1];
        atomic { print xs; push(xs, 2); print xs; }
        print "after", xs;
        atomic { print "again"; }
    """
    result = pebble(source)
    assert result.lines == ["[1]", "[1, 2]", "after [1, 2]", "again"]
    assert result.code == 0


@pytest.mark.core("Nesting")
def test_inner_and_outer(pebble):
    source = r"""
        let n = 0;
        atomic {
            n = 1; print "kept";
            try { atomic { n = 2; print "lost"; throw 1; } } catch _ { print n; }
        }
        try { atomic { atomic { n = 3; print "lost"; } throw 1; } } catch _ { print n; }
    """
    result = pebble(source)
    assert result.lines == ["kept", "1", "1"]
    assert result.code == 0


@pytest.mark.functionality("Rolling back")
def test_jumps_keep_changes(pebble):
    source = r"""
        let n = 0;
        fn f() { atomic { n += 100; print "f"; return n; } }
        for i in [1, 2, 3] { atomic { n += i; print i; if i == 1 { continue; } break; } }
        print f();
        try { atomic { throw 1; } } catch _ { print n; }
    """
    result = pebble(source)
    assert result.lines == ["1", "2", "f", "103", "103"]
    assert result.code == 0


@pytest.mark.functionality("Rolling back")
def test_new_things_keep_their_content(pebble):
    source = r"""
        let old = [1];
        try {
            atomic {
                let count = 0; let log = []; let table = {}; let copy = old + [];
                count += 1; push(log, "x"); table.k = old; push(old, 2); push(copy, 3);
                throw [log, table, copy, fn () { return count; }];
            }
        } catch [log, table, copy, get] { print log, table, copy, get(); }
    """
    result = pebble(source)
    assert result.lines == ['["x"] {"k": [1]} [1, 3] 1']
    assert result.code == 0


@pytest.mark.functionality("Nesting")
def test_age_is_judged_by_each_block(pebble):
    source = r"""
        try {
            atomic {
                let mid = [0];
                let count = 0;
                try { atomic { push(mid, 1); count = 1; throw 1; } } catch _ { }
                atomic { push(mid, 2); count += 2; }
                throw [mid, fn () { return count; }];
            }
        } catch [mid, get] { print mid, get(); }
        let earlier = nil;
        atomic { earlier = [1]; }
        try { atomic { push(earlier, 2); throw 1; } } catch _ { print earlier; }
    """
    result = pebble(source)
    assert result.lines == ["[0, 2] 2", "[1]"]
    assert result.code == 0


@pytest.mark.functionality("Rolling back")
def test_hidden_variables_are_restored(pebble):
    source = r"""
        import "a.peb" as a;
        fn counter(n) { return fn () { n += 1; return n; }; }
        let tick = counter(0);
        fn f() { }
        try { atomic { tick(); a.add(); f = 1; map([a.items], pop); throw 1; } } catch _ { }
        print tick(), a.count, a.items, f;
    """
    files = {
        "a.peb": r"""
        export let count = 0;
        export let items = [1];
        export fn add() { count += 1; }
    """,
    }
    result = pebble(source, files)
    assert result.lines == ["1 0 [1] <fn f>"]
    assert result.code == 0


@pytest.mark.functionality("Rolling back")
def test_clean_ups_run_inside(pebble):
    source = r"""
        let n = 0;
        try {
            defer { print "outside", n; }
            atomic { defer catch _ { n += 10; print "lost"; } defer { throw "late"; } n = 1; }
        } catch e if n == 0 { print e; }
    """
    result = pebble(source)
    assert result.lines == ["outside 0", "late"]
    assert result.code == 0


@pytest.mark.functionality("What cannot be undone")
def test_a_new_generator_survives(pebble):
    source = r"""
        let steps = 0;
        fn gen() { let i = 0; defer { print "closed"; } while true { i += 1; steps += 1; yield i; } }
        try { atomic { let g = gen(); take(g, 2); throw g; } } catch g { print next(g), steps; }
    """
    result = pebble(source)
    assert result.lines == ["3 1", "closed"]
    assert result.code == 0


@pytest.mark.functionality("What cannot be undone")
def test_atomic_inside_a_loop_over_a_generator(pebble):
    source = r"""
        let total = 0;
        fn gen() { defer { print "closed"; } for n in [1, 2, 3] { atomic { total += 100; } yield n; } }
        for n in gen() { try { atomic { total += n; if n == 1 { throw 1; } break; } } catch _ { } }
        print total;
    """
    result = pebble(source)
    assert result.lines == ["closed", "202"]
    assert result.code == 0


@pytest.mark.functionality("Cost")
def test_small_changes_to_large_data(pebble):
    source = r"""
        let xs = range(0, 50000);
        let m = {};
        for i in xs { m[i] = 0; }
        for i in range(0, 4000) {
            try { atomic { xs[i] = -1; push(xs, i); m[i] = 1; if i % 2 == 0 { throw 1; } } } catch _ { }
        }
        print len(xs), xs[0], xs[1], m[0], m[1];
    """
    result = pebble(source)
    assert result.lines == ["52000 0 -1 0 1"]
    assert result.code == 0


@pytest.mark.error("What cannot be undone")
def test_old_generators(pebble):
    source = r"""
        fn at(f) { try { f(); } catch {kind, col} { print kind, col; } }
        fn gen() { yield 1; yield 2; }
        let started = gen(); let fresh = gen(); let done = gen();
        next(started); list(done);
        atomic {
        at(fn () { next(started); });
        at(fn () { close(fresh); });
        at(fn () { for x in fresh { } });
        at(fn () { let g = gen(); atomic { list(g); } });
        print next(done, "end"), close(done), take(started, 0);
        }
        print list(started), list(fresh);
    """
    result = pebble(source)
    assert result.lines == ["state 16", "state 17", "state 21", "state 40", "end nil []", "[2] [1, 2]"]
    assert result.code == 0


@pytest.mark.error("What cannot be undone")
def test_modules_cannot_start(pebble):
    source = r"""
        fn load() { import "a.peb" as a; return a; }
        atomic { try { load(); } catch {kind, col} { print kind, col; } }
        load();
        atomic { print load(); }
    """
    files = {
        "a.peb": 'print "runs";',
    }
    result = pebble(source, files)
    assert result.lines == ["state 13", "runs", "<module a.peb>"]
    assert result.code == 0


@pytest.mark.error("What cannot be undone")
def test_yield_inside(pebble):
    source = "fn f() { atomic { fn g() { yield 1; } if true { yield 2; } } }"
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (3, "syntax")
    assert result.trace == ["  at main.peb:1:49"]


@pytest.mark.regression("Errors during clean-up", spec=8)
def test_uncaught_error_is_reported_after_the_rollback(pebble):
    source = r"""
        let xs = [1];
        print "before";
        defer { print "top", xs; }
        atomic { defer { throw 2; } push(xs, 2); print "lost"; throw xs; }
    """
    result = pebble(source)
    assert result.lines == ["before", "top [1]"]
    assert (result.code, result.kind) == (1, "thrown: [1]")
    assert result.trace == ["  at <main> (main.peb:4:56)", "also: thrown: 2", "  at <main> (main.peb:4:18)"]


@pytest.mark.regression("Patterns", spec=5)
def test_lists_made_by_runs_and_builtins_are_new(pebble):
    source = r"""
        let old = [1, 2];
        try {
            atomic {
                let [_, ..rest] = old;
                let made = [rest, list(old), range(0, 1), map(old, str)];
                for xs in made { push(xs, 9); }
                throw made;
            }
        } catch e { print e; }
    """
    result = pebble(source)
    assert result.lines == ['[[2, 9], [1, 2, 9], [0, 9], ["1", "2", 9]]']
    assert result.code == 0


@pytest.mark.core("Formulas and watchers")
def test_watchers_see_all_or_nothing(pebble):
    source = r"""
        let a = 5; let b = 0;
        watch a + b { print "sum", a + b; }
        watch b { print "b", b; }
        atomic { a -= 2; atomic { b += 2; } print "moved"; }
        try { atomic { b = 9; throw 1; } } catch _ { print "undone"; }
        a = 3;
        fn f() { defer { print "left"; } atomic { b = 3; return "r"; } }
        print f();
        while true { atomic { b = 4; break; } }
        watch a { throw "no"; }
        fn g() { atomic { a = 0; print "kept"; return 1; } }
        try { print g(); } catch e { print e, a; }
        atomic { a = 1; }
    """
    result = pebble(source)
    assert result.transcript == (
        "moved | b 2 | undone | sum 6 | b 3 | left | r | sum 7 | b 4 | kept | sum 4 | no 0 | sum 5"
    )
    assert (result.code, result.kind) == (1, "thrown: no")
    assert result.trace == ["  at <watch> (main.peb:10:11)", "  at <main> (main.peb:13:1)"]


@pytest.mark.functionality("Formulas and watchers")
def test_rollback_is_a_change_for_formulas(pebble):
    source = r"""
        fn say(label, v) { print label; return v; }
        let x = 1; let xs = [1]; let m = {};
        let double := say("double", x * 2);
        let text := say("text", "{xs}");
        let known := say("known", has(m, 1));
        let idle := say("idle", xs[0] + x);
        print double, text, known, idle;
        try { atomic { x = 2; push(xs, 2); m[1] = 0; throw [double, text, known]; } } catch e { print e; }
        print double, text, known, idle;
        try { atomic { xs[0] = 7; throw 0; } } catch _ { }
        print text, idle;
        let list_of := say("list", [x]);
        try { atomic { push(list_of, 2); throw 0; } } catch _ { }
        print list_of;
    """
    result = pebble(source)
    assert result.transcript == (
        'double | text | known | idle | 2 [1] false 2 | [4, "[1, 2]", true] | '
        "double | text | known | 2 [1] false 2 | text | [1] 2 | [1, 2]"
    )
    assert result.code == 0
