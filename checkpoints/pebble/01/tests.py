# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("Statements")
def test_loop_and_print(pebble):
    source = r"""
        let total = 0;   # a comment; with "quotes
        let n = 1;
        while n <= 4 { total += n ^ 2; n += 1; }
        if 0 < total < 100 { print "total: {total}", total % 2 == 0; }
        print;
        total -= 4; total *= 3; total %= 50; total + 1;
        print total, nil, false, 007, -3;
    """
    result = pebble(source)
    assert result.lines == ["total: 30 true", "", "28 nil false 7 -3"]
    assert result.code == 0


@pytest.mark.core("Operators")
def test_precedence(pebble):
    source = r"""
        print 1 + 2 * 3, (1 + 2) * 3, 10 - 3 - 2, 2 ^ 3 ^ 2, -2 ^ 2, 2 ^ --3, 0 ^ 0, 2 * 7 % 4, 1 - -1;
        print not 1 == 2, true or false and false, not true or true, not not false, "a" + "b";
    """
    result = pebble(source)
    assert result.lines == ["7 9 5 512 -4 8 1 2 2", "true true true false ab"]
    assert result.code == 0


@pytest.mark.core("Division")
def test_remainders_are_never_negative(pebble):
    source = "print 7 % 2, -7 % 2, 7 % -2, -7 % -3, 6 / 3, -6 / 3, 6 / -3, 0 % 5;"
    result = pebble(source)
    assert result.lines == ["1 1 1 2 2 -2 -2 0"]
    assert result.code == 0


@pytest.mark.core("Division")
def test_quotients_are_whole(pebble):
    source = r"""
        let n = 9;
        n /= -2;
        print 7 / 2, -7 / 2, 7 / -2, -7 / -2, n, (10 ^ 30 + 1) / 10;
    """
    result = pebble(source)
    assert result.lines == ["3 -4 -3 4 -4 100000000000000000000000000000"]
    assert result.code == 0


@pytest.mark.core("Strings")
def test_escapes_and_embedding(pebble):
    source = r"""
        let x = 2;
        print "a{"b{1 + 1}"}", "\{x} {x}} # é", "q\"\\n", "one\ntwo\t.", "{"}"}{nil}{""}{x < 3}";
    """
    result = pebble(source)
    assert result.lines == ['ab2 {x} 2} # é q"\\n one', "two\t. }niltrue"]
    assert result.code == 0


@pytest.mark.core("Statements")
def test_branches_and_jumps(pebble):
    source = r"""
        let i = 0;
        while true {
            i += 1;
            if i == 2 { continue; } else if i == 4 { break; } else if i == 1 { print "one"; } else {
                let j = 0;
                while true { j += 1; if j > 2 { break; } print i, j; }
            }
            print "end", i;
        }
    """
    result = pebble(source)
    assert result.lines == ["one", "end 1", "3 1", "3 2", "end 3"]
    assert result.code == 0


@pytest.mark.functionality("Operators")
def test_comparisons_and_short_circuits(pebble):
    source = r"""
        print 1 < 2 < 3, 3 > 2 > 2, 1 < 2 == true, 2 < 1 < missing, 2 <= 2 >= 2 != 3, 2 < 2, 1 >= 2;
        print true == 1, 0 == false, nil == nil, "1" != 1, nil != false, "Z" < "a" < "ab" < "é";
        print true or missing, false and 1, false or false, true and true;
    """
    result = pebble(source)
    assert result.lines == [
        "true false false false true false false",
        "false false true true true true",
        "true false false true",
    ]
    assert result.code == 0


@pytest.mark.functionality("Variables")
def test_every_let_is_new(pebble):
    source = r"""
        let x = 1;
        { x += 1; let x = x * 10; x += 1; print x; let x = "s{x}"; print x; }
        let x = x + 1;
        let printer = x; let _if2 = printer;
        print _if2;
    """
    result = pebble(source)
    assert result.lines == ["21", "s21", "3"]
    assert result.code == 0


@pytest.mark.functionality("Values")
def test_numbers_have_no_size_limit(pebble):
    result = pebble("print 10 ^ 6000;\nprint " + "9" * 5000 + ' + 1 == 10 ^ 5000, "{-(10 ^ 5000)}";')
    assert result.lines == ["1" + "0" * 6000, "true -1" + "0" * 5000]


@pytest.mark.functionality("Size")
def test_long_repetitions(pebble):
    branches = " else ".join(f"if n == {i} {{ print {i}; }}" for i in range(3000))
    source = f"let n = {' + '.join(['1'] * 2999)}; {branches} print {' and '.join(['true'] * 3000)};"
    source += f"print {' ^ '.join(['1'] * 3000)}, {'- ' * 3000}5;"
    assert pebble(source).lines == ["2999", "true", "1 5"]


@pytest.mark.functionality("Size")
def test_deep_nesting(pebble):
    inner = "print " + "(1 + " * 200 + "0" + ")" * 200 + ", " + '"a{' * 200 + "1" + '}"' * 200 + ";"
    source = inner + "while true {" * 200 + "print 7;" + "break; }" * 200
    assert pebble(source).lines == ["200 " + "a" * 200 + "1", "7"]


@pytest.mark.error("Errors")
def test_output_before_an_error_stays(pebble):
    source = r"""
        print 1;
        { let inner = 2; }
        print 2, inner;
    """
    result = pebble(source)
    assert result.lines == ["1"]
    assert (result.code, result.kind) == (1, "name")


@pytest.mark.error("Variables")
@pytest.mark.parametrize("source", ["x = 1;"], ids=["plain"])
def test_assigning_an_unknown_name(pebble, source):
    result = pebble(source)
    assert (result.code, result.kind, result.lines) == (1, "name", [])


@pytest.mark.error("Operators")
@pytest.mark.parametrize(
    "source",
    [
        "print true + 1;",
        'print "a" + 1;',
        "print true and 1;",
        'print 1 < "2";',
        "while 1 { print 1; break; }",
    ],
    ids=["bool_sum", "string_sum", "right_of_and", "ordering", "condition"],
)
def test_nothing_is_converted(pebble, source):
    result = pebble(source)
    assert (result.code, result.kind, result.lines) == (1, "type", [])


@pytest.mark.error("Division")
@pytest.mark.parametrize("source", ["print 1 % 0;"], ids=["remainder"])
def test_zero_divisor(pebble, source):
    result = pebble(source)
    assert (result.code, result.kind, result.lines) == (1, "math", [])


@pytest.mark.error("Division")
def test_negative_exponent(pebble):
    source = "print 2 ^ -1;"
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, "math")


@pytest.mark.error("Errors")
@pytest.mark.parametrize(
    "source",
    [
        "print 1; while false { } if false { break; }",
        'print 1; print "\\q";',
        'print 1; print "{}";',
        "print 1; let while = 2;",
        "print 1; }",
    ],
    ids=["stray_break", "bad_escape", "empty_embedding", "reserved_word", "stray_brace"],
)
def test_syntax_errors_run_nothing(pebble, source):
    result = pebble(source)
    assert (result.code, result.kind, result.lines) == (3, "syntax", [])


@pytest.mark.error("Errors")
def test_usage(run, tmp_path):
    (tmp_path / "main.peb").write_text("print 1;")
    for arguments in (["run", "absent.peb"], ["walk", "main.peb"], ["run"]):
        result = run(*arguments)
        assert (result.code, result.out) == (3, "")
        assert result.err.startswith("error: usage: ")


@pytest.mark.core("Formulas")
def test_formulas_follow_their_inputs(pebble):
    source = r"""
        let d = 2; let n = 6;
        let share := n / d;
        let safe := d != 0 and share > 2;
        let never := missing + 1 / 0;
        print safe; d = 0; print safe; n = 2; d = 1; print safe, share;
        let v = 1;
        let text := "{v}";
        print text; v = true; print text; v = "1"; print text == v; v = 0; print text; v = false; print text;
        let first = true; let a = 1; let b = 2;
        let pick := first and a == 1 or not first and b == 1;
        print pick; first = false; print pick; b = 1; print pick; a = 0; first = true; print pick;
        let x = 1;
        let x := x + a;
        let a = 50;
        { let x := x * 2 + a; print x; a += 1; print x; }
        let i = 0;
        while i < 2 { let j = i; let sum := i + j; print sum; i += 1; print sum; }
        share += 1;
    """
    result = pebble(source)
    assert result.transcript == (
        "true | false | false 2 | "
        "1 | true | true | 0 | false | "
        "true | false | true | false | "
        "52 | 53 | 0 | 1 | 2 | 3"
    )
    assert (result.code, result.kind) == (1, "type")


@pytest.mark.core("Watchers")
def test_settling_starts_over_from_the_oldest(pebble):
    source = r"""
        let a = 0; let b = 0; let c = 0;
        watch c { print "c", c; }
        watch a { print "a", a; b = a; c += 1; print "a done"; }
        watch b { print "b", b; if b > 5 { a = 5; } }
        watch a + b { print "sum", a + b; }
        a = 1;
        a = 1;
        a = 9;
        let n = 0;
        watch n { print "n", n; if n % 3 != 0 { n += 1; } }
        n = 1;
        let p = 0; let q = 0;
        watch p { q = 7; q = 0; p = 0; print "reset"; }
        watch q { print "q"; }
        watch p { print "p"; }
        p = 1;
        let flag = 0;
        watch flag { print flag; }
        flag = false; flag = nil; flag = 1; flag = true;
    """
    result = pebble(source)
    assert result.transcript == (
        "a 1 | a done | c 1 | b 1 | sum 2 | "
        "a 9 | a done | c 2 | b 9 | a 5 | a done | c 3 | b 5 | sum 10 | "
        "n 1 | n 2 | n 3 | reset | reset | "
        "false | nil | 1 | true"
    )
    assert result.code == 0


@pytest.mark.functionality("Watchers")
def test_watchers_end_with_their_block(pebble):
    source = r"""
        let x = 0; let i = 0;
        while true {
            i += 1;
            watch x { print "pass", i; }
            x += 1;
            if i == 1 { continue; }
            if i == 2 { watch x { print "inner"; } x += 1; } else { { watch x { print "no"; } break; } }
            x += 1;
        }
        x += 1;
        watch x { watch i { print "never"; } i += 1; while true { break; } print "x", x; }
        x = 0; i = 0;
        let x = 5;
        x = 6;
        let on = false; let d = 0;
        let ratio := 6 / d;
        watch on and ratio > 2 { print "big", on; }
        d = 2; on = true; on = false; d = 0;
        print "end";
        on = true;
        print "not reached";
    """
    result = pebble(source)
    assert result.transcript == (
        "pass 1 | pass 2 | pass 2 | inner | pass 2 | pass 3 | x 0 | big true | big false | end"
    )
    assert (result.code, result.kind) == (1, "math")


@pytest.mark.functionality("Size")
def test_stacked_formulas(pebble):
    stack = "".join(f"let f{n} := f{n - 1} - f{n - 2};" for n in range(2, 3000))
    source = (
        f"let f0 = 1; let f1 = 3; {stack}"
        + """
        let i = 0;
        let going := i < 8000;
        watch f2999 { print f2999; }
        while going { i += 1; f2999; f2998; }
        f0 = 5;
        print f2998;
    """
    )
    assert pebble(source).lines == ["2", "-3"]


@pytest.mark.functionality("Size")
def test_assignments_do_not_pay_for_bystanders(pebble):
    source = (
        "let x = 0; let hits = 0;"
        + "watch x { hits += 1; }" * 3000
        + """
        let i = 0;
        while i < 6000 { let next := i + 1; watch next { } i = next; }
        x = 1;
        print i, hits;
    """
    )
    assert pebble(source).lines == ["6000 3000"]


@pytest.mark.functionality("Formulas")
def test_the_same_inputs_cause_no_evaluation(pebble):
    source = r"""
        let base = 7; let i = 0; let total = 0;
        let small := i < 9000;
        let costly := small and base ^ 500000 % 10 == 1;
        while i < 3000 { i += 1; base = 8; base = 7; if costly { total += 1; } }
        print total;
    """
    result = pebble(source)
    assert result.transcript == ("3000")
    assert result.code == 0


@pytest.mark.functionality("Source text")
def test_only_lf_and_crlf_break_lines(run, tmp_path):
    text = "a\rb\x0c\x85\u2028\xa0\ufeff"
    source = f'\ufeffprint 1;\r\n# \rprint 2;\x0cprint 3;\u2028print 4;\r\nprint\t"{text}";\r\n'
    (tmp_path / "main.peb").write_bytes(source.encode())
    result = run("run", "main.peb")
    assert (result.code, result.out) == (0, f"1\n{text}\n")


@pytest.mark.error("Source text")
@pytest.mark.parametrize("source", ["print 1;\rprint 2;", 'print "{1\x0c}";'], ids=["lone_cr", "form_feed"])
def test_other_blanks_are_faults(pebble, source):
    result = pebble(source)
    assert (result.code, result.kind, result.lines) == (3, "syntax", [])


@pytest.mark.error("Strings")
@pytest.mark.parametrize("source", ['print "{1 +\n2}";'], ids=["line_break"])
def test_embedded_code_stays_on_the_line(pebble, source):
    result = pebble(source)
    assert (result.code, result.kind, result.lines) == (3, "syntax", [])


@pytest.mark.error("Watchers")
@pytest.mark.parametrize("source", ["print 1; while true { watch 1 { break; } break; }"], ids=["break"])
def test_no_jump_out_of_a_watcher(pebble, source):
    result = pebble(source)
    assert (result.code, result.kind, result.lines) == (3, "syntax", [])
