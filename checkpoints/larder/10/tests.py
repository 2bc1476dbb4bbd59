# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("Usage and quotas")
def test_sizes(check):
    check("""
        set é 😀
        push l 1 ab => 2
        setfield m ab 1 c de
        set s:k x
        index v
        usage => {"keys": 3, "size": 31, "quota": null}
        quota 5 100
        """)
    check("""
        usage => {"keys": 3, "size": 31, "quota": [5, 100, false]}
        unquota
        at 1 usage => {"keys": 1, "size": 6, "quota": null}
        """)


@pytest.mark.core("Strict quotas")
def test_both_limits(check):
    check("""
        quota 2 6
        set a x
        set b x
        set c "" => ERR quota
        append a yz => 3
        append b y => ERR quota
        rev => 4
        """)


@pytest.mark.core("Eviction")
def test_oldest_goes_first(check, records, put, delete):
    check("""
        quota 2 100 evict
        set b x
        set a x
        set c x
        scan => [["a", "x"], ["c", "x"]]
        set a y
        set d x
        get c => null
        """)
    assert records()[3]["ops"] == [delete("b"), put("c", "x")]


@pytest.mark.core("Quotas are data")
def test_text_ops(check, records):
    check("""
        quota 1 2 evict
        begin
        unquota
        use c => "c"
        quota 5 100
        use z => "z"
        index i
        pending => []
        commit => 2
        """)
    limit = {"op": "quota", "space": "c", "keys": 5, "size": 100, "evict": False}
    assert records()[1]["ops"][1:] == [limit, {"op": "unquota"}]
    check("""
        at 1 usage => {"keys": 0, "size": 0, "quota": [1, 2, true]}
        usage => {"keys": 0, "size": 0, "quota": null}
        """)


@pytest.mark.functionality("Quotas are data")
def test_binary_ops(check, db, binary_file):
    check(
        """
        begin
        set a x
        quota 5 128 evict
        commit => 1
        unquota
        """,
        "--format",
        "2",
    )
    assert db.read_bytes() == binary_file(b"\1\0\0\1\0\0\1a\0\1x\6\0\0\0\5\x80\1\1", b"\2\1\0\7\0\0\0")
    check("""
        at 1 usage => {"keys": 1, "size": 2, "quota": [5, 128, true]}
        unquota => ERR missing
        """)


@pytest.mark.functionality("Strict quotas")
def test_an_overfull_space_may_shrink(check):
    check("""
        set a xxxx
        set b xxxx
        set c xxxx
        quota 1 9
        set a yyyy
        rename a d
        append d y => ERR quota
        set d y
        begin
        set b ""
        set e ""
        commit => ERR quota
        del c => 1
        commit => 8
        append e xxx => 3
        """)


@pytest.mark.functionality("Eviction")
def test_small_keys_are_spared(check):
    check("""
        set a x
        set b x
        set c xxxxxxx
        quota 9 12 evict
        set d xxxxxxxxx
        scan => [["b", "x"], ["d", "xxxxxxxxx"]]
        """)


@pytest.mark.functionality("Eviction")
def test_sparing_respects_the_key_limit(check):
    check("""
        set a x
        set b x
        set c xxxxxxx
        quota 3 12 evict
        begin
        set d x
        set e xx
        pending => ["d", "e"]
        count => 5
        commit => 5
        scan => [["b", "x"], ["d", "x"], ["e", "xx"]]
        """)


@pytest.mark.functionality("Eviction")
def test_only_net_changes_refresh_a_key(check):
    check("""
        set a x
        set b x
        set c x
        expire a 9
        set b x
        begin
        set b y
        set b x
        quota 2 99 evict
        commit => 5
        scan => [["a", "x"], ["c", "x"]]
        """)


@pytest.mark.functionality("Eviction")
def test_compaction_changes_ages(check):
    check("""
        set c x
        set b x
        set a x
        quota 3 99 evict
        compact => 3
        set d x
        get a => null
        count => 3
        """)


@pytest.mark.functionality("Eviction")
def test_eviction_comes_before_uniqueness(check):
    check("""
        index u unique
        quota 2 99 evict
        set a x
        set b y
        set c x
        set d x => ERR unique
        scan => [["b", "y"], ["c", "x"]]
        begin
        set d x
        commit => ERR unique
        pending => ["d"]
        get b => "y"
        rollback
        """)


@pytest.mark.functionality("Quotas are data")
def test_quotas_travel_with_the_space(check):
    check("""
        quota 1 99
        swap main s
        set a x
        set b x
        copy a s:a
        copy b s:b => ERR quota
        drop s => 1
        undo 6
        copy b s:b => ERR quota
        revert 1
        usage => {"keys": 0, "size": 0, "quota": [1, 99, false]}
        compact => 7
        set a x
        set b x => ERR quota
        """)


@pytest.mark.functionality("Eviction")
def test_an_exact_fit_is_allowed(check):
    check("""
        quota 1 3 evict
        set a x
        set b xy
        scan => [["b", "xy"]]
        quota 0 0 evict
        count => 0
        """)


@pytest.mark.error("Eviction")
def test_changed_keys_must_fit(check):
    check("""
        quota 2 5 evict
        set a x
        set b xxxxx => ERR quota
        get a => "x"
        begin
        set b x
        set c x
        set d ""
        commit => ERR quota
        count => 4
        del d => 1
        commit => 3
        get a => null
        """)


@pytest.mark.error("Usage and quotas")
def test_a_refusal_undoes_evictions_elsewhere(check):
    check("""
        quota 1 99 evict
        set a x
        use z => "z"
        quota 0 0
        begin
        set main:b x
        set k x
        commit => ERR quota
        pending => ["b", ["z", "k"]]
        rollback
        """)


@pytest.mark.error("Usage and quotas")
def test_bad_arguments(check):
    check("""
        quota 1 => ERR syntax
        quota 1 -1 => ERR syntax
        quota 1 1 now => ERR syntax
        unquota => ERR missing
        """)


@pytest.mark.regression("Expired keys", spec=4)
def test_expired_keys_use_nothing(check):
    check("""
        set a x ttl 1
        set b x
        quota 1 99
        clock 1 => 1
        usage => {"keys": 1, "size": 2, "quota": [1, 99, false]}
        set c x => ERR quota
        rename b c
        """)


@pytest.mark.regression("Other writers", spec=2)
def test_quotas_are_judged_on_the_second_run(live, extend, put):
    larder = live()
    larder("quota 2 99 evict\nset a x\nset b x\nset c x\nbegin\nset d x")
    extend({"rev": 5, "ops": [put("b", "y")]})
    larder('commit => 6\nscan => [["b", "y"], ["d", "x"]]\nbegin\nset e x\nsavepoint s')
    extend({"rev": 7, "ops": [{"op": "quota", "keys": 1, "size": 99, "evict": False}]})
    larder("""
        commit => ERR quota
        usage => {"keys": 3, "size": 6, "quota": [2, 99, true]}
        rollback s
        del b => 1
        commit => 8
        each do append yz => [["d", 3], ["e", 3]]
        each do copy f => ERR quota
        """)
