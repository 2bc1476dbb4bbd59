# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("Expired keys")
def test_a_key_expires_at_its_deadline(check):
    check("""
        set milk fresh ttl 5
        clock 4 => 4
        ttl milk => 1
        clock 5 => 5
        get milk => null
        del milk => 0
        rev => 1
        """)


@pytest.mark.core("Deadlines")
def test_expire_and_persist(check, records, put):
    check(
        """
        set a x
        ttl a => null
        expire a 7
        ttl a => 7
        persist a
        persist a
        rev => 3
        """,
        "--now",
        "10",
    )
    assert records()[1:] == [
        {"rev": 2, "at": 10, "ops": [put("a", "x", deadline=17)]},
        {"rev": 3, "at": 10, "ops": [put("a", "x")]},
    ]


@pytest.mark.core("The clock")
def test_the_file_holds_the_clock_back(check):
    check(
        """
        set a x ttl 10
        clock 99 => 99
        """,
        "--now",
        "20",
    )
    check(
        """
        clock => 20
        ttl a => 10
        clock 20 => 20
        """,
        "--now",
        "3",
    )
    check("ttl a => 1", "--now", "29")


@pytest.mark.core("Sweeping")
def test_the_next_record_sweeps(check, records, put, delete):
    check("""
        set a x ttl 5
        set z x ttl 2
        set y x ttl 6
        clock 5 => 5
        set m x
        set n x
        """)
    assert [record["ops"] for record in records()[3:]] == [
        [delete("a"), put("m", "x"), delete("z")],
        [put("n", "x")],
    ]


@pytest.mark.functionality("Expired keys")
def test_absent_for_every_command(check):
    check("""
        begin
        set a x ttl 1
        copy a b
        copy a c
        copy a d
        set e y
        commit => 1
        clock 1 => 1
        begin
        count => 1
        scan limit 1 => [["e", "y"]]
        type a => null
        field a f => null
        pop a => null
        copy a f => ERR missing
        incr a => 1
        ttl a => null
        rename e b
        append c z => 1
        clear => 3
        rollback
        """)


@pytest.mark.functionality("Deadlines")
def test_edits_keep_the_deadline(check):
    check("""
        set t x ttl 9
        append t y => 2
        ttl t => 9
        set n 1 ttl 8
        incr n => 2
        ttl n => 8
        push l x => 1
        expire l 7
        push l y => 2
        pop l => "x"
        ttl l => 7
        setfield m a 1
        expire m 6
        setfield m b 2
        delfield m a => 1
        ttl m => 6
        set t xy
        ttl t => null
        """)


@pytest.mark.functionality("Deadlines")
def test_the_deadline_travels(check):
    check("""
        set a x ttl 9
        set b y
        set c z ttl 3
        copy b c
        ttl c => null
        copy a b
        rename b d
        ttl d => 9
        """)


@pytest.mark.functionality("Deadlines")
def test_emptying_forgets_the_deadline(check):
    check("""
        push l x => 1
        expire l 5
        begin
        pop l => "x"
        push l x => 1
        ttl l => null
        pending => ["l"]
        rollback
        """)


@pytest.mark.functionality("Expired keys")
def test_zero_ttl(check, records, delete):
    check("""
        set a x ttl 0
        rev => 0
        set a x
        set b x
        expire a 0
        set b y ttl 0
        count => 0
        """)
    assert [record["ops"] for record in records()[2:]] == [[delete("a")], [delete("b")]]


@pytest.mark.functionality("Sweeping")
def test_sweeping_alone_writes_nothing(check, records, put, delete):
    check("""
        set a x ttl 1
        clock 1 => 1
        begin
        set a y
        del a => 1
        pending => []
        commit => 1
        begin
        set a y
        del a => 1
        set b y
        pending => ["b"]
        commit => 2
        """)
    assert records()[1]["ops"] == [delete("a"), put("b", "y")]


@pytest.mark.functionality("Sweeping")
def test_a_key_put_anew_has_one_op(check, records, put):
    check("set a x ttl 1")
    check("set a x", "--now", "1")
    assert records()[1:] == [{"rev": 2, "at": 1, "ops": [put("a", "x")]}]


@pytest.mark.error("The clock")
def test_clock_errors(check):
    check("""
        clock 5 => 5
        clock 4 => ERR range
        clock x => ERR syntax
        clock 6 7 => ERR syntax
        begin
        clock 6 => ERR state
        clock => 5
        rollback
        """)


@pytest.mark.error("The clock")
def test_bad_now(run):
    result = run("run", "db", "--now", "-1")
    assert (result.code, result.out) == (2, "")
    assert result.err.startswith("error: usage")


@pytest.mark.error("Deadlines")
def test_deadline_errors(check):
    check("""
        set a x ttl 1
        set a y ttl => ERR syntax
        expire a -1 => ERR syntax
        clock 1 => 1
        ttl a => ERR missing
        expire a 5 => ERR missing
        persist a => ERR missing
        """)


@pytest.mark.regression("Savepoints", spec=2)
def test_rollback_restores_deadlines(check):
    check("""
        set a x ttl 5
        begin
        savepoint s
        expire a 0
        rollback s
        ttl a => 5
        persist a
        expire a 5
        commit => 1
        """)


@pytest.mark.regression("File format", spec=1)
def test_untimed_records_are_unchanged(check, records, put):
    check("""
        set ttl ttl
        clock => 0
        """)
    assert records() == [{"rev": 1, "ops": [put("ttl", "ttl")]}]


@pytest.mark.functionality("The clock")
def test_other_writers_move_the_clock(live, db, overwrite, extend, records, put, delete):
    larder = live()
    larder("set a x ttl 5\nset b x ttl 9")
    backup = db.read_bytes()
    extend({"rev": 3, "at": 6, "ops": [delete("a"), put("c", "x")]})
    larder("clock 5 => ERR range\nclock => 6\nttl b => 3\nset d x")
    assert records()[3:] == [{"rev": 4, "at": 6, "ops": [put("d", "x")]}]
    overwrite(backup)
    larder('clock => 6\nscan => [["b", "x"]]\nset e x')
    assert records()[2:] == [{"rev": 3, "at": 6, "ops": [delete("a"), put("e", "x")]}]
    db.unlink()
    larder("set f x ttl 1")
    assert records() == [{"rev": 1, "at": 6, "ops": [put("f", "x", deadline=7)]}]


@pytest.mark.functionality("Sweeping")
def test_sweeps_go_by_the_file_as_it_is(live, extend, records, put, delete):
    larder = live()
    larder("set a x ttl 5\nset b x ttl 5\nset c x ttl 5\nclock 8 => 8\ncount => 0")
    extend({"rev": 4, "at": 1, "ops": [put("a", "y"), delete("b"), put("d", "x", deadline=7)]})
    larder('scan => [["a", "y"]]\nset e x')
    assert records()[4:] == [{"rev": 5, "at": 8, "ops": [delete("c"), delete("d"), put("e", "x")]}]


@pytest.mark.regression("Other writers", spec=2)
def test_the_second_run_has_the_later_clock(live, extend, records, put):
    larder = live()
    larder("set a x\nbegin\nset b x ttl 5\nexpire a 2\nttl b => 5")
    extend({"rev": 2, "at": 10, "ops": [put("c", "x")]})
    larder("ttl a => 2\ncommit => 3\nclock => 10")
    assert records()[2] == {
        "rev": 3,
        "at": 10,
        "ops": [put("a", "x", deadline=12), put("b", "x", deadline=15)],
    }
    for rev, read in enumerate(["ttl b => 5", "clock => 11"], 4):
        larder(f"begin\n{read}")
        extend({"rev": rev, "at": rev + 7, "ops": [put("c", rev)]})
        larder(f"commit => ERR conflict\n{read}\nrollback")


@pytest.mark.regression("Other writers", spec=2)
def test_rebase_keeps_the_later_clock(live, db, overwrite, extend, records, put, delete):
    larder = live()
    larder("set a 1 ttl 5\nbegin\nset b x ttl 3\nsavepoint s\nincr a => 2\nttl b => 3")
    backup = db.read_bytes()
    extend({"rev": 2, "at": 7, "ops": [delete("a"), put("c", "x")]})
    larder("rebase => [5]\nttl a => null\nrollback s\nttl b => 3\nget a => null")
    overwrite(backup)
    larder("commit => 2\nbegin")
    assert records()[1] == {"rev": 2, "at": 7, "ops": [delete("a"), put("b", "x", deadline=10)]}
    extend({"rev": 3, "at": 9, "ops": [put("c", "x")]})
    larder("rebase => []")
    overwrite(backup)
    larder("rollback\nclock => 9")


@pytest.mark.error("The clock")
def test_a_refused_commit_leaves_the_clock(live, db, overwrite, extend, records, put, delete):
    larder = live()
    larder('set a x ttl 5\nbegin\nset b x ttl 1\nclock 3 => ERR state\nget a => "x"')
    backup = db.read_bytes()
    extend({"rev": 2, "at": 50, "ops": [delete("a"), put("c", "x")]})
    larder("commit => ERR conflict\nclock => 0\nttl a => 5\ncount => 2")
    overwrite(backup)
    larder("commit => 2\nclock => 0")
    assert records()[1] == {"rev": 2, "ops": [put("b", "x", deadline=1)]}


@pytest.mark.regression("Bulk edits", spec=3)
def test_each_with_deadlines(check):
    check("""
        each do expire => ERR syntax
        each do set x ttl -1 => ERR syntax
        each do clock => ERR syntax
        each do persist => []
        set a 1
        set b 2 ttl 1
        set c 3 ttl 9
        clock 1 => 1
        each do ttl => [["a", null], ["c", 8]]
        each do expire 4 => [["a", true], ["c", true]]
        each do incr => [["a", 2], ["c", 4]]
        each reverse limit 1 do persist => [["c", true]]
        each do ttl => [["a", 4], ["c", null]]
        each do set x ttl 0 => [["a", true], ["c", true]]
        count => 0
        rev => 7
        """)
