# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest

SEVEN = "\n".join(f"set a {n}" for n in range(1, 8))


@pytest.mark.core("The compact command")
def test_keeps_chosen_revisions(check):
    check(SEVEN)
    check("""
        revisions => [[0, 7]]
        compact 2 4-5 => 3
        revisions => [[0, 0], [2, 2], [4, 5], [7, 7]]
        at 2 get a => 2
        rev => 7
        """)


@pytest.mark.core("Compacted records")
def test_one_record_of_everything(tmp_path, check, records, put):
    check("""
        set b x
        set a x
        set c x
        del c => 1
        compact => 3
        set d x
        """)
    assert records() == [
        {"rev": 4, "base": 0, "ops": [put("a", "x"), put("b", "x")]},
        {"rev": 5, "ops": [put("d", "x")]},
    ]
    assert [path.name for path in tmp_path.glob("db*")] == ["db"]


@pytest.mark.core("Compacted records")
def test_reads_a_compacted_file(check, db, text_file, put):
    db.write_bytes(
        text_file({"rev": 3, "base": 0, "ops": [put("a", "x")]}, {"rev": 9, "base": 3, "at": 4, "ops": []})
    )
    check("""
        rev => 9
        clock => 4
        at 3 get a => "x"
        set b y
        revisions => [[0, 0], [3, 3], [9, 10]]
        """)


@pytest.mark.core("Removed revisions")
def test_history_follows_the_file(check):
    check(SEVEN)
    check("""
        compact 3 => 5
        history a => [[3, 3], [7, 7]]
        at 4 get a => ERR gone
        at 0 count => 0
        """)


@pytest.mark.functionality("Compacted records")
def test_records_may_be_empty(check, records, put):
    check("""
        set a x
        set a y
        set a x
        compact 1 => 1
        history a => [[1, "x"]]
        """)
    assert records() == [{"rev": 1, "ops": [put("a", "x")]}, {"rev": 3, "base": 1, "ops": []}]


@pytest.mark.functionality("The compact command")
def test_the_present_clock_plays_no_part(check, records, put, delete):
    check(
        """
        set a x ttl 5
        set b y
        clock 50 => 50
        compact => 1
        clock => 50
        get a => null
        at 2 ttl a => 5
        set c z
        """,
        "--now",
        "2",
    )
    assert records()[0] == {"rev": 2, "base": 0, "at": 2, "ops": [put("a", "x", deadline=7), put("b", "y")]}
    assert records()[1]["ops"] == [delete("a"), put("c", "z")]


@pytest.mark.functionality("Compacted records")
def test_expiry_between_kept_revisions(check, records, put, delete):
    check("""
        set a x ttl 5
        set b x ttl 5
        clock 5 => 5
        set c x
        set d x
        compact 1 => 2
        """)
    assert records()[1] == {"rev": 4, "base": 1, "at": 5, "ops": [delete("a"), put("c", "x"), put("d", "x")]}


@pytest.mark.functionality("The compact command")
def test_spaces_and_indexes_survive(check):
    check("""
        use s => "s"
        index u unique
        index v
        set a x
        unindex v
        set b y
        compact 3 => 3
        use => "s"
        """)
    check("""
        use s => "s"
        indexes => [["u", null, true]]
        at 3 find v x => ["a"]
        set c x => ERR unique
        """)


@pytest.mark.functionality("Removed revisions")
def test_compacting_twice(check):
    check(SEVEN)
    check("""
        compact 5 2-3 0 3-3 => 3
        compact 4 => ERR gone
        compact 0-7 => 0
        compact 4-6 1-2 => 1
        revisions => [[0, 0], [2, 2], [5, 5], [7, 7]]
        """)


@pytest.mark.functionality("The compact command")
def test_nothing_to_compact(check, db):
    check("""
        compact => 0
        revisions => [[0, 0]]
        """)
    assert not db.exists()


@pytest.mark.error("Removed revisions")
def test_commands_that_need_a_removed_revision(check):
    check("""
        set a x
        set b x
        set c x
        set d x
        compact 2-3 => 1
        diff 1 4 => ERR gone
        revert 1 => ERR gone
        undo 1 => ERR gone
        undo 2 => ERR gone
        undo 3
        at 9 rev => ERR range
        revert 2
        count => 2
        """)


@pytest.mark.error("The compact command")
def test_bad_arguments(check):
    check("""
        set a x
        set a y
        compact 3 => ERR range
        compact 1-3 => ERR range
        compact 2-1 => ERR range
        compact 1- => ERR syntax
        compact -1 => ERR syntax
        compact 0-1-2 => ERR syntax
        revisions 1 => ERR syntax
        at 1 revisions => ERR syntax
        begin
        compact => ERR state
        revisions => [[0, 2]]
        rollback
        """)


@pytest.mark.error("Compacted records")
def test_base_must_be_the_previous_record(refused, text_file):
    refused(text_file({"rev": 1, "ops": []}, {"rev": 5, "base": 2, "ops": []}))


@pytest.mark.error("Compacted records")
def test_rev_must_advance(refused, text_file):
    refused(text_file({"rev": 1, "ops": []}, {"rev": 1, "base": 1, "ops": []}))


@pytest.mark.regression("Recovery", spec=1)
def test_compaction_drops_a_torn_tail(check, db, records, text_file, put):
    db.write_bytes(text_file({"rev": 1, "ops": [put("a", "x")]}) + b"torn")
    check("""
        compact => 0
        set b y
        """)
    assert [record["rev"] for record in records()] == [1, 2]


@pytest.mark.regression("The clock", spec=4)
def test_an_emptied_store_keeps_its_clock(check):
    check(
        """
        set a x
        del a => 1
        compact => 1
        """,
        "--now",
        "9",
    )
    check("""
        clock => 9
        rev => 2
        """)


@pytest.mark.regression("Other writers", spec=2)
def test_another_larder_compacts(live, records):
    one, two = live(), live()
    one(SEVEN + "\nbegin\nset b x\nsavepoint s\nat 3 get a => 3")
    two("compact 2 => 5")
    one("""
        commit => ERR conflict
        revisions => [[0, 7]]
        at 4 get a => 4
        rollback s
        commit => 8
        at 3 get a => ERR gone
        history a => [[2, 2], [7, 7]]
        compact => 2
        """)
    two("set c x\nrevisions => [[0, 0], [8, 9]]")
    one("compact 8 => 0\ncount => 3")
    assert [record["rev"] for record in records()] == [8, 9]
