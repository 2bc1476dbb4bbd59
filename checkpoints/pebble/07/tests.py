# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("Exports")
def test_values_are_live(pebble):
    source = r"""
        import "lib/tally.peb" as tally;
        tally.add(2);
        print tally.count, tally["count"], tally, type(tally), [tally];
    """
    files = {
        "lib/tally.peb": r"""
        export let count = 0;
        export fn add(n) { count += n; }
    """,
    }
    result = pebble(source, files)
    assert result.lines == ["2 2 <module lib/tally.peb> module [<module lib/tally.peb>]"]
    assert result.code == 0


@pytest.mark.core("Importing")
def test_one_module_however_it_is_spelled(pebble):
    source = r"""
        import "./lib/../lib/a.peb" as a;
        import "b.peb" as b;
        print a.b == b, a == b, a, b;
    """
    files = {
        "lib/a.peb": r"""
        import "../b.peb" as inner;
        export let b = inner;
    """,
        "b.peb": 'print "b runs";',
    }
    result = pebble(source, files)
    assert result.lines == ["b runs", "true false <module lib/a.peb> <module b.peb>"]
    assert result.code == 0


@pytest.mark.core("Loading and running")
def test_code_runs_at_the_first_import(pebble):
    source = r"""
        fn get() { import "a.peb" as a; return a; }
        if false { import "never.peb" as n; }
        print "before";
        print get() == get();
    """
    files = {
        "a.peb": 'print "a runs";',
        "never.peb": 'print "no";',
    }
    result = pebble(source, files)
    assert result.lines == ["before", "a runs", "true"]
    assert result.code == 0


@pytest.mark.core("Traces")
def test_module_lines(pebble):
    source = r"""
        fn load() {
            import "lib/bad.peb" as bad;
        }
        load();
    """
    files = {
        "lib/bad.peb": r"""
        import "util.peb" as util;
        util.fail();
    """,
        "lib/util.peb": "export fn fail() { 1 / 0; }",
    }
    result = pebble(source, files)
    assert result.lines == []
    assert (result.code, result.kind) == (1, "math")
    assert result.trace == [
        "  at fail (lib/util.peb:1:22)",
        "  at <module> (lib/bad.peb:2:10)",
        "  at load (main.peb:2:5)",
        "  at <main> (main.peb:4:5)",
    ]


@pytest.mark.functionality("Loading and running")
def test_cycle_through_the_main_file(pebble):
    source = r"""
        print "main runs";
        import "a.peb" as a;
        export let late = 1;
        export fn early() { return "hoisted"; }
        print a.read();
    """
    files = {
        "a.peb": r"""
        import "main.peb" as main;
        print main.early(), main;
        try { main.late; } catch {kind, file, line, col} { print kind, file, line, col; }
        export fn read() { return main.late; }
    """,
    }
    result = pebble(source, files)
    assert result.lines == ["main runs", "hoisted <module main.peb>", "name a.peb 3 11", "1"]
    assert result.code == 0


@pytest.mark.functionality("Exports")
def test_exactly_the_declared_variables(pebble):
    source = r"""
        import "a.peb" as a;
        a.bump();
        print a.x, a.rest, a.y, a.f, a.g;
    """
    files = {
        "a.peb": r"""
        let x = "earlier";
        export let [x, ..rest] | [x, rest, _] = [1, 2];
        export fn bump() { x += 10; g = 5; }
        let x = "later";
        export let {y} = {"y": 3};
        export fn f() { }
        let f = 0;
        export fn g() { }
    """,
    }
    result = pebble(source, files)
    assert result.lines == ["11 [2] 3 <fn f> 5"]
    assert result.code == 0


@pytest.mark.functionality("Importing")
def test_paths_are_relative_to_the_text(pebble):
    source = r"""
        import "lib/a.peb" as a;
        print a.load().where;
    """
    files = {
        "lib/a.peb": 'export fn load() { import "data.peb" as data; return data; }',
        "lib/data.peb": 'export let where = "lib";',
        "data.peb": 'export let where = "top";',
    }
    result = pebble(source, files)
    assert result.lines == ["lib"]
    assert result.code == 0


@pytest.mark.functionality("Importing")
def test_main_file_in_a_folder(run, tmp_path):
    (tmp_path / "app").mkdir()
    (tmp_path / "app/start.peb").write_text('import "../b.peb" as b;\nprint b, b.main;\nthrow 1;')
    (tmp_path / "b.peb").write_text('import "app/start.peb" as m; export let main = m;')
    result = run("run", "./app/start.peb")
    assert result.out == "<module b.peb> <module ./app/start.peb>\n"
    assert result.err.splitlines() == ["error: thrown: 1", "  at <main> (./app/start.peb:3:1)"]


@pytest.mark.functionality("Loading and running")
def test_failed_modules(pebble):
    source = r"""
        try { import "bad.peb" as bad; } catch e { print e; }
        try { import "bad.peb" as bad; } catch {kind, line, col} { print kind, line, col; }
        import "friend.peb" as friend;
        print friend.held.done;
    """
    files = {
        "bad.peb": r"""
        export let done = "partly";
        import "friend.peb" as friend;
        throw "broken";
    """,
        "friend.peb": r"""
        import "bad.peb" as bad;
        export let held = bad;
    """,
    }
    result = pebble(source, files)
    assert result.lines == ["broken", "import 2 7", "partly"]
    assert result.code == 0


@pytest.mark.functionality("Traces")
def test_modules_do_not_count_for_depth(pebble):
    source = r"""
        fn down(n) { if n == 1 { import "a.peb" as a; } else { down(n - 1); } }
        down(999);
    """
    files = {
        "a.peb": r"""
        fn g() { }
        fn f() { print "at 1000"; try { g(); } catch {kind} { print kind; } }
        f();
    """,
    }
    result = pebble(source, files)
    assert result.lines == ["at 1000", "depth"]
    assert result.code == 0


@pytest.mark.error("Exports")
def test_bad_access(pebble):
    source = r"""
        fn at(f) { try { f(); } catch {kind, col} { print kind, col; } }
        import "a.peb" as a;
        at(fn () { a.hidden; });
        at(fn () { a.len; });
        at(fn () { a[0]; });
        at(fn () { a.x = 2; });
        at(fn () { a["x"] += 2; });
        at(fn () { len(a); });
        at(fn () { let {x} = a; });
    """
    files = {
        "a.peb": r"""
        let hidden = 1;
        export let x = 1;
    """,
    }
    result = pebble(source, files)
    assert result.lines == ["name 13", "name 13", "type 13", "type 13", "type 13", "type 15", "match 16"]
    assert result.code == 0


@pytest.mark.error("Loading and running")
def test_missing_file_is_found_first(pebble):
    source = r"""
        print "no";
        import "lib/a.peb" as a;
    """
    files = {
        "lib/a.peb": 'let f = "{fn () { import "gone.peb" as g; }}";',
    }
    result = pebble(source, files)
    assert result.lines == []
    assert (result.code, result.kind) == (3, "import")
    assert result.trace == ["  at lib/a.peb:1:19"]


@pytest.mark.error("Loading and running")
def test_syntax_error_in_an_import_that_never_runs(pebble):
    source = r"""
        print "no";
        if false { import "a.peb" as a; }
    """
    files = {
        "a.peb": "let x = ;",
    }
    result = pebble(source, files)
    assert result.lines == []
    assert (result.code, result.kind) == (3, "syntax")
    assert result.trace == ["  at a.peb:1:9"]


@pytest.mark.error("Exports")
def test_exported_twice(pebble):
    source = r"""
        export fn a() { }
        export let [b, a] = [1, 2];
    """
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (3, "syntax")
    assert result.trace == ["  at main.peb:2:16"]


@pytest.mark.error("Exports")
def test_export_in_a_block(pebble):
    source = r"""
        export let a = 1;
        { export let b = 1; }
    """
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (3, "syntax")
    assert result.trace == ["  at main.peb:2:3"]


@pytest.mark.regression("Scope", spec=2)
def test_files_share_no_variables(pebble):
    source = r"""
        let secret = 1;
        let a = "before";
        fn old() { return a; }
        import "a.peb" as a;
        print old();
        a.peek();
    """
    files = {
        "a.peb": "export fn peek() { print secret; }",
    }
    result = pebble(source, files)
    assert result.lines == ["before"]
    assert (result.code, result.kind) == (1, "name")
    assert result.trace == ["  at peek (a.peb:1:26)", "  at <main> (main.peb:6:7)"]


@pytest.mark.core("Formulas and watchers")
def test_formulas_across_files(pebble):
    source = r"""
        fn kind(f) { try { f(); } catch e { return e.kind; } }
        import "lib.peb" as lib;
        let total := lib.count + lib["double"];
        watch total { print "total", total; }
        lib.add(2);
        print total, lib.double;
        fn load() { import "late.peb" as late; return late.value; }
        let value := load();
        print kind(fn () { value; }), load(), value;
        print kind(fn () { import "bad.peb" as bad; });
        lib.add(1);
        let meddling := lib.add(1);
        print kind(fn () { meddling; }), lib.count;
    """
    files = {
        "lib.peb": r"""
            export let count = 0;
            export let double := count * 2;
            export fn add(n) { count += n; }
            watch count { print "lib", count; }
        """,
        "late.peb": "export let value = 0; value = 7;",
        "bad.peb": 'import "lib.peb" as lib; watch lib.count { print "bad", lib.count; } 1 / 0;',
    }
    result = pebble(source, files)
    assert result.transcript == (
        "lib 2 | total 6 | 6 4 | state 7 7 | math | lib 3 | total 9 | bad 3 | state 3"
    )
    assert result.code == 0


@pytest.mark.functionality("Formulas and watchers")
def test_trace_of_an_exported_formula(pebble):
    source = r"""
        import "lib.peb" as lib;
        print lib.bad;
    """
    files = {
        "lib.peb": "export let bad := 1 / 0;",
    }
    result = pebble(source, files)
    assert result.transcript == ("")
    assert (result.code, result.kind) == (1, "math")
    assert result.trace == ["  at bad (lib.peb:1:21)", "  at <main> (main.peb:2:10)"]
