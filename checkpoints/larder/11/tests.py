# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("The feed")
def test_kinds_of_event(check):
    check("""
        set a x
        set a y
        rename a s:a
        index v
        feed 3 => []
        feed 0 limit 1 => [[1, "created", "a", "x"]]
        feed 1 => [[2, "updated", "a", "y"], [3, "deleted", "a", "y"], [3, "created", ["s", "a"], "y"]]
        """)


@pytest.mark.core("The feed")
def test_expiry_events(check):
    check("""
        set a 1 ttl 5
        set b 2 ttl 5
        clock 5 => 5
        feed 2 => []
        set b 3
        feed 2 => [[3, "expired", "a", 1], [3, "expired", "b", 2], [3, "created", "b", 3]]
        """)


@pytest.mark.core("Pulling")
def test_a_replica_catches_up(check, records):
    check(
        """
        set a x
        index v
        """,
        file="src",
    )
    check("""
        pull src => 2
        find v x => ["a"]
        pull src => 0
        """)
    check("set s:b y", file="src")
    check("""
        pull src => 1
        history s:b => [[3, "y"]]
        """)
    assert records() == records("src")


@pytest.mark.functionality("The feed")
def test_limit_keeps_revisions_whole(check):
    check("""
        index v
        set a 1
        rename a b
        set c 2
        feed 0 limit 0 => [[2, "created", "a", 1]]
        feed 0 limit 2 => [[2, "created", "a", 1]]
        feed 2 limit 1 => [[3, "deleted", "a", 1], [3, "created", "b", 1]]
        feed 2 limit 3 => [[3, "deleted", "a", 1], [3, "created", "b", 1], [4, "created", "c", 2]]
        """)


@pytest.mark.functionality("The feed")
def test_space_filter_comes_first(check):
    check("""
        set a 1
        rename a s:a
        set s:b 2
        begin
        set s:c 3
        feed 0 limit 2 space s => [[2, "created", ["s", "a"], 1], [3, "created", ["s", "b"], 2]]
        rollback
        """)


@pytest.mark.functionality("The feed")
def test_evictions_and_zero_ttl_are_deletions(check):
    check("""
        quota 1 99 evict
        set a 1 ttl 9
        set b 2
        expire b 0
        feed 2 => [[3, "deleted", "a", 1], [3, "created", "b", 2], [4, "deleted", "b", 2]]
        """)


@pytest.mark.functionality("The feed")
def test_compacted_records(check):
    check("""
        set a 1 ttl 5
        del a => 1
        clock 5 => 5
        set b 2
        set b 3
        compact 1 => 2
        feed 1 => [[4, "expired", "a", 1], [4, "created", "b", 3]]
        feed 2 => ERR gone
        """)


@pytest.mark.functionality("Pulling")
def test_formats_and_gaps(check, records, put):
    check(
        """
        set a x
        set b x
        set c x ttl 2
        compact 1 => 1
        """,
        "--format",
        "2",
        "--now",
        "7",
        file="src",
    )
    check("""
        pull src => 2
        clock => 7
        format => 1
        revisions => [[0, 1], [3, 3]]
        set d x
        """)
    assert records()[1] == {"rev": 3, "base": 1, "at": 7, "ops": [put("b", "x"), put("c", "x", deadline=9)]}


@pytest.mark.functionality("Pulling")
def test_agreement_is_about_contents(check, records):
    check(
        """
        set a x
        set b x
        set c x ttl 3
        """,
        file="src",
    )
    check("""
        set b x
        set a x
        clock 50 => 50
        pull src => 1
        clock => 50
        count => 2
        set d x
        pull src => 0
        """)
    assert records()[2] == records("src")[2]


@pytest.mark.functionality("Pulling")
def test_the_source_is_only_read(tmp_path, check, text_file, put):
    source = text_file({"rev": 1, "ops": [put("a", "x")]}) + b"torn"
    (tmp_path / "src").write_bytes(source)
    check("""
        pull src => 1
        pull db => 0
        """)
    assert (tmp_path / "src").read_bytes() == source


@pytest.mark.error("Pull errors")
def test_unusable_sources(tmp_path, check, text_file, put):
    (tmp_path / "bad").write_bytes(text_file({"rev": 1, "ops": [put("a", "x")]}, {"rev": 5, "ops": []}))
    check("""
        pull none => ERR missing
        pull . => ERR missing
        pull bad => ERR corrupt
        rev => 0
        set a x
        pull db db => ERR syntax
        begin
        pull db => ERR state
        rollback
        """)


@pytest.mark.error("Pull errors")
@pytest.mark.parametrize(
    "ours",
    ["set a y", "set a x ttl 9", "clock 1 => 1\nset a x", "begin\nset a x\nquota 9 9\ncommit => 1"],
    ids=["value", "deadline", "time", "quota"],
)
def test_divergence(tmp_path, check, text_file, put, ours):
    (tmp_path / "src").write_bytes(
        text_file({"rev": 1, "ops": [put("a", "x")]}, {"rev": 2, "ops": [put("b", "x")]})
    )
    check(ours + "\npull src => ERR diverged\nrev => 1")


@pytest.mark.error("Pull errors")
def test_the_meeting_point_is_gone(tmp_path, check, text_file, put):
    (tmp_path / "src").write_bytes(text_file({"rev": 2, "base": 0, "ops": [put("a", "y")]}))
    check("""
        set a x
        pull src => ERR gone
        set a y
        set a z
        pull src => 0
        compact => 2
        pull src => ERR gone
        """)


@pytest.mark.error("The feed")
def test_feed_errors(check):
    check("""
        feed 1 => ERR range
        feed => ERR syntax
        feed 0 space Big => ERR syntax
        at 0 feed 0 => ERR syntax
        """)


@pytest.mark.regression("Eviction", spec=10)
def test_pulled_records_give_keys_their_age(check, db, records):
    check(
        """
        quota 2 99 evict
        set b x
        set a x
        """,
        file="src",
    )
    db.write_bytes(b"LARDER 1\ntorn")
    check("""
        pull src => 3
        set c x
        scan => [["a", "x"], ["c", "x"]]
        """)
    assert len(records()) == 4


@pytest.mark.regression("Other writers", spec=2)
def test_the_feed_of_a_shared_file(live, overwrite, extend, text_file, put):
    larder = live()
    larder("set a x\nbegin\nfeed 1 => []")
    extend({"rev": 2, "ops": [put("a", "y")]})
    larder('commit => ERR conflict\nfeed 1 => []\nrollback\nfeed 1 => [[2, "updated", "a", "y"]]')
    overwrite(text_file({"rev": 1, "ops": [put("b", "x")]}, {"rev": 2, "ops": [put("a", "y")]}))
    larder('feed 1 => [[2, "created", "a", "y"]]')
