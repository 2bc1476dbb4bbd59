# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import json

import pytest


@pytest.mark.core("Commands")
def test_values_outlive_the_process(check):
    check("""
        rev => 0
        set pear green
        set "fig jam" "top shelf"
        get pear => "green"
        get plum => null
        """)
    check("""
        get "fig jam" => "top shelf"
        rev => 2
        """)


@pytest.mark.core("Commands")
def test_digits_are_text(check):
    check("""
        set n 12
        get n => "12"
        append n 3 => 3
        """)


@pytest.mark.core("Commands")
def test_colons_are_part_of_a_key(check):
    check("""
        set user:1 x
        scan => [["user:1", "x"]]
        """)


@pytest.mark.core("Commands")
def test_append_copy_rename_del(check):
    check("""
        append a é😀 => 2
        append a z => 3
        set b old
        copy a b
        rename a c
        scan => [["b", "é😀z"], ["c", "é😀z"]]
        del b b nope c => 2
        count => 0
        """)


@pytest.mark.core("Selections")
def test_scan_options(check):
    check("""
        set b x
        set ab y
        set a z
        set B w
        scan => [["B", "w"], ["a", "z"], ["ab", "y"], ["b", "x"]]
        scan from a to b => [["a", "z"], ["ab", "y"]]
        scan limit 1 reverse prefix a => [["ab", "y"]]
        scan reverse from ab => [["b", "x"], ["ab", "y"]]
        count limit 3 => 3
        count limit 0 => 0
        count to "" => 0
        count prefix "" from "" => 4
        count prefix limit => 0
        """)


@pytest.mark.core("File format")
def test_records_hold_net_effects_in_key_order(check, records, put, delete):
    check("""
        set b x
        rename b a
        set c y
        del c zz a => 2
        """)
    assert records() == [
        {"rev": 1, "ops": [put("b", "x")]},
        {"rev": 2, "ops": [put("a", "x"), delete("b")]},
        {"rev": 3, "ops": [put("c", "y")]},
        {"rev": 4, "ops": [delete("a"), delete("c")]},
    ]


@pytest.mark.functionality("Selections")
def test_clear_is_one_record(check, records, delete):
    check("""
        set a x
        set b x
        set c x
        clear reverse limit 2 => 2
        clear prefix q => 0
        scan => [["a", "x"]]
        """)
    assert records()[3:] == [{"rev": 4, "ops": [delete("b"), delete("c")]}]


@pytest.mark.functionality("File format")
def test_no_net_effect_no_record(check):
    check("""
        set a x
        set a x
        append a "" => 1
        copy a a
        rename a a
        del b => 0
        rev => 1
        append e "" => 0
        get e => ""
        rev => 2
        copy e f
        rename e f => ERR exists
        del e => 1
        """)


@pytest.mark.functionality("File format")
def test_reading_creates_no_file(check, db):
    check("""
        get a => null
        clear => 0
        """)
    assert not db.exists()


@pytest.mark.functionality("Scripts")
def test_lines_and_words(run):
    script = '# note\r\n\r\n \t# set a b\n\tset\ta"b  #c\\n \r\n'
    script += 'set k x\u2028\xa0y\x0c\nset q "\\"\\n\\u00e9"\nscan'
    result = run("run", "db", stdin=script)
    *oks, pairs, rest = result.out.split("\n")
    assert (result.code, oks, rest) == (0, ["OK"] * 3, "")
    assert json.loads(pairs) == [['a"b', "#c\\n"], ["k", "x\u2028\xa0y\x0c"], ["q", '"\né']]


@pytest.mark.functionality("File format")
def test_extends_a_foreign_file(check, db, records, text_file, put, delete):
    original = text_file(
        {"ops": [put("a", "é\u2028"), put("b", "x")], "rev": 1}, {"rev": 2, "ops": [delete("b")]}
    )
    db.write_bytes(original)
    check(r"""
        scan => [["a", "é\u2028"]]
        set c y
        rev => 3
        """)
    assert db.read_bytes().startswith(original)
    assert len(records()) == 3


@pytest.mark.functionality("Recovery")
@pytest.mark.parametrize("cut, tail", [(1, b""), (9, b"\xff\xc3\n")], ids=["no-newline", "checksum"])
def test_torn_tail_is_cut_at_the_next_write(check, db, records, text_file, put, cut, tail):
    torn = (
        text_file({"rev": 1, "ops": [put("a", "x")]}, {"rev": 2, "ops": [put("a", "y" * 99)]})[:-cut] + tail
    )
    db.write_bytes(torn)
    check("""
        get a => "x"
        set a x
        """)
    assert db.read_bytes() == torn
    check("""
        set b y
        set c z
        """)
    assert [record["ops"] for record in records()] == [[put("a", "x")], [put("b", "y")], [put("c", "z")]]


@pytest.mark.functionality("Recovery")
@pytest.mark.parametrize("stub", [b"", b"LARDER 1", b"LARDER 1\n12"], ids=["empty", "header", "first"])
def test_torn_header_is_an_empty_store(check, db, records, put, stub):
    db.write_bytes(stub)
    check("""
        rev => 0
        set a x
        """)
    assert records() == [{"rev": 1, "ops": [put("a", "x")]}]


@pytest.mark.error("Recovery")
def test_damage_before_the_tail(refused, text_file, put):
    data = text_file({"rev": 1, "ops": [put("a", "x")]}, {"rev": 2, "ops": [put("a", "y")]})
    refused(data.replace(b'"x"', b'"z"'))
    refused(data.replace(b'"y"', b'"z"') + b"0")


@pytest.mark.error("Recovery")
def test_sound_lines_that_are_wrong(refused, text_file, put):
    refused(text_file({"rev": 1, "ops": [put("a", "x")]}, {"rev": 3, "ops": [put("a", "y")]}))
    refused(text_file([]))
    refused(b"PANTRY")


@pytest.mark.error("Scripts")
def test_malformed_commands(check):
    check(r"""
        set a x
        SET a y => ERR syntax
        set a => ERR syntax
        set a y z => ERR syntax
        set "" y => ERR syntax
        set a "y => ERR syntax
        set "a"y => ERR syntax
        set a "\q" => ERR syntax
        del => ERR syntax
        del a "" => ERR syntax
        scan limit -1 => ERR syntax
        scan limit ٣ => ERR syntax
        scan from => ERR syntax
        clear reverse reverse => ERR syntax
        clear all => ERR syntax
        rev 1 => ERR syntax
        scan => [["a", "x"]]
        """)


@pytest.mark.error("Commands")
def test_missing_and_existing_keys(check):
    check("""
        set a x
        set b y
        rename a b => ERR exists
        rename c c => ERR missing
        copy c a => ERR missing
        scan => [["a", "x"], ["b", "y"]]
        rev => 2
        """)


@pytest.mark.error("larder: a key-value store in one file")
def test_usage(run):
    result = run("walk", "db")
    assert (result.code, result.out) == (2, "")
    assert result.err.startswith("error: usage")


@pytest.mark.error("Scripts")
def test_awkward_bytes(run):
    lines = [b"# \xff", b"set a \xff", rb'set a "\ud83d"', rb'set "\ude00\ud83d" x', b'set a "x\ty"', b"\x0c"]
    lines += [rb'append a "\ud83d\ude00"', b"count limit " + b"9" * 5000, b"count limit " + b"0" * 5000]
    lines += [b"append b x\ry\r\r", b"append c x\r"]
    result = run("run", "db", stdin=b"\n".join(lines))
    assert (result.code, result.out) == (1, "ERR syntax\n" * 5 + "1\n1\n0\n4\n2\n")


@pytest.mark.core("Sharing the file")
def test_two_larders_take_turns(live, records):
    one, two = live(), live()
    one("rev => 0")
    two("set a x")
    one("append a y => 2")
    assert len(records()) == 2
    two("""
        set a xy
        rev => 2
        rename a b
        """)
    one('scan => [["b", "xy"]]')
    assert (one.finish(), two.finish()) == ((0, ""), (0, ""))


@pytest.mark.functionality("Sharing the file")
def test_answers_while_a_line_is_unfinished(live):
    larder = live()
    assert larder.send("set a x\n# note\n\nappend a") == "OK"
    assert larder.send(" yz\r\nrev\r") == "3"
    assert larder.send("\n") == "2"


@pytest.mark.functionality("Sharing the file")
def test_backups_copied_over_the_file(live, db, overwrite, records, text_file, put):
    def store(first, length):
        padding = [{"rev": n, "ops": [put("pad", f"{n:0500}")]} for n in range(2, length + 1)]
        return text_file({"rev": 1, "ops": [put(first, "x")]}, *padding)

    db.write_bytes(store("a", 300))
    larder = live()
    larder('scan to p => [["a", "x"]]')
    for first, length in [("b", 300), ("c", 301), ("c", 2), ("d", 3)]:
        overwrite(store(first, length))
        larder(f'scan to p => [["{first}", "x"]]\nrev => {length}')
    larder("set e x")
    overwrite(store("f", 3) + db.read_bytes().removeprefix(store("d", 3)))
    larder('set g x\nscan to p => [["e", "x"], ["f", "x"], ["g", "x"]]')
    assert len(records()) == 5


@pytest.mark.functionality("Sharing the file")
def test_a_change_in_the_middle_of_a_file_that_grew(live, db, overwrite, text_file, put):
    history = [{"rev": n, "ops": [put(f"k{n}", "x" * 500)]} for n in range(1, 602)]
    db.write_bytes(text_file(*history[:600]))
    larder = live()
    larder("count => 600")
    history[299]["ops"] = [put("m300", "x" * 500)]
    overwrite(text_file(*history))
    larder("count prefix m => 1\ncount => 601")
    overwrite(db.read_bytes().replace(b"m300", b"n300") + b"torn")
    larder("count => ERR corrupt")


@pytest.mark.functionality("Sharing the file")
def test_replaced_and_removed(live, tmp_path, db, records, text_file, put):
    larder = live()
    larder("set a x")
    (tmp_path / "new").write_bytes(db.read_bytes())
    (tmp_path / "new").replace(db)
    larder("set b x")
    assert len(records()) == 2
    (tmp_path / "new").write_bytes(text_file({"rev": 1, "ops": [put("z", "x")]}))
    (tmp_path / "new").replace(db)
    larder('set a x\nscan => [["a", "x"], ["z", "x"]]')
    db.unlink()
    larder("rev => 0\ndel a => 0")
    assert not db.exists()
    larder("set a x")
    assert records() == [{"rev": 1, "ops": [put("a", "x")]}]


@pytest.mark.functionality("Sharing the file")
def test_tails_that_come_and_go(live, db, overwrite, records, text_file, put):
    history = [{"rev": n, "ops": [put(f"k{n}", "x")]} for n in (1, 2, 3)]
    db.write_bytes(b"LARD")
    larder = live()
    larder("rev => 0")
    overwrite(text_file(*history[:2])[:-1])
    larder("rev => 1")
    overwrite(text_file(*history[:2]))
    larder("rev => 2")
    overwrite(text_file(*history).replace(b"k3", b"k9"))
    larder("rev => 2")
    overwrite(text_file(*history))
    larder("set a x\nrev => 4")
    overwrite(db.read_bytes() + b"a crashed writer's line\n")
    larder("set b x")
    overwrite(db.read_bytes()[:-1])
    larder("get b => null\nset c x")
    assert records() == [*history, {"rev": 4, "ops": [put("a", "x")]}, {"rev": 5, "ops": [put("c", "x")]}]


@pytest.mark.error("Sharing the file")
def test_corrupt_for_a_while(live, db, overwrite, extend, put):
    larder = live()
    larder("set a x")
    sound = db.read_bytes()
    extend({"rev": 2, "ops": [put("b", "x")]}, {"rev": 9, "ops": [put("c", "x")]})
    broken = db.read_bytes()
    larder("get a => ERR corrupt\nset d x => ERR corrupt\nrev => ERR corrupt")
    assert db.read_bytes() == broken
    overwrite(sound)
    larder('scan => [["a", "x"]]')
    overwrite(sound + b"torn\n")
    larder("rev => 1")
    extend({"rev": 2, "ops": [put("b", "x")]})
    larder("rev => ERR corrupt")
    overwrite(b"PANTRY")
    larder("count => ERR corrupt")
    overwrite(b"")
    larder("set e x\nrev => 1")
    assert larder.finish() == (1, "")


@pytest.mark.functionality("Sharing the file")
def test_many_commands_on_a_large_file(run, db, text_file, put):
    history = [{"rev": n, "ops": [put(f"k{n}", "x" * 100_000)]} for n in range(1, 200)]
    db.write_bytes(text_file(*history, {"rev": 200, "ops": [put("a", "x")]}))
    result = run("run", "db", stdin="get a\n" * 20_000)
    assert (result.code, result.out.split().count('"x"')) == (0, 20_000)


@pytest.mark.functionality("Sharing the file")
def test_following_a_long_file(live, db, extend, text_file, put):
    db.write_bytes(text_file(*({"rev": n, "ops": [put("a", f"v{n}")]} for n in range(1, 40_001))))
    larder = live()
    larder("rev => 40000")
    for n in range(40_001, 40_301):
        extend({"rev": n, "ops": [put("a", f"v{n}")]})
        larder(f'get a => "v{n}"')
