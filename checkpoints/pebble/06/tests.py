# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import pytest


@pytest.mark.core("Arithmetic")
def test_exact_division(pebble):
    source = "print 7 / 2, 7 // 2, -7.5 // 2, -7.5 % 2, 2 ^ -2, 0.1 + 0.2 == 0.3;"
    result = pebble(source)
    assert result.lines == ["3.5 3 -4 0.5 0.25 true"]
    assert result.code == 0


@pytest.mark.core("Arithmetic")
def test_quotient_and_remainder(pebble):
    source = r"""
        print 7 // -2, -7 // -2, 1 // 0.3, 1 % -0.3, -1 // -0.3, -1 % 0.3, 2 * 7 // 2 * 3, 1 + 7 // 2;
        let x = 7;
        x /= 2; print x;
        x //= 0.5; print x;
    """
    result = pebble(source)
    assert result.lines == ["-3 4 3 0.1 4 0.2 21 4", "3.5", "7"]
    assert result.code == 0


@pytest.mark.core("Literals")
def test_repeating_groups(pebble):
    source = r"""
        print 0.(3) * 3, 0.1(6) * 6, 0.(9), 1.250, 00.50, 2.(0), 1.2(34) == 1222 / 990, 0.0(09) == 1 / 110;
    """
    result = pebble(source)
    assert result.lines == ["1 1 1 1.25 0.5 2 true true"]
    assert result.code == 0


@pytest.mark.core("Text form")
def test_shortest_literal(pebble):
    source = "print 1 / 8, -1 / 6, 22 / 7, 20 / 17, -20 / 17, 0.33(33), 0.1(21), -0.05, 1 / 101;"
    result = pebble(source)
    assert result.lines == ["0.125 -0.1(6) 3.(142857) 20/17 -20/17 0.(3) 0.(12) -0.05 0.(0099)"]
    assert result.code == 0


@pytest.mark.core("Built-in functions")
def test_round(pebble):
    source = r"""
        print round(2.5), round(3.5), round(2 / 3, 0.01), round(35, 10), round(-2.5), round(-2.6), round(7);
    """
    result = pebble(source)
    assert result.lines == ["2 4 0.67 40 -2 -3 7"]
    assert result.code == 0


@pytest.mark.core("Built-in functions")
def test_num(pebble):
    source = 'print num("1.50"), num("-0.1(6)"), num("6/4"), num("-20/17"), num("0/5"), num("12");'
    result = pebble(source)
    assert result.lines == ["1.5 -0.1(6) 1.5 -20/17 0 12"]
    assert result.code == 0


@pytest.mark.functionality("Text form")
def test_twelve_digits_at_most(pebble):
    source = "print 2 ^ -12, 2 ^ -13, 1 / 7 / 10 ^ 6, 1 / 7 / 10 ^ 7, 1 / 9901, 10 ^ 20 + 0.5;"
    result = pebble(source)
    assert result.lines == [
        "0.000244140625 1/8192 0.000000(142857) 1/70000000 0.(000100999899) 100000000000000000000.5"
    ]
    assert result.code == 0


@pytest.mark.functionality("Text form")
def test_huge_denominators(pebble):
    source = r"""
        let x = 1 / (10 ^ 5000 + 7);
        print len(str(x)), num(str(-x)) == -x, 1 / 1000000007;
    """
    result = pebble(source)
    assert result.lines == ["5003 true 1/1000000007"]
    assert result.code == 0


@pytest.mark.functionality("Arithmetic")
def test_whole_results_are_whole_everywhere(pebble):
    source = r"""
        let two = 0.5 * 4;
        print [5, 6, 7][two], "abc"[-1.0], range(6 / 6, 3.0), {2: "x"}[two], 3 ^ two, type(0.5), [two];
        print [1, 2, 3][2.5 % 1.5], [1, 2, 3][0.5 ^ -1], [1, 2, 3][num("4/2")], [1, 2, 3][round(1.1, 0.5)];
    """
    result = pebble(source)
    assert result.lines == ["7 c [1, 2] x 9 number [2]", "2 3 3 2"]
    assert result.code == 0


@pytest.mark.functionality("Arithmetic")
def test_fractions_as_keys(pebble):
    source = r"""
        let m = {1: "a", 0.5: "b", "0.5": "c", true: "d", -1 / 3: "e", 1.0: "f"};
        m[2 / 4] += "!";
        print m, has(m, 1.5), sort([1, 0.(3), 0.34, -2], fn (x) { return x; });
    """
    result = pebble(source)
    assert result.lines == [
        '{true: "d", -0.(3): "e", 0.5: "b!", 1: "f", "0.5": "c"} false [-2, 0.(3), 0.34, 1]'
    ]
    assert result.code == 0


@pytest.mark.functionality("Built-in functions")
def test_round_to_odd_steps(pebble):
    source = r"""
        print round(0.125, 0.05), round(0.175, 0.05), round(1, 2 / 3), round(5, -2), round(7, -2),
            round(10 ^ 20 + 1.5);
    """
    result = pebble(source)
    assert result.lines == ["0.1 0.2 1.(3) 4 8 100000000000000000002"]
    assert result.code == 0


@pytest.mark.functionality("Arithmetic")
def test_powers_and_comparisons(pebble):
    source = r"""
        print (-2) ^ -3, (2 / 3) ^ 2, 0.5 ^ 0, -2 ^ -2,
            0.(3) < 0.34 < 1, 1.0 == true, 10 ^ 30 + 0.1 > 10 ^ 30;
    """
    result = pebble(source)
    assert result.lines == ["-0.125 0.(4) 1 -0.25 true false true"]
    assert result.code == 0


@pytest.mark.error("Arithmetic")
def test_faults(pebble):
    source = r"""
        fn kind(f) { try { f(); } catch e { return e.kind; } }
        print map([fn () { 0 ^ -1; }, fn () { 4 ^ 0.5; }, fn () { 1 // 0.0; }, fn () { 0.5 % 0; }], kind);
        print map([fn () { [1][0.5]; }, fn () { range(0, 1.5); }, fn () { "a" // 1; },
            fn () { true / 1; }], kind);
    """
    result = pebble(source)
    assert result.lines == ['["math", "math", "math", "math"]', '["type", "type", "type", "type"]']
    assert result.code == 0


@pytest.mark.error("Built-in functions")
def test_bad_arguments(pebble):
    source = r"""
        fn kind(f) { try { f(); } catch e { return e.kind; } }
        print map(["1/0", "1.", ".5", "1.5/2", "1/-2", "1e3", "0.()"],
            fn (s) { return kind(fn () { num(s); }); });
        print map([fn () { round(1, 0); }, fn () { round("1"); }, fn () { round(1, nil); },
            fn () { round(); }], kind);
    """
    result = pebble(source)
    assert result.lines == [
        '["math", "value", "value", "value", "value", "value", "value"]',
        '["math", "type", "type", "call"]',
    ]
    assert result.code == 0


@pytest.mark.error("Literals")
@pytest.mark.parametrize(
    "source",
    ["print 1.;", "print .5;", "print 0.( 3);"],
    ids=["no_decimals", "no_whole_part", "space_in_group"],
)
def test_not_literals(pebble, source):
    result = pebble(source)
    assert (result.code, result.kind, result.lines) == (3, "syntax", [])


@pytest.mark.regression("Patterns", spec=5)
def test_fractions_in_patterns(pebble):
    source = r"""
        for v in [1 / 2, -1 / 3, 4 / 2, {1.5: 7}, [1, 1.0]] {
            match v {
                0.5 => { print "half"; } -0.(3) => { print "third"; } 2.0 => { print "two"; }
                {1.50: x} => { print x; } [x, x] => { print "same"; }
            }
        }
    """
    result = pebble(source)
    assert result.lines == ["half", "third", "two", "7", "same"]
    assert result.code == 0


@pytest.mark.regression("Positions", spec=4)
def test_positions_after_new_tokens(pebble):
    source = r"""
        let x = 0.1(6);
        x //= 0.(3) - 1 / 3;
    """
    result = pebble(source)
    assert result.lines == []
    assert (result.code, result.kind) == (1, "math")
    assert result.trace == ["  at <main> (main.peb:2:3)"]


@pytest.mark.regression("Formulas", spec=1)
def test_equal_fractions_are_the_same_input(pebble):
    source = r"""
        fn say(label, v) { print label; return v; }
        let x = 2; let m = {0.5: 1};
        let half := say("half", x / 2);
        let item := say("item", m[half / 2]);
        watch item { print "now", item; }
        x = 6 / 3; x = 2.0; m[1 / 2] = 0.(9);
        x //= 1;
        m[0.5] = 1 / 3; m[0.5] = 0.(3);
    """
    result = pebble(source)
    assert result.transcript == ("half | item | item | now 0.(3)")
    assert result.code == 0
