# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("Lookups")
def test_field_index(check):
    check("""
        setfield jar size 2
        index by_size field size
        setfield box size 2
        setfield tin size 10
        set n 2
        setfield bag other 2
        find by_size 2 => ["box", "jar"]
        between by_size 3 10 => [[10, "tin"]]
        """)


@pytest.mark.core("Defining indexes")
def test_definitions_persist(check):
    check("""
        index v
        index f unique field ""
        index g
        unindex g
        """)
    check("""
        indexes => [["f", "", true], ["v", null, false]]
        set v x
        setfield m "" x
        find f x => ["m"]
        find v x => ["v"]
        """)


@pytest.mark.core("Uniqueness")
def test_duplicates_are_refused(check):
    check("""
        index u unique
        set a x
        set b x => ERR unique
        get b => null
        set b y
        rev => 3
        """)


@pytest.mark.core("Definitions are data")
def test_index_ops_follow_key_ops(check, records, put):
    check("""
        index old
        begin
        unindex old
        use c => "c"
        index i field f
        set z:k x
        pending => [["z", "k"]]
        commit => 2
        """)
    defined = {"op": "index", "space": "c", "name": "i", "field": "f", "unique": False}
    assert records()[0]["ops"] == [{"op": "index", "name": "old", "unique": False}]
    assert records()[1]["ops"] == [put("k", "x", space="z"), defined, {"op": "unindex", "name": "old"}]


@pytest.mark.functionality("Lookups")
def test_term_order(check):
    check("""
        index v
        push l 10 "7" 10 -1 => 4
        set a 10
        set b 7
        set t ""
        between v -1 z => [[-1, "l"], [7, "b"], [10, "a"], [10, "l"], ["", "t"], ["7", "l"]]
        find v 7 => ["b"]
        between v z 0 => []
        """)


@pytest.mark.functionality("Uniqueness")
def test_checked_at_commit(check):
    check("""
        index u unique
        set a 1
        set b 2
        begin
        set a 2
        find u 2 => ["a", "b"]
        set b 1
        commit => 4
        rename a c
        push l x x => 2
        set s:a 1
        set t "1"
        """)


@pytest.mark.functionality("Uniqueness")
def test_expired_keys_hold_no_terms(check):
    check("""
        index u unique
        set a x ttl 3
        clock 3 => 3
        find u x => []
        set b x
        at 2 find u x => ["a"]
        """)


@pytest.mark.functionality("Definitions are data")
def test_the_past_has_its_own_indexes(check):
    check("""
        set a x
        index v
        unindex v
        at 1 find v x => ERR missing
        at 2 between v x x => [["x", "a"]]
        at 2 indexes => [["v", null, false]]
        diff 1 2 => []
        revert 2
        find v x => ["a"]
        revert 1
        indexes => []
        """)


@pytest.mark.functionality("Definitions are data")
def test_swap_and_drop_take_indexes(check):
    check("""
        index u unique
        set s:a x
        set s:b x
        spaces => [["s", 2]]
        swap main s
        indexes => []
        use s => "s"
        indexes => [["u", null, true]]
        drop s => 0
        indexes => []
        rev => 5
        """)


@pytest.mark.functionality("Definitions are data")
def test_net_effect_of_definitions(check, records):
    check("""
        index v
        begin
        unindex v
        index v
        savepoint s
        index w
        rollback s
        commit => 1
        begin
        unindex v
        index v unique
        commit => 2
        undo 1 => ERR conflict
        undo 2
        indexes => [["v", null, false]]
        """)
    assert records()[1]["ops"] == [{"op": "index", "name": "v", "unique": True}]


@pytest.mark.error("Uniqueness")
def test_every_write_is_checked(check):
    check("""
        index u unique
        set a 1
        set t xy
        incr b => ERR unique
        copy a b => ERR unique
        push l 1 => ERR unique
        append e x => 1
        append e y => ERR unique
        set s:k 1
        rename s:k k => ERR unique
        use s => "s"
        set main:z 1 => ERR unique
        del main:a => 1
        set main:b 1
        undo 6 => ERR unique
        rev => 7
        """)


@pytest.mark.error("Uniqueness")
def test_failed_commit_stays_open(check):
    check("""
        set a x
        begin
        index u unique
        savepoint s
        set b x
        commit => ERR unique
        pending => ["b"]
        rollback s
        commit => 2
        """)


@pytest.mark.error("Uniqueness")
def test_existing_duplicates_block_the_index(check):
    check("""
        setfield a f 1
        setfield b f 1
        index u field f unique => ERR unique
        indexes => []
        index u unique
        """)


@pytest.mark.error("Defining indexes")
def test_index_errors(check):
    check("""
        index v
        index v => ERR exists
        index w field => ERR syntax
        unindex w => ERR missing
        use s => "s"
        find v x => ERR missing
        between v 1 2 => ERR missing
        """)


@pytest.mark.regression("Selections", spec=1)
def test_clear_spares_indexes(check):
    check("""
        index v
        set v x
        count => 1
        clear => 1
        indexes => [["v", null, false]]
        history v => [[2, "x"], [3, null]]
        """)


@pytest.mark.regression("Sweeping", spec=4)
def test_definitions_sweep_too(check, records, delete):
    check("""
        set z x ttl 1
        clock 1 => 1
        index v
        """)
    assert records()[1]["ops"] == [delete("z"), {"op": "index", "name": "v", "unique": False}]


@pytest.mark.regression("Other writers", spec=2)
def test_uniqueness_is_judged_on_the_second_run(live, extend, put, delete):
    larder = live()
    larder("set a x\nbegin\nset b y\nsavepoint s")
    extend({"rev": 2, "at": 5, "ops": [put("c", "y"), {"op": "index", "name": "u", "unique": True}]})
    larder("""
        commit => ERR unique
        indexes => []
        scan => [["a", "x"], ["b", "y"]]
        rev => 1
        clock => 0
        history c => []
        rollback s
        set b x
        """)
    extend({"rev": 3, "at": 5, "ops": [delete("a")]})
    larder('commit => 4\nbetween u a z => [["x", "b"], ["y", "c"]]\nbegin\nfind u z => []')
    extend({"rev": 5, "at": 5, "ops": [put("d", "z")]})
    larder('commit => ERR conflict\nfind u z => []\nrollback\nfind u z => ["d"]\nset e z => ERR unique')
    larder("begin\nset e w")
    extend({"rev": 6, "at": 5, "ops": [put("f", "w")]})
    larder('rebase => []\nfind u w => ["e", "f"]\ncommit => ERR unique')


@pytest.mark.regression("Bulk edits", spec=3)
def test_each_is_checked_once(check):
    check("""
        index u unique
        set a 1
        set b 2
        each do incr => [["a", 2], ["b", 3]]
        each do set 7 => ERR unique
        each do index => ERR syntax
        each do find 1 => ERR syntax
        between u 0 9 => [[2, "a"], [3, "b"]]
        """)
