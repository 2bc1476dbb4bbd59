# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("Integer words")
def test_bare_integers(check):
    check("""
        set a 12
        set b "12"
        set c -5
        set d 0
        scan => [["a", 12], ["b", "12"], ["c", -5], ["d", 0]]
        """)


@pytest.mark.core("Typed commands")
def test_counters(check):
    check("""
        incr n => 1
        incr n 41 => 42
        incr n -50 => -8
        type n => "integer"
        type other => null
        """)


@pytest.mark.core("Typed commands")
def test_lists_are_queues(check):
    check("""
        push q 7 "7" => 2
        push q x => 3
        type q => "list"
        pop q => 7
        """)
    check("""
        get q => ["7", "x"]
        pop none => null
        rev => 3
        """)


@pytest.mark.core("Typed commands")
def test_maps(check, records, put):
    check("""
        setfield jar size 1 lid tin size 2
        setfield jar "" 0
        type jar => "map"
        field jar size => 2
        field jar nope => null
        field none x => null
        delfield jar "" => 0
        delfield jar nope => null
        """)
    assert records()[2:] == [{"rev": 3, "ops": [put("jar", {"lid": "tin", "size": 2})]}]


@pytest.mark.functionality("Integer words")
def test_near_integers_are_text(check):
    check("""
        push l 012 +1 -0 1.5 1_0 ٣ - => 7
        get l => ["012", "+1", "-0", "1.5", "1_0", "٣", "-"]
        """)


@pytest.mark.functionality("Integer words")
def test_names_stay_text(check):
    check("""
        setfield 1 2 3
        field "1" "2" => 3
        append 5 99999999999999999999 => 20
        type 5 => "text"
        scan limit 1 => [["1", {"2": 3}]]
        """)


@pytest.mark.functionality("Whole values")
def test_emptied_keys_are_deleted(check, records, put, delete):
    check("""
        push l 0 => 1
        pop l => 0
        setfield m f ""
        delfield m f => ""
        count => 0
        incr l 0 => 0
        count => 1
        """)
    assert [record["ops"] for record in records()[3:]] == [[delete("m")], [put("l", 0)]]


@pytest.mark.functionality("Whole values")
def test_copies_are_independent(check):
    check("""
        push a x => 1
        setfield m f x
        begin
        copy a b
        copy m n
        push b y => 2
        setfield n g y
        delfield m f => "x"
        commit => 3
        scan => [["a", ["x"]], ["b", ["x", "y"]], ["n", {"f": "x", "g": "y"}]]
        """)


@pytest.mark.functionality("Whole values")
def test_sameness(check):
    check("""
        setfield m a 1 b 2
        set n 1
        push l x y => 2
        begin
        delfield m a => 1
        setfield m a 1
        set n "1"
        pop l => "x"
        push l x => 2
        pending => ["l", "n"]
        commit => 4
        """)


@pytest.mark.functionality("Whole values")
def test_set_replaces_any_type(check):
    check("""
        push a x => 1
        set a 0
        incr a 0 => 0
        rev => 2
        rename a b
        set b ""
        push b x => ERR type
        """)


@pytest.mark.error("Integer words")
def test_limits(check):
    check("""
        set a 9223372036854775807
        incr a => ERR range
        set b -9223372036854775808
        incr b -1 => ERR range
        set c 9223372036854775808 => ERR range
        incr b 9223372036854775808 => ERR range
        incr a -9223372036854775808 => -1
        """)


@pytest.mark.error("Typed commands")
def test_wrong_types(check):
    check("""
        set t "1"
        set n 0
        push l x => 1
        incr t => ERR type
        append n x => ERR type
        pop t => ERR type
        field l x => ERR type
        setfield n f x => ERR type
        delfield t f => ERR type
        rev => 3
        """)


@pytest.mark.error("Typed commands")
def test_malformed_arguments(check):
    check("""
        incr n "1" => ERR syntax
        incr n 1 2 => ERR syntax
        push l => ERR syntax
        setfield m => ERR syntax
        setfield m a 1 b => ERR syntax
        type m => null
        """)


@pytest.mark.error("Whole values")
def test_no_partial_push(check):
    check("""
        begin
        push l x => 1
        push l y 99999999999999999999 => ERR range
        setfield m a 1
        setfield m a 2 b 99999999999999999999 => ERR range
        scan => [["l", ["x"]], ["m", {"a": 1}]]
        rollback
        """)


@pytest.mark.regression("Savepoints", spec=2)
def test_rollback_restores_containers(check):
    check("""
        push l x => 1
        setfield m a 1
        begin
        push l y => 2
        savepoint s
        pop l => "x"
        setfield m a 2
        rollback s
        push l z => 3
        rollback s
        scan => [["l", ["x", "y"]], ["m", {"a": 1}]]
        rollback
        get l => ["x"]
        """)


@pytest.mark.regression("File format", spec=1)
def test_stored_digits_stay_text(check, db, text_file, put):
    db.write_bytes(text_file({"rev": 1, "ops": [put("n", "12")]}))
    check("""
        get n => "12"
        append n 3 => 3
        type n => "text"
        """)


@pytest.mark.core("Bulk edits")
def test_each_is_one_record(check, records, put):
    check("""
        set n1 5
        set n2 7
        each prefix n reverse do incr 2 => [["n2", 9], ["n1", 7]]
        each limit 1 do copy first => [["n1", true]]
        each prefix z do del => []
        each from n do incr 0 => [["n1", 7], ["n2", 9]]
        each to n do type => [["first", "integer"]]
        """)
    assert [record["ops"] for record in records()[2:]] == [[put("n1", 7), put("n2", 9)], [put("first", 7)]]


@pytest.mark.functionality("Bulk edits")
def test_each_takes_every_key_command(check):
    check("""
        push l 1 => 1
        setfield m f 1
        set t x
        each to m do push 2 "2" => [["l", 3]]
        each to m do pop => [["l", 1]]
        each prefix m do setfield g "7" h 7 => [["m", true]]
        each prefix m do field g => [["m", "7"]]
        each prefix m do delfield f => [["m", 1]]
        each from t do append 12 => [["t", 3]]
        each from t do rename u => [["t", true]]
        each do get => [["l", [2, "2"]], ["m", {"g": "7", "h": 7}], ["u", "x12"]]
        each do set 0 => [["l", true], ["m", true], ["u", true]]
        each limit 1 do get => [["l", 0]]
        """)


@pytest.mark.functionality("Bulk edits")
def test_each_selects_once(check):
    check(r"""
        set a 1
        set b 2
        set c 3
        each do copy c => [["a", true], ["b", true], ["c", true]]
        get c => 2
        each do del b => [["a", 2], ["b", 0], ["c", 1]]
        set do 1
        set "x \"y" 2
        each prefix do do incr => [["do", 2]]
        each from do to do do get => []
        each reverse from do do copy do => [["x \"y", true], ["do", true]]
        each from x do rename z => [["x \"y", true]]
        each do copy zz => [["do", true], ["z", true]]
        count => 3
        """)


@pytest.mark.error("Bulk edits")
def test_each_is_all_or_nothing(check):
    check("""
        set a 1
        set b x
        set c 9223372036854775807
        each do incr => ERR type
        each reverse do incr => ERR range
        each do rename d => ERR exists
        begin
        incr a => 2
        savepoint s
        each do incr => ERR type
        each do rename d => ERR exists
        pending => ["a"]
        each to c do del => [["a", 1], ["b", 1]]
        rollback s
        commit => 4
        scan to c => [["a", 2], ["b", "x"]]
        """)


@pytest.mark.error("Bulk edits")
def test_each_checks_its_words_without_keys(check):
    check(f"""
        each => ERR syntax
        each do => ERR syntax
        each get => ERR syntax
        each prefix do get => ERR syntax
        each reverse reverse do get => ERR syntax
        each do count => ERR syntax
        each do savepoint => ERR syntax
        each do each do get => ERR syntax
        each do get x => ERR syntax
        each do set => ERR syntax
        each do copy "" => ERR syntax
        each do copy a b => ERR syntax
        each do del "" => ERR syntax
        each do incr x => ERR syntax
        each do setfield f 1 g => ERR syntax
        each do push 1 9223372036854775808 => ERR range
        each do incr -9223372036854775809 => ERR range
        each do set {"9" * 5000} => ERR range
        each do append 9223372036854775808 => []
        each do incr 9223372036854775807 => []
        each do rename a => []
        each do set 1 => []
        rev => 0
        """)


@pytest.mark.regression("Other writers", spec=2)
def test_rebase_runs_each_as_one_command(live, extend, put):
    larder = live()
    larder("""
        set a 1
        begin
        each do incr => [["a", 2]]
        savepoint s
        each limit 1 do copy z => [["a", true]]
        """)
    extend({"rev": 2, "ops": [put("b", "x")]})
    larder('rebase => [3]\nscan => [["a", 1], ["b", "x"], ["z", 1]]')
    extend({"rev": 3, "ops": [put("b", 5)]})
    larder('rebase => [3, 7]\nrollback s\ncommit => 4\nscan => [["a", 2], ["b", 6]]')


@pytest.mark.regression("Other writers", spec=2)
def test_typed_replies_are_compared_as_values(live, overwrite, text_file, put):
    first = {"rev": 1, "ops": [put("l", [1, 2]), put("m", {"a": 1, "b": 2}), put("n", 1)]}
    larder = live()
    for script, change, outcome in [
        ('get m => {"a": 1, "b": 2}', put("m", {"b": 2, "a": 1}), "2"),
        ("get n => 1", put("n", "1"), "ERR conflict\nrollback"),
        ("incr n => 2", put("n", 2), "ERR conflict\nrollback"),
        ("pop n => ERR type", put("n", [1]), "ERR conflict\nrollback"),
        ("pop n => ERR type", put("n", "x"), "2"),
        ("get l => [1, 2]\npush l 3 => 3", put("n", 2), "3\nget l => [1, 2, 3]"),
        ("pop l => 1", put("l", [1]), "3\ntype l => null"),
        ("setfield m c 3", put("m", {"z": 0}), '3\nget m => {"c": 3, "z": 0}'),
        ('each from n do set 5 => [["n", true]]', put("o", 1), "ERR conflict\nrollback"),
        ('each from n do copy a => [["n", true]]', put("n", [7]), "3\nget a => [7]"),
    ]:
        overwrite(text_file(first))
        larder(f"begin\n{script}")
        overwrite(text_file(first, {"rev": 2, "ops": [change]}))
        larder(f"commit => {outcome}")
