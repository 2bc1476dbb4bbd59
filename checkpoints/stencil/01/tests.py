# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.

import pytest


def later(body):
    return "{: later }" + body + "{: end }"


def each(*expressions):
    return " ".join("{= " + expression + " }" for expression in expressions)


@pytest.mark.core("Tags")
def test_text_and_values(render):
    source = 'é {a} }\r\n{= s }|{=n}|{= t }|{= z }|{# {= " #}{= "}{=\\"\\u00e9" }{{=\n007\n}}'
    assert render(source, s="<S>", n=-3, t=False, z=None) == 'é {a} }\r\n<S>|-3|false||}{="é{7}'


@pytest.mark.core("Tags")
def test_lines_of_statements_stay(render):
    assert render("{: if true };;  a;;{: end };;") == "\n  a\n\n"


@pytest.mark.functionality("Tags")
def test_no_data(run, tmp_path):
    (tmp_path / "t.txt").write_text("{= 1 + 1 }")
    assert run("render", "t.txt").out == "2"


@pytest.mark.core("Expressions")
def test_arithmetic(render):
    source = each(
        "2 + 3 * 4 - 1 - 1",
        "-7 / 2",
        "7 / -2",
        "-7 / -2",
        "-7 % 3",
        "7 % -3",
        "--(1 + 2) * 2",
        "0 / 5",
        "7 / 2",
    )
    assert render(source) == "12 -3 -3 3 -1 1 6 0 3"


@pytest.mark.core("Expressions")
def test_logic(render):
    source = each(
        '0 or "x"', "1 and []", "1 or nope", "0 and nope", "not 1 == 2", "not not m", "1 or 0 and 0"
    )
    assert render(source, m={}) == "true false true false true false true"


@pytest.mark.functionality("Expressions")
def test_equality_is_strict(render):
    source = each(
        "[1] == [true]",
        "a == b",
        "a == a",
        "a != c",
        "1 in [true]",
        "[0] in [[0]]",
        "[1] == [1, 2]",
        "null == null",
    )
    assert (
        render(source, a={"k": 0}, b={"k": False}, c={"j": 0})
        == "false false true true false true false true"
    )


@pytest.mark.functionality("Expressions")
def test_order_and_membership(render):
    source = each(
        '"B" < "a"', "2 < 2", "2 <= 2", "2 > 2", "2 >= 2", '"k" in m', '"bc" in "abc"', '"x" in "abc"'
    )
    assert render(source, m={"k": None}) == "true false true false true true true false"


@pytest.mark.functionality("Expressions")
def test_lookups_and_fallbacks(render):
    source = each(
        "m.length[-1]",
        'm["a b"][1]',
        "m.x.y ?? 1",
        "z.y ?? z ?? 2",
        "0 ?? 3",
        "nope + 1 ?? 4",
        "[1][-2] ?? 5",
    )
    assert render(source, m={"length": [8, 9], "a b": "xy"}, z=None) == "9 y 1 2 0 4 5"


@pytest.mark.core("Filters")
def test_filters(render):
    source = each(
        '"a" + "ß" | upper', '" \\n a\\u00a0\\t" | trim', '",a,,b" | split(",") | join("-")', "m | length"
    )
    assert render(source, m={"a": 1}) == "Aß a\xa0 -a--b 1"


@pytest.mark.functionality("Filters")
def test_filter_details(render):
    source = each(
        '"aaa." | replace("aa", "b") | replace(".", "!")',
        '[10, 9] + [] | sort | join("<")',
        "[] | sort | length > 0",
    )
    assert (
        render(source + each('[null, true, 1] | join(",")', '"  " | trim | length'))
        == "ba! 9<10 false,true,1 0"
    )


@pytest.mark.core("Statements")
def test_branches(render):
    source = (
        "{: for n in [1, 2, 3] }{: if n == 1 }a{: elif n == 9 }x{: elif n < 3 }b{: else }c{: end }{: end }"
    )
    assert render(source) == "abc"


@pytest.mark.core("Statements")
def test_loop_counts_picked_items(render):
    source = "{: for n in ns where n % 2 }" + each("n", "loop.index", "loop.count", "loop.first", "loop.last")
    assert (
        render(source + "{: between }, {: else }none{: end }", ns=[2, 3, 5, 6])
        == "3 1 2 true false, 5 2 2 false true"
    )


@pytest.mark.functionality("Statements")
def test_maps_and_outer_loops(render):
    inner = (
        "{: for n in [1, 2, 3] where n > loop.index }{= n }{: between }<{= loop.index }{= n ?? k }>{: end }"
    )
    source = "{: for k, v in m }{= k }{= v }" + inner + "{: end }{: for n in [] }{: else }E{: end }"
    assert render(source, m={"b": 8, "B": 7}) == "B72<1B>3b83E"


@pytest.mark.functionality("Scopes")
def test_let_and_set(render):
    source = (
        "{: let t = 0 }{: for n in [1, 2, 3] where t == 0 }{= x }{: let x = n }{: set t = t + x }{: end }"
        "{: if 1 }{: let t = 9 }{: set t = 8 }{: end }{= t }{= x }"
    )
    assert render(source, x="d") == "ddd6d"


@pytest.mark.error("Errors")
def test_syntax_errors_are_found_first(fault):
    for tag in ("{= 1 < 2 < 3 }", "{= 1 | join }", '{= "\\x" }', "{: let in = 1 }", "{= (1 }", "{# open"):
        assert fault("{= nope }{#;;#};;é " + tag) == "t.txt:3:3: syntax"


@pytest.mark.error("Errors")
def test_misplaced_tags(fault):
    assert fault("{: if 1 }{: for x in y }") == "t.txt:1:10: syntax"
    assert fault("{: if 1 }{: else }{: elif 1 }{: end }") == "t.txt:1:19: syntax"
    assert fault("{: if 1 }{: else 1 }{: end }") == "t.txt:1:10: syntax"
    assert fault("a{: end }") == "t.txt:1:2: syntax"


@pytest.mark.error("Errors")
def test_type_errors(fault):
    for tag in (
        "{= true + 1 ?? 0 }",
        "{= [] }",
        "{= [1][true] }",
        '{= [1, "a"] | sort | length }',
        '{: for c in "a" }{: end }',
    ):
        assert fault("a" + tag) == "t.txt:1:2: type"


@pytest.mark.error("Errors")
def test_missing_and_value_errors(fault):
    assert fault("{: set d = 1 }", d=0) == "t.txt:1:1: missing"
    assert fault("{: if 0 }{: elif 1 % 0 }{: end }") == "t.txt:1:10: value"
    assert fault('{= "a" | replace("", "b") }') == "t.txt:1:1: value"


@pytest.mark.error("Errors")
def test_bad_files(run, tmp_path):
    (tmp_path / "list.json").write_text("[]")
    for args in (["list.json", "--data", "list.json"], ["nowhere.txt"], []):
        result = run("render", *args)
        assert (result.code, result.out, result.err[:7]) == (1, "", "error: ")


@pytest.mark.error("Errors")
def test_lookups_and_filters_check_their_values(fault):
    assert fault("{= [1][1] }") == "t.txt:1:1: missing"
    assert fault("{= 1 in m }", m={"1": 0}) == "t.txt:1:1: type"
    assert fault('{= "" | sort | length }') == "t.txt:1:1: type"
    assert fault('{= "ab" | join("-") }') == "t.txt:1:1: type"


@pytest.mark.functionality("Expressions")
def test_operands_come_before_types(render):
    source = each(
        "true + nope ?? 1", "5[nope] ?? 2", "5 | split(nope) ?? 3", "[] < nope ?? 4", "null[[]] ?? 5"
    )
    assert render(source + each("99999999999999999999999 / -7")) == ("1 2 3 4 5-14285714285714285714285")


@pytest.mark.core("Leaving a pass")
def test_skip_and_break(render):
    source = (
        "{: for n in [1, 2, 3, 4] }{= n }{: if n == 1 }{: skip }{: elif n == 3 }{= loop.last }{: break }"
        "{: end }!{: between },{: else }none{: end }|{: for n in [1] }a{: break }b{: else }none{: end }"
        "|{: for n in [1, 2] }{: for m in [1, 2] }{= n }{= m }{: break }{: end }"
        ".{: skip }x{: between }-{: end }"
    )
    assert render(source) == "1,2!,3false|a|11.-21."


@pytest.mark.functionality("Leaving a pass")
def test_between_and_else_belong_to_the_outer_pass(render):
    def outer(inner):
        return "{: for n in [1, 2] }{= n }" + inner + "!{: between },{: end }|"

    source = "".join(
        outer("{: for m in " + items + " }m{: " + section + " }{: " + jump + " }{: end }")
        for items, section in (("[1, 2]", "between"), ("[]", "else"))
        for jump in ("skip", "break")
    )
    assert render(source) == "1m,2m|1m|1,2|1|"


@pytest.mark.core("Later")
def test_later_example(render):
    source = "{: let n = 0 }" + later("{= n }") + " items:{: for x in xs } {= x }{: set n = n + 1 }{: end }"
    assert render(source, xs=["a", "b"]) == "2 items: a b"


@pytest.mark.functionality("Later")
def test_later_sections_go_in_the_order_reached(render):
    tick = "{: set n = n + 1 }{= n }"
    nested = later(tick + "(" + later(tick + later(tick)) + ")" + tick)
    assert render("{: let n = 0 }" + nested + "{: for i in [1, 2] }" + later(tick) + "{: end }" + tick) == (
        "2(67)3451"
    )


@pytest.mark.functionality("Later")
def test_later_sees_its_scopes_as_they_are_then(render):
    body = later("{= x }{= loop.index }{= own ?? 0 }{= top }{: let top = 0 }{: set x = 7 }") + later(
        "{= x } "
    )
    source = (
        "{: for x in [1, 2, 3] }" + body + "{: set x = x * 2 }{: if x == 4 }{: break }{: end }"
        "{: let own = 9 }{: end }{= top }{: let top = 5 }"
        + later("{: for y in [1, 2] }{= y }{: break }{: end }{= top }{= x ?? 0 }")
    )
    assert render(source, top="d") == "21957 42057 d150"


@pytest.mark.functionality("Later")
def test_many_later_sections(render):
    source = "{: let n = 0 }{: for x in xs }" + later("{= n - x } ") + "{: set n = n + 1 }{: end }"
    assert render(source, xs=list(range(3000))) == "".join(f"{n} " for n in range(3000, 0, -1))


@pytest.mark.error("Errors")
def test_misplaced_jumps(fault):
    assert fault("{: if 0 }{: skip }{: end }") == "t.txt:1:10: syntax"
    assert fault("{: for x in [] }{: between }{: break }{: end }") == "t.txt:1:29: syntax"
    assert fault("{: for x in [] }" + later("{: break }") + "{: end }") == "t.txt:1:27: syntax"


@pytest.mark.error("Later")
def test_errors_come_in_the_order_of_rendering(fault):
    assert fault(later(later("{= [] }")) + later("{= nope }")) == "t.txt:1:54: missing"
