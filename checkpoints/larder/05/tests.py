# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("Reading the past")
def test_at_reads_a_revision(check):
    check("""
        set a one
        set a two
        del a => 1
        """)
    check("""
        at 1 get a => "one"
        at 2 scan => [["a", "two"]]
        at 3 count => 0
        at 0 get a => null
        at 2 rev => 2
        """)


@pytest.mark.core("Reading the past")
def test_history_and_diff(check):
    check("""
        set a one
        set b x
        set a two
        del a => 1
        history a => [[1, "one"], [3, "two"], [4, null]]
        history z => []
        at 3 history a => [[1, "one"], [3, "two"]]
        diff 1 3 => [["a", "one", "two"], ["b", null, "x"]]
        diff 4 2 => [["a", null, "one"]]
        diff 2 2 => []
        """)


@pytest.mark.core("Reverting")
def test_revert_appends_the_difference(check, records, put, delete):
    check("""
        set a x
        set b x
        set b y
        set c y
        revert 2
        revert 2
        revert 0
        count => 0
        rev => 6
        """)
    assert records()[4]["ops"] == [put("b", "x"), delete("c")]


@pytest.mark.core("Undoing")
def test_undo_one_record(check):
    check("""
        set a x
        rename a b
        set c y
        undo 2
        scan => [["a", "x"], ["c", "y"]]
        undo 1
        get a => null
        rev => 5
        """)


@pytest.mark.functionality("Reading the past")
def test_the_past_has_its_own_clock(check):
    check("""
        clock 2 => 2
        set a x ttl 10
        clock 5 => 5
        set b y
        clock 50 => 50
        get a => null
        at 2 get a => "x"
        at 1 ttl a => 10
        at 2 ttl a => 7
        history a => [[1, "x"]]
        set c z
        history a => [[1, "x"], [3, null]]
        diff 2 3 => [["a", "x", null], ["c", null, "z"]]
        """)


@pytest.mark.functionality("Reading the past")
def test_diff_sees_deadlines(check):
    check("""
        set a x
        expire a 9
        clock 3 => 3
        set b y
        diff 1 2 => [["a", "x", "x"]]
        diff 2 3 => [["b", null, "y"]]
        """)


@pytest.mark.functionality("Reading the past")
def test_uncommitted_changes_are_not_history(check):
    check("""
        set a x
        begin
        set a y
        at 1 get a => "x"
        history a => [[1, "x"]]
        at 2 rev => ERR range
        get a => "y"
        commit => 2
        """)


@pytest.mark.functionality("Reading the past")
def test_long_history(run, db, text_file, put):
    db.write_bytes(text_file(*({"rev": n, "ops": [put(f"k{n % 50}", n)]} for n in range(1, 20001))))
    revs = range(10001, 20001)
    result = run("run", "db", stdin="".join(f"at {n} get k0\n" for n in revs))
    assert result.out.split() == [str(n - n % 50) for n in revs]


@pytest.mark.functionality("Reverting")
def test_revert_does_not_revive(check, records, put, delete):
    check("""
        set a x ttl 5
        set b x ttl 9
        persist a
        del b => 1
        clock 5 => 5
        revert 2
        ttl b => 4
        """)
    assert records()[4]["ops"] == [delete("a"), put("b", "x", deadline=9)]


@pytest.mark.functionality("Reverting")
def test_revert_inside_a_transaction(check):
    check("""
        set a x
        begin
        set b y
        savepoint s
        revert 1
        pending => []
        rollback s
        pending => ["b"]
        commit => 2
        """)


@pytest.mark.functionality("Undoing")
def test_undo_ignores_swept_keys(check):
    check("""
        set a x ttl 1
        clock 1 => 1
        set b y
        set a new
        undo 2
        scan => [["a", "new"]]
        """)


@pytest.mark.functionality("Undoing")
def test_undo_judges_by_the_present_clock(check):
    check("""
        set a x
        expire a 5
        set b y ttl 5
        persist b
        clock 5 => 5
        undo 2
        undo 3
        get b => "y"
        undo 4
        scan => [["a", "x"]]
        """)


@pytest.mark.error("Undoing")
def test_conflicts(check):
    check("""
        set a x
        rename a b
        expire b 9
        undo 2 => ERR conflict
        begin
        undo 2 => ERR conflict
        pending => []
        persist b
        undo 2
        scan => [["a", "x"]]
        commit => 4
        """)


@pytest.mark.error("History")
def test_revisions_out_of_range(check):
    check("""
        set a x
        at 2 get a => ERR range
        diff 0 2 => ERR range
        revert 2 => ERR range
        undo 2 => ERR range
        undo 0 => ERR range
        revert -1 => ERR syntax
        """)


@pytest.mark.error("Reading the past")
def test_at_takes_reading_commands_only(check):
    check("""
        set a x
        at 1 set a y => ERR syntax
        at 1 at 1 rev => ERR syntax
        at 1 diff 0 1 => ERR syntax
        at 1 clock => ERR syntax
        at 1 => ERR syntax
        at 0 ttl a => ERR missing
        get a => "x"
        """)


@pytest.mark.regression("Whole values", spec=3)
def test_old_containers_stay_as_they_were(check):
    check("""
        push l x => 1
        setfield m a 1
        push l y => 2
        setfield m a 2
        revert 2
        pop l => "x"
        setfield m b 3
        at 2 scan => [["l", ["x"]], ["m", {"a": 1}]]
        at 4 field m a => 2
        at 3 type l => "list"
        """)


@pytest.mark.regression("Sharing the file", spec=1)
def test_history_follows_the_file(live, overwrite, extend, text_file, put):
    larder = live()
    larder('set a x\nset a y\nat 1 scan => [["a", "x"]]')
    extend({"rev": 3, "ops": [put("a", "z")]})
    larder('history a => [[1, "x"], [2, "y"], [3, "z"]]\nundo 3\nget a => "y"')
    overwrite(text_file({"rev": 1, "ops": [put("b", "x")]}))
    larder("""
        history a => []
        at 1 scan => [["b", "x"]]
        at 2 rev => ERR range
        diff 0 1 => [["b", null, "x"]]
        """)


@pytest.mark.regression("Other writers", spec=2)
def test_a_transaction_keeps_its_history(live, extend, put):
    larder = live()
    larder("set a x\nset a y\nbegin\nsavepoint s\nundo 2")
    extend({"rev": 3, "ops": [put("a", "z"), put("b", "z")]})
    larder("""
        commit => ERR conflict
        history a => [[1, "x"], [2, "y"]]
        history b => []
        at 3 get a => ERR range
        diff 2 3 => ERR range
        rollback s
        at 1 get a => "x"
        revert 1
        commit => 4
        scan => [["a", "x"]]
        history b => [[3, "z"], [4, null]]
        """)


@pytest.mark.regression("Bulk edits", spec=3)
def test_each_with_history(check):
    check("""
        set a 1
        set b 2
        each do incr => [["a", 2], ["b", 3]]
        each do history => [["a", [[1, 1], [3, 2]]], ["b", [[2, 2], [3, 3]]]]
        each limit 0 do history 1 => ERR syntax
        each do revert => ERR syntax
        at 1 each do get => ERR syntax
        undo 3
        scan => [["a", 1], ["b", 2]]
        """)
