# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest

FIRST = b"\1\0\0\1\0\0\1a\0\1x"
SECOND = b"\2\1\0\1\0\0\1b\0\1y"


@pytest.mark.core("Format 2")
def test_the_example(check, db, binary_file):
    check(
        """
        begin
        set ac -1
        set ab x
        commit => 1
        format => 2
        """,
        "--format",
        "2",
    )
    assert db.read_bytes() == binary_file(bytes.fromhex("010000 010000026162000178 01000101630101"))


@pytest.mark.core("Choosing a format")
def test_the_header_wins(check, db, binary_file):
    db.write_bytes(binary_file(FIRST))
    check(
        """
        format => 2
        get a => "x"
        set b y
        """,
        "--format",
        "1",
    )
    assert db.read_bytes() == binary_file(FIRST, SECOND)


@pytest.mark.core("Choosing a format")
def test_convert_and_go_on(check, db, binary_file):
    check("""
        set a x
        format => 1
        convert 2
        format => 2
        set b y
        """)
    assert db.read_bytes() == binary_file(FIRST, SECOND)


@pytest.mark.functionality("Format 2")
def test_values_and_deadlines(check, db, binary_file):
    check(
        """
        begin
        push l 64 "" 0 -65 => 4
        setfield m z 1 é x a 2
        expire m 84
        commit => 1
        """,
        "--format",
        "2",
        "--now",
        "300",
    )
    elements = b"\1\0\0\1l\2\4\1\x80\1\0\0\1\0\1\x81\1"
    fields = b"\2\0\0\1m\3\3\1a\1\4\1z\1\2\2\xc3\xa9\0\1x\x80\3"
    assert db.read_bytes() == binary_file(b"\1\0\xac\2" + elements + fields)
    check("""
        scan => [["l", [64, "", 0, -65]], ["m", {"a": 2, "z": 1, "é": "x"}]]
        ttl m => 84
        """)


@pytest.mark.functionality("Format 2")
def test_names_share_bytes_across_spaces_and_kinds(check, db, binary_file):
    check(
        """
        begin
        set c:è 0
        set c:é 0
        set é 0
        index éa unique field f
        index z
        commit => 1
        begin
        unindex z
        del é => 1
        commit => 2
        """,
        "--format",
        "2",
    )
    keys = b"\1\1c\0\2\xc3\xa8\1\0\1\0\1\1\xa9\1\0\1\4main\2\0\1\0"
    indexes = b"\4\0\0\1z\0\4\0\0\3\xc3\xa9a\3\1f"
    assert db.read_bytes() == binary_file(b"\1\0\0" + keys + indexes, b"\2\1\0\3\0\0\2\xc3\xa9\5\0\0\1z")
    check("""
        at 1 indexes => [["z", null, false], ["éa", "f", true]]
        spaces => [["c", 2]]
        get c:é => 0
        """)


@pytest.mark.functionality("Choosing a format")
def test_a_round_trip_loses_nothing(check, records):
    check(
        r"""
        set a -9223372036854775808
        set s:b 9223372036854775807 ttl 99999
        index "" field ""
        index u unique
        set "\n" "\u0000"
        unindex u
        compact 2 4-5 => 2
        """,
        "--now",
        "7",
    )
    before = records()
    check("convert 2")
    check("convert 1")
    assert records() == before


@pytest.mark.functionality("Format 2")
def test_long_frames(check, db, binary_file):
    check(f"set a {'x' * 200}", "--format", "2")
    assert db.read_bytes() == binary_file(b"\1\0\0\1\0\0\1a\0\xc8\1" + b"x" * 200)
    check("append a y => 201")


@pytest.mark.functionality("Choosing a format")
def test_empty_stores(check, db, binary_file):
    db.write_bytes(b"LARDER 2")
    check("""
        format => 1
        convert 2
        """)
    assert db.read_bytes() == binary_file()
    check("""
        format => 2
        set a x
        """)
    assert db.read_bytes() == binary_file(FIRST)


@pytest.mark.functionality("Binary recovery")
@pytest.mark.parametrize(
    "tail",
    [b"\x80", b"\x40abc", b"\1a\0\0", b"\1a\0\0\0\0"],
    ids=["length", "payload", "short-checksum", "wrong-checksum"],
)
def test_torn_frames(check, db, binary_file, tail):
    db.write_bytes(binary_file(FIRST) + tail)
    check("""
        rev => 1
        set b y
        """)
    assert db.read_bytes() == binary_file(FIRST, SECOND)


@pytest.mark.error("Binary recovery")
def test_damage_before_the_last_frame(refused, binary_file):
    refused(binary_file(FIRST, SECOND).replace(b"\1x", b"\1z"))


@pytest.mark.error("Binary recovery")
@pytest.mark.parametrize(
    "payload",
    [b"\2\1\0\x63\0\0\1a", b"\2\1\0\1\0\0\1a\x09\0", SECOND[:-1], FIRST],
    ids=["op", "type", "short", "rev"],
)
def test_sound_frames_that_are_wrong(refused, binary_file, payload):
    refused(binary_file(FIRST, payload))


@pytest.mark.error("Choosing a format")
def test_bad_choices(run, check):
    check("""
        convert 3 => ERR syntax
        convert 2 2 => ERR syntax
        format 2 => ERR syntax
        begin
        convert 2 => ERR state
        format => 1
        rollback
        """)
    result = run("run", "db", "--format", "3")
    assert (result.code, result.err[:12]) == (2, "error: usage")


@pytest.mark.regression("Compacted records", spec=8)
def test_compaction_keeps_the_format(check, db, binary_file):
    db.write_bytes(binary_file(FIRST, SECOND))
    check("""
        del b => 1
        compact 1 => 1
        """)
    assert db.read_bytes() == binary_file(FIRST, b"\3\1\0")


@pytest.mark.regression("Sharing the file", spec=1)
def test_the_format_follows_the_file(live, db, overwrite, records, binary_file):
    larder = live()
    larder("set a x\nbegin\nset b y\nsavepoint s\nformat => 1")
    overwrite(binary_file(FIRST))
    larder("commit => ERR conflict\nformat => 1\nrollback s\ncommit => 2\nformat => 2")
    assert db.read_bytes() == binary_file(FIRST, SECOND)
    overwrite(binary_file(FIRST, SECOND)[:-2])
    larder("rev => 1")
    overwrite(binary_file(FIRST, SECOND))
    larder('get b => "y"\nconvert 2')
    db.unlink()
    larder("format => 1\nset c x")
    assert len(records()) == 1
    overwrite(binary_file())
    larder("set a x")
    assert db.read_bytes() == binary_file(FIRST)
