# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.fixture
def fork(text_file, tmp_path):
    """Write `db` and `src`, which share revision 1 and differ in the ops of revision 2."""

    def write(base, ours, theirs):
        for name, ops in (("db", ours), ("src", theirs)):
            (tmp_path / name).write_bytes(text_file({"rev": 1, "ops": base}, {"rev": 2, "ops": ops}))

    return write


@pytest.mark.core("Merge commands")
def test_independent_changes(check, records, put, delete, fork):
    fork([put("a", 1), put("b", 1), put("c", 1)], [put("a", 2)], [delete("b"), put("d", 3, space="s")])
    check("""
        conflicts src => {"base": 1, "keys": []}
        merge src
        merge src
        get a => 2
        """)
    assert records()[2:] == [{"rev": 3, "ops": [delete("b"), put("d", 3, space="s")]}]


@pytest.mark.core("Merge commands")
def test_choosing_a_side(check, put, fork):
    fork([put("a", 5)], [put("k", 1, space="c"), put("a", 6)], [put("a", 7), put("b", 1)])
    check("""
        conflicts src => {"base": 1, "keys": ["a"]}
        merge src => ERR conflict
        get b => null
        merge src ours
        scan => [["a", 6], ["b", 1]]
        merge src theirs
        get a => 7
        get c:k => 1
        """)


@pytest.mark.core("Merge rules")
def test_maps_merge_by_field(check, put, fork):
    fork([put("m", {"a": 1, "b": 1})], [put("m", {"a": 2, "b": 1})], [put("m", {"a": 1, "c": 0})])
    check("""
        merge src
        get m => {"a": 2, "c": 0}
        """)


@pytest.mark.core("Merge rules")
def test_lists_merge_additions(check, put, fork):
    fork([put("l", [1])], [put("l", [1, 2])], [put("l", [1, 3, 2, 1, 3, "2"])])
    check("""
        merge src
        get l => [1, 2, 3, 1, 3, "2"]
        """)


@pytest.mark.functionality("Merge rules")
def test_a_side_settles_only_the_conflicting_part(check, put, fork):
    fork([put("m", {"a": 1})], [put("m", {"a": 2, "b": 2}, deadline=9)], [put("m", {"a": 3, "c": 3})])
    check("""
        merge src theirs
        get m => {"a": 3, "b": 2, "c": 3}
        ttl m => 9
        """)


@pytest.mark.functionality("Merge rules")
def test_deadlines_merge_separately(check, put, fork):
    fork(
        [put("a", 1), put("b", 1)],
        [put("a", 2), put("b", 1, deadline=5)],
        [put("a", 1, deadline=7), put("b", 2, deadline=6)],
    )
    check("""
        conflicts src => {"base": 1, "keys": ["b"]}
        merge src ours
        scan => [["a", 2], ["b", 2]]
        ttl a => 7
        ttl b => 5
        """)


@pytest.mark.functionality("Merge rules")
def test_deletion_against_a_change(check, put, delete, fork):
    fork(
        [put("a", 1), put("m", {"f": 1})],
        [delete("a"), put("m", {"f": 2})],
        [put("a", 1, deadline=9), delete("m")],
    )
    check("""
        conflicts src => {"base": 1, "keys": ["a", "m"]}
        merge src theirs
        scan => [["a", 1]]
        ttl a => 9
        """)


@pytest.mark.functionality("Merge rules")
def test_an_emptied_map_is_deleted(check, put, fork):
    fork([put("m", {"a": 1, "b": 1})], [put("m", {"a": 1})], [put("m", {"b": 1})])
    check("""
        merge src
        count => 0
        """)


@pytest.mark.functionality("Merge rules")
def test_bases_of_another_type(check, put, fork):
    ours = [put("l", [1]), put("m", {"a": 1}), put("n", [1], space="s"), put("same", 0, space="s")]
    theirs = [put("l", [2]), put("m", {"b": 2}), put("n", {"a": 1}, space="s"), put("same", 0, space="s")]
    fork([put("l", "x")], ours, theirs)
    check("""
        conflicts src => {"base": 1, "keys": [["s", "n"]]}
        merge src ours
        scan => [["l", [1, 2]], ["m", {"a": 1, "b": 2}]]
        """)


@pytest.mark.functionality("Merge rules")
def test_popped_lists_follow_the_plain_rule(check, put, fork):
    fork([put("a", [1, 2]), put("b", [1, 2])], [put("a", [1, 2, 3])], [put("a", [2]), put("b", [2])])
    check("""
        conflicts src => {"base": 1, "keys": ["a"]}
        merge src ours
        scan => [["a", [1, 2, 3]], ["b", [2]]]
        """)


@pytest.mark.functionality("The three sides")
def test_our_clock_judges_every_side(check, put, fork):
    fork(
        [put("a", 1, deadline=5), put("b", 1)],
        [put("c", 1)],
        [put("a", 2), put("b", 1, deadline=5), put("c", 2, deadline=5)],
    )
    check("""
        conflicts src => {"base": 1, "keys": ["c"]}
        clock 5 => 5
        merge src
        scan => [["a", 2], ["c", 1]]
        """)


@pytest.mark.functionality("The three sides")
def test_the_base_is_the_highest_agreement(check):
    check(
        """
        set a 1
        set b 1
        clock 9 => 9
        set a 2
        """,
        "--format",
        "2",
        file="src",
    )
    check("""
        set b 1
        set a 1
        set a 2
        set a 1
        conflicts src => {"base": 2, "keys": []}
        compact 1 3 => 1
        conflicts src => {"base": 0, "keys": ["a"]}
        merge src theirs
        clock => 0
        """)


@pytest.mark.functionality("The three sides")
def test_ours_includes_uncommitted_changes(check, put, fork):
    fork([put("a", 1)], [put("z", 1)], [put("a", 2), put("b", 2)])
    check("""
        begin
        savepoint s
        set b 3
        conflicts src => {"base": 1, "keys": ["b"]}
        merge src => ERR conflict
        pending => ["b"]
        rollback s
        merge src
        pending => ["a", "b"]
        commit => 3
        """)


@pytest.mark.error("Merge rules")
def test_settings_conflict_too(check):
    check(
        """
        quota 5 50
        index v
        """,
        file="src",
    )
    check("""
        quota 6 60
        conflicts src => {"base": 0, "keys": []}
        merge src => ERR conflict
        merge src theirs
        usage => {"keys": 0, "size": 0, "quota": [5, 50, false]}
        indexes => [["v", null, false]]
        """)


@pytest.mark.error("Merge commands")
def test_bad_arguments(tmp_path, check):
    (tmp_path / "bad").write_text("nonsense\n")
    check("""
        set a x
        merge none => ERR missing
        conflicts bad => ERR corrupt
        merge db both => ERR syntax
        merge db ours theirs => ERR syntax
        at 1 conflicts db => ERR syntax
        merge db
        rev => 1
        """)


@pytest.mark.regression("Uniqueness", spec=7)
def test_a_merge_obeys_uniqueness(check, put, fork):
    fork([put("a", 1)], [put("b", 1)], [{"op": "index", "name": "u", "unique": True}])
    check("""
        merge src ours => ERR unique
        indexes => []
        del b => 1
        merge src
        set b 1 => ERR unique
        """)


@pytest.mark.regression("Eviction", spec=10)
def test_a_merge_can_evict(check, put, fork):
    fork([put("a", 1), {"op": "quota", "keys": 2, "size": 99, "evict": True}], [put("b", 2)], [put("c", 3)])
    check("""
        merge src
        scan => [["b", 2], ["c", 3]]
        """)


@pytest.mark.regression("Other writers", spec=2)
def test_the_second_run_reads_the_source_again(live, tmp_path, text_file, put):
    source = tmp_path / "src"
    source.write_bytes(text_file({"rev": 1, "ops": [put("a", 1)]}))
    larder = live()
    larder("begin\nmerge src")
    source.unlink()
    larder("commit => ERR conflict")
    source.write_bytes(text_file({"rev": 1, "ops": [put("b", 22)]}))
    larder('commit => 1\nscan => [["b", 22]]')
