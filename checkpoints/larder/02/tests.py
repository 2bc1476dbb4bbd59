# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("Transaction commands")
def test_commit_writes_one_record(check, records, put, delete):
    check("""
        set a old
        begin
        rename a b
        set c temp
        del c => 1
        pending => ["a", "b"]
        rev => 1
        commit => 2
        """)
    assert records()[1:] == [{"rev": 2, "ops": [delete("a"), put("b", "old")]}]


@pytest.mark.core("Transaction commands")
def test_rollback_discards(check):
    check("""
        set a x
        begin
        set a y
        set b y
        rollback
        scan => [["a", "x"]]
        set c z
        rev => 2
        """)


@pytest.mark.core("Savepoints")
def test_rollback_to_a_savepoint(check):
    check("""
        begin
        set a one
        savepoint s
        set a two
        rollback s
        get a => "one"
        commit => 1
        """)


@pytest.mark.core("Savepoints")
def test_release_keeps_changes(check):
    check("""
        begin
        savepoint s
        set a x
        release s
        rollback s => ERR missing
        commit => 1
        get a => "x"
        """)


@pytest.mark.functionality("Transaction commands")
def test_selections_see_uncommitted_changes(check):
    check("""
        set a x
        set c x
        begin
        del a => 1
        set b y
        scan limit 1 => [["b", "y"]]
        count => 2
        clear to c => 1
        pending => ["a"]
        commit => 3
        """)


@pytest.mark.functionality("Transaction commands")
def test_a_round_trip_writes_nothing(check, records):
    check("""
        set a x
        begin
        rename a b
        rename b a
        pending => []
        commit => 1
        """)
    assert len(records()) == 1


@pytest.mark.functionality("Savepoints")
def test_a_savepoint_serves_twice(check, db):
    check("""
        begin
        savepoint s
        set a x
        savepoint t
        rollback s
        rollback t => ERR missing
        set b y
        rollback s
        pending => []
        commit => 0
        """)
    assert not db.exists()


@pytest.mark.functionality("Savepoints")
def test_names_shadow(check):
    check("""
        begin
        set a one
        savepoint s
        set a two
        savepoint s
        set a three
        rollback s
        get a => "two"
        release s
        rollback s
        get a => "one"
        commit => 1
        """)


@pytest.mark.functionality("Savepoints")
def test_release_spares_later_savepoints(check):
    check("""
        begin
        savepoint r
        set a one
        savepoint s
        set a two
        savepoint t
        set a three
        release s
        rollback t
        get a => "two"
        rollback r
        get a => null
        rollback
        """)


@pytest.mark.functionality("Savepoints")
def test_the_empty_name_is_a_name(check):
    check("""
        begin
        set a x
        rollback "" => ERR missing
        savepoint ""
        clear => 1
        rollback ""
        commit => 1
        """)


@pytest.mark.functionality("Savepoints")
def test_savepoints_end_with_the_transaction(check):
    check("""
        begin
        savepoint s
        commit => 0
        begin
        release s => ERR missing
        savepoint t
        rollback
        begin
        rollback t => ERR missing
        rollback
        """)


@pytest.mark.error("Failures")
def test_commands_out_of_place(check):
    check("""
        commit => ERR state
        rollback => ERR state
        pending => ERR state
        savepoint s => ERR state
        release s => ERR state
        rollback s => ERR state
        begin
        set a x
        begin => ERR state
        commit => 1
        """)


@pytest.mark.error("Failures")
def test_a_failed_command_leaves_no_trace(check):
    check("""
        begin
        set a x
        set b y
        rename a b => ERR exists
        del a "" => ERR syntax
        set c z z => ERR syntax
        scan => [["a", "x"], ["b", "y"]]
        commit => 1
        """)


@pytest.mark.error("Failures")
def test_surplus_words(check):
    check("""
        begin now => ERR syntax
        begin
        savepoint => ERR syntax
        savepoint s t => ERR syntax
        savepoint s
        set a x
        commit now => ERR syntax
        rollback s t => ERR syntax
        release s t => ERR syntax
        pending a => ERR syntax
        pending => ["a"]
        rollback s
        commit => 0
        """)


@pytest.mark.error("Failures")
def test_open_at_the_end(check, records, put):
    check("""
        set a x
        begin
        set a y
        => ERR open
        """)
    assert records() == [{"rev": 1, "ops": [put("a", "x")]}]


@pytest.mark.regression("Recovery", spec=1)
def test_only_a_real_commit_cuts_the_tail(check, db, records, text_file, put):
    torn = text_file({"rev": 1, "ops": [put("a", "x")]}) + b"1234"
    db.write_bytes(torn)
    check("""
        begin
        set b y
        rollback
        begin
        commit => 1
        """)
    assert db.read_bytes() == torn
    check("""
        begin
        set b y
        commit => 2
        """)
    assert len(records()) == 2


@pytest.mark.core("Other writers")
def test_backing_out_of_a_conflict(live, extend, records, put):
    larder = live()
    larder("""
        set a x
        begin
        copy a b
        savepoint s
        get a => "x"
        """)
    extend({"rev": 2, "ops": [put("a", "y")]})
    larder("""
        commit => ERR conflict
        get b => "x"
        rollback s
        commit => 3
        get b => "y"
        """)
    assert records()[2:] == [{"rev": 3, "ops": [put("b", "y")]}]


@pytest.mark.core("Other writers")
def test_rebase_accepts_new_replies(live, extend, records, put):
    larder = live()
    larder("rebase => ERR state\nset a x")
    assert larder.send("\n# a note\r\n \nbegin\n") == "OK"
    larder("""
        get a => "x"
        copy c d => ERR missing
        append a ! => 2
        rev => 1
        rebase now => ERR syntax
        rebase => []
        pending => ["a"]
        """)
    extend({"rev": 2, "ops": [put("a", "y"), put("c", "z")]})
    larder('rebase => [7, 8, 10, 13]\nrebase => []\nget d => "z"')
    assert len(records()) == 2
    larder("commit => 3")
    assert records()[2]["ops"] == [put("a", "y!"), put("d", "z")]


@pytest.mark.functionality("Other writers")
def test_rebase_moves_the_savepoints(live, db, overwrite, extend, put):
    larder = live()
    larder("""
        set a x
        begin
        savepoint first
        copy c d => ERR missing
        savepoint s
        clear prefix k => 0
        savepoint s
        rename a b
        savepoint s
        savepoint t
        release s
        get a => null
        rollback t
        append b ! => 2
        """)
    backup = db.read_bytes()
    extend({"rev": 2, "ops": [put("b", "y"), put("c", "y"), put("k1", "y"), put("k2", "y")]})
    larder("""
        rebase => [4, 6, 8]
        pending => ["b", "d", "k1", "k2"]
        rollback t
        pending => ["d", "k1", "k2"]
        rollback s
        count => 4
        release s
        rollback s
        count => 6
        """)
    overwrite(b"PANTRY")
    larder("rebase => ERR corrupt\ncount => 6\nrollback s")
    overwrite(backup)
    larder("""
        commit => ERR conflict
        rollback first
        count => 5
        rev => 2
        rebase => [29, 30]
        rollback first
        commit => 1
        """)


@pytest.mark.functionality("Other writers")
def test_which_replies_conflict(live, overwrite, text_file, put, delete):
    first = {"rev": 1, "ops": [put("a", "x"), put("b", "x")]}
    second = {"rev": 2, "ops": [put("a", "y"), delete("b"), put("c", "x")]}
    conflicting = ["rev => 1", 'get a => "x"', "get c => null", "del b => 1", "count from c => 0"]
    conflicting += ["copy c d => ERR missing", "rename a c", 'set a y\npending => ["a"]']
    harmless = {
        "count => 2": 2,
        "del b c => 1": 3,
        "append a z => 2": 3,
        "set c x": 2,
        "copy e f => ERR missing\nget => ERR syntax": 2,
        'set b z\nget b => "z"\npending => ["b"]': 3,
    }
    cases = dict.fromkeys(conflicting, "ERR conflict\nrollback") | harmless
    larder = live()
    for script, outcome in cases.items():
        overwrite(text_file(first))
        larder(f"begin\n{script}")
        overwrite(text_file(first, second))
        larder(f"commit => {outcome}")


@pytest.mark.functionality("Other writers")
def test_the_second_run_decides_the_record(live, extend, records, put, delete):
    larder = live()
    larder("""
        set a x
        set k1 x
        begin
        set a x
        set b y
        clear prefix k => 1
        """)
    extend({"rev": 3, "ops": [put("a", "z"), put("b", "y"), delete("k1"), put("k2", "x")]})
    larder("commit => 4\nbegin\nset a x")
    extend({"rev": 5, "ops": [delete("a")]})
    larder("commit => 6")
    assert [record["ops"] for record in records()[3::2]] == [[put("a", "x"), delete("k2")], [put("a", "x")]]


@pytest.mark.functionality("Other writers")
def test_savepoint_commands_never_conflict(live, extend, put):
    larder = live()
    larder("""
        set a x
        begin
        set b one
        savepoint s
        get a => "x"
        savepoint s
        savepoint t
        release s
        rollback t
        rollback s
        savepoint u
        savepoint v
        release u
        get a => "x"
        rollback v
        rollback u => ERR missing
        begin => ERR state
        append b ! => 4
        """)
    extend({"rev": 2, "ops": [put("a", "y")]})
    larder('commit => 3\nscan => [["a", "y"], ["b", "one!"]]')


@pytest.mark.functionality("Other writers")
def test_released_commands_still_count(live, db, overwrite, extend, put):
    larder = live()
    larder('set a x\nbegin\nsavepoint s\nget a => "x"\nrelease s\nset b x')
    backup = db.read_bytes()
    extend({"rev": 2, "ops": [put("a", "y")]})
    larder("commit => ERR conflict\ncommit => ERR conflict")
    overwrite(backup)
    larder('commit => 2\nscan => [["a", "x"], ["b", "x"]]')


@pytest.mark.error("Failures")
def test_a_refused_commit_keeps_the_view(live, extend, put, delete):
    larder = live()
    larder('set a x\nset b x\nbegin\ncopy a c\nsavepoint s\nget a => "x"\ndel b => 1')
    extend({"rev": 3, "ops": [put("a", "y"), delete("b"), put("d", "y")]})
    larder("""
        commit => ERR conflict
        rev => 2
        scan => [["a", "x"], ["c", "x"]]
        pending => ["b", "c"]
        rollback s
        scan => [["a", "x"], ["b", "x"], ["c", "x"]]
        rollback
        scan => [["a", "y"], ["d", "y"]]
        rev => 3
        """)


@pytest.mark.error("Other writers")
def test_corrupt_during_a_transaction(live, db, overwrite, records, put):
    larder = live()
    larder("set a x\nbegin\nset b x\nsavepoint s")
    overwrite(b"PANTRY")
    larder("""
        get a => "x"
        commit => ERR corrupt
        rollback s
        pending => ["b"]
        """)
    db.unlink()
    larder("commit => 1\nbegin")
    assert records() == [{"rev": 1, "ops": [put("b", "x")]}]
    overwrite(b"PANTRY")
    larder("commit => ERR corrupt\nrollback\nbegin => ERR corrupt")
    assert larder.finish() == (1, "")


@pytest.mark.functionality("Other writers")
def test_the_same_revision_of_another_store(live, overwrite, records, text_file, put):
    larder = live()
    larder("set a x\nbegin\ncopy a b")
    overwrite(text_file({"rev": 1, "ops": [put("a", "y")]}) + b"torn")
    larder("commit => 2\nbegin\nset c x")
    assert records()[1]["ops"] == [put("b", "y")]
    overwrite(text_file())
    larder("count => 3")
    assert larder.finish() == (1, "ERR open\n")


@pytest.mark.functionality("Other writers")
def test_transactions_on_a_busy_file(live, db, extend, text_file, put):
    db.write_bytes(text_file(*({"rev": n, "ops": [put("a", f"v{n}")]} for n in range(1, 40_001))))
    larder = live()
    for n in range(40_001, 40_601, 2):
        larder("begin\ncopy a b")
        extend({"rev": n, "ops": [put("a", f"v{n}")]})
        larder(f"commit => {n + 1}")
    larder('get b => "v40599"')
