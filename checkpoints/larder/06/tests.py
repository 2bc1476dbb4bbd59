# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("The current space")
def test_spaces_are_separate(check):
    check("""
        use => "main"
        set a x
        use cellar => "cellar"
        get a => null
        set a y
        set b y
        count => 2
        """)
    check("""
        scan => [["a", "x"]]
        use cellar => "cellar"
        clear => 2
        get main:a => "x"
        """)


@pytest.mark.core("Qualified keys")
def test_bare_words_are_qualified(check):
    check("""
        set cellar:wine red
        set "cellar:wine" white
        scan => [["cellar:wine", "white"]]
        use cellar => "cellar"
        rename wine main:bottle
        get main:bottle => "red"
        get main:cellar:wine => "white"
        """)


@pytest.mark.core("Whole spaces")
def test_list_drop_swap(check):
    check("""
        set z:a x
        set z:b x
        set a y
        spaces => [["main", 1], ["z", 2]]
        swap main z
        get z:a => "y"
        drop main => 2
        drop none => 0
        spaces => [["z", 1]]
        rev => 5
        """)


@pytest.mark.core("Records and replies")
def test_order_across_spaces(check, records, put):
    check("""
        begin
        set z:a x
        set b x
        set c:z x
        set c_1:a x
        use z => "z"
        pending => [["c", "z"], ["c_1", "a"], "b", ["z", "a"]]
        commit => 1
        """)
    assert records()[0]["ops"] == [
        put("z", "x", space="c"),
        put("a", "x", space="c_1"),
        put("b", "x"),
        put("a", "x", space="z"),
    ]


@pytest.mark.functionality("Qualified keys")
def test_every_key_argument(check):
    check("""
        incr s:n => 1
        append s:t s:x => 3
        push s:l s:x y => 2
        pop s:l => "s:x"
        setfield s:m s:f 1 g 2
        field s:m s:f => 1
        delfield s:m g => 2
        type s:m => "map"
        expire s:n 5
        copy s:n n
        persist s:n
        ttl main:n => 5
        at 1 get s:n => 1
        history s:t => [[2, "s:x"]]
        del n main:n s:n => 2
        spaces => [["s", 3]]
        """)


@pytest.mark.functionality("Qualified keys")
def test_other_colons_are_literal(check):
    check("""
        set A:b x
        set :c x
        set 1a:d x
        set "s:e" x
        set s:f x
        count => 4
        scan prefix s: => [["s:e", "x"]]
        """)


@pytest.mark.functionality("Qualified keys")
def test_two_spellings_of_one_key(check):
    check("""
        set a x
        rename a main:a
        rev => 1
        rename a s:a
        set a y
        rename a s:a => ERR exists
        """)


@pytest.mark.functionality("The current space")
def test_rollback_restores_the_space(check):
    check("""
        use a => "a"
        begin
        use b => "b"
        savepoint s
        use c => "c"
        rollback s
        use => "b"
        rollback
        use => "a"
        begin
        use d => "d"
        commit => 0
        use => "d"
        """)


@pytest.mark.functionality("Whole spaces")
def test_swap_has_a_net_effect(check, records, put, delete):
    check("""
        set p:same x
        set q:same x
        set p:k y ttl 9
        swap p p
        swap p q
        history p:k => [[3, "y"], [4, null]]
        """)
    assert records()[3:] == [
        {"rev": 4, "ops": [delete("k", space="p"), put("k", "y", space="q", deadline=9)]}
    ]


@pytest.mark.functionality("Whole spaces")
def test_expired_keys_do_not_count(check):
    check("""
        set p:a x ttl 1
        set q:a x ttl 1
        set q:b x
        clock 1 => 1
        spaces => [["q", 1]]
        swap p r
        drop p => 0
        rev => 3
        at 3 spaces => [["p", 1], ["q", 2]]
        drop q => 1
        """)


@pytest.mark.functionality("Records and replies")
def test_diff_names_spaces(check):
    check("""
        set a x
        rename a b:a
        use b => "b"
        diff 1 2 => [[["b", "a"], null, "x"], ["a", "x", null]]
        at 2 scan => [["a", "x"]]
        at 1 scan => []
        """)


@pytest.mark.error("Spaces")
def test_bad_space_names(check):
    check(r"""
        use Big => ERR syntax
        use "" => ERR syntax
        use "a\n" => ERR syntax
        use a b => ERR syntax
        drop 1a => ERR syntax
        swap a b-c => ERR syntax
        use => "main"
        """)


@pytest.mark.error("Qualified keys")
def test_empty_rest(check):
    check("""
        set s: x => ERR syntax
        set "s:" x
        del "s:" s: => ERR syntax
        count => 1
        """)


@pytest.mark.regression("Sweeping", spec=4)
def test_sweeps_span_spaces(check, records, put, delete):
    check("""
        set z:a x ttl 1
        set b:a x ttl 1
        clock 1 => 1
        set a y
        """)
    assert records()[2]["ops"] == [delete("a", space="b"), put("a", "y"), delete("a", space="z")]


@pytest.mark.regression("Reverting", spec=5)
def test_revert_and_undo_span_spaces(check):
    check("""
        set p:a x
        set q:a x
        drop p => 1
        undo 3
        get p:a => "x"
        revert 1
        spaces => [["p", 1]]
        """)


@pytest.mark.regression("File format", spec=1)
def test_stored_colons_stay_in_main(check, db, text_file, put):
    db.write_bytes(text_file({"rev": 1, "ops": [put("user:1", "x")]}))
    check("""
        get "user:1" => "x"
        get user:1 => null
        spaces => [["main", 1]]
        """)


@pytest.mark.regression("Other writers", spec=2)
def test_the_second_run_starts_in_the_space_of_begin(live, db, extend, records, put):
    larder = live()
    larder("""
        set z x
        use p => "p"
        begin
        set a x
        use q => "q"
        savepoint s
        use r => "r"
        rollback s
        set b x
        use t => "t"
        savepoint s
        get main:z => "x"
        use u => "u"
        """)
    extend({"rev": 2, "ops": [put("z", "y")]})
    larder('commit => ERR conflict\nuse => "u"\nrebase => [12]\nuse => "u"')
    larder('rollback s\ncommit => 3\nuse => "t"\nbegin\nuse v => "v"\nrebase => []\nrollback\nuse => "t"')
    assert records()[2]["ops"] == [put("a", "x", space="p"), put("b", "x", space="q")]
    larder("begin\nswap p t")
    extend({"rev": 4, "ops": [put("c", "x", space="p")]})
    larder('commit => 5\nscan => [["a", "x"], ["c", "x"]]')
    db.unlink()
    larder('set d x\nspaces => [["t", 1]]')


@pytest.mark.regression("Bulk edits", spec=3)
def test_each_keeps_to_its_keys(check):
    check("""
        set k 9
        use s => "s"
        set "main:k" 1
        set "t:" 2
        each do incr => [["main:k", 2], ["t:", 3]]
        each limit 1 do copy t:k => [["main:k", true]]
        each prefix t: do rename "t:k" => [["t:", true]]
        each limit 0 do copy t: => ERR syntax
        each do drop => ERR syntax
        scan => [["main:k", 2], ["t:k", 3]]
        get main:k => 9
        get t:k => 2
        """)
