# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.

import pytest

# `t()` is a draft of what `n` is when its section is rendered; `c()` also adds 1 to `n` first.
DRAFTS = (
    "{: let n = 0 }{: def t() }{: later }{= n }{: end }{: end }"
    "{: def c() }{: later }{: set n = n + 1 }{= n }{: end }{: end }"
)
COUNTDOWN = "{: def f(n) }{: if n > 1 }{: for i in [1] }{= f(n - 1) | trim }{: end }{: end }.{: end }"


def later(body):
    return "{: later }" + body + "{: end }"


@pytest.mark.core("Macros")
def test_example(render):
    source = (
        '{: def item(name, mark = "-") };;  {= mark } {= name };;'
        '{: end };;{= item("tea") };;{= item("milk", mark = "*") };;'
    )
    assert render(source) == "- tea\n* milk\n"


@pytest.mark.core("Macros")
def test_scope_of_the_definition(render):
    source = "{: let x = 1 }{: def f(a = x, b) }{= a }{= b }{= x }{= y ?? 0 }{: end }{: set x = 2 }"
    assert render(source + "{: for y in [7] }{: let x = 3 }{= f(b = x == 3) }{: end }") == "1true20"


@pytest.mark.functionality("Macros")
def test_each_pass_has_its_own_scope(render):
    source = (
        "{: let fs = [] }{: for n in [1, 5] }{: def f() }"
        "{: set n = n + 1 }{= n }{: end }{: set fs = fs + [f] }{: end }"
    )
    assert render(source + "{= fs[0]() }{= fs[1]() }{= fs[0]() }") == "263"


@pytest.mark.functionality("Macros")
def test_arguments_from_the_left_and_macros_as_values(render):
    source = (
        "{: let n = 0 }{: def tick() }{: set n = n + 1 }{= n }"
        "{: end }{: def g(a, b, c, h) }{= a + b + c + h() }{: end }"
    )
    assert render(source + "{= g(tick(), c = tick(), b = tick(), h = tick) }{= not g }") == "1324false"


@pytest.mark.regression("Values of several lines", spec=2)
def test_recursion_indents(render):
    source = (
        "{: def tree(t) };;  {= t.n };;  {: for k in t.kids ?? [] };;    {# kid #};;      "
        "{= tree(k) };;  {: end };;{: end };;"
    )
    tree = {"n": "a", "kids": [{"n": "b", "kids": [{"n": "c\nd"}]}, {"n": "e"}]}
    assert render(source + " {= tree(t) };;", t=tree) == " a\n   b\n     c\n     d\n   e\n"


@pytest.mark.core("Capturing")
def test_capture(render):
    source = (
        "  x{: capture c }{: let y = 1 }{= v }{: end }{= c | length }"
        "{= y ?? 0 };;{: capture d };;   p;;{: end };;{= d + d }"
    )
    assert render(source, v="a\nb") == "  x30\np\np\n"


@pytest.mark.core("Including")
def test_sees_data_and_arguments_only(render):
    files = {"p.txt": "{: set a = a + 1 }{= a }{= d }{= x ?? 0 };;second;;"}
    assert (
        render('{: let x = 1 }{: let d = 2 };;  {= include("p.txt", a = x) };;', files, d="D", include=1)
        == "  2D0\n  second\n"
    )


@pytest.mark.functionality("Including")
def test_paths_follow_the_file_they_are_written_in(render):
    library = '{: def f(g) }{= include("p.txt") }{= g() }{: end }'
    files = {"lib/m.txt": library, "lib/p.txt": "L", "site/p.txt": "S"}
    source = '{: use "../lib/m.txt" as m }{: def g() }{= include("p.txt") }{: end }{= m.f(g) }'
    assert render(source, files, name="site/t.txt") == "LS"


@pytest.mark.functionality("Including")
def test_unneeded_files_are_not_read(render):
    assert render('{: if 0 }{= include("bad.txt") }{: use "none" as n }{: end }ok', {"bad.txt": "{="}) == "ok"


@pytest.mark.functionality("Including")
def test_argument_names_are_free(render):
    assert render('{= include("p.txt", path = 1, self = 2) }', {"p.txt": "{= path }{= self }"}) == "12"


@pytest.mark.core("Libraries")
def test_map_of_top_level_names(render):
    counter = "{: let n = 0 }{: def up() }{: set n = n + 1 }{= n }{: end }"
    files = {"l.txt": "junk{: if 1 }{: let h = 1 }{: end }" + counter}
    source = '{: use "l.txt" as a }{: use "l.txt" as b }{= a.up() }{= a.up() }{= b.up() }{= a.n }'
    assert render(source + "{: for k, v in a } {= k }{: end }", files, d=1) == "1210 n up"


@pytest.mark.functionality("Depth")
def test_two_hundred_deep(render):
    assert render(COUNTDOWN + "{= f(200) }{= f(200) }") == "." * 400


@pytest.mark.error("Depth")
def test_too_deep(fault):
    assert fault(COUNTDOWN + "{= f(201) }") == "t.txt:1:44: depth"
    assert fault('a{= include("l.txt") }', {"l.txt": '{: use "t.txt" as t }'}) == "t.txt:1:2: depth"


@pytest.mark.error("Errors")
def test_faults_in_other_files(fault):
    assert (
        fault('{= include("./../b.txt") ?? 1 }', {"b.txt": ";; {= nope }"}, name="pages/a.txt")
        == "b.txt:2:2: missing"
    )
    assert fault('{: use "d/b.txt" as b }', {"d/b.txt": "{: if 1 }"}) == "d/b.txt:1:1: syntax"
    assert fault('a{= include("none") ?? 1 }') == "t.txt:1:2: file"


@pytest.mark.error("Errors")
def test_fallback_stops_at_the_call(render, fault):
    assert fault("{: def f(a) }{= nope }{: end }{= f(1) ?? 2 }") == "t.txt:1:14: missing"
    assert render("{: def f(a) }{: end }{= f(nope) ?? 2 }{= g() ?? 3 }") == "23"


@pytest.mark.error("Errors")
def test_bad_calls(fault):
    for call in ("f()", "f(1, 2)", "f(1, a = 1)", "f(1, b = 1)", "1()", "f", "include()", "include(1)"):
        assert fault("{: def f(a) }{: end };;{= " + call + " }") == "t.txt:2:1: type"


@pytest.mark.error("Errors")
def test_bad_syntax(fault):
    for source in ("{: def f(a, a) }{: end }", "{= f(a = 1, 2) }", "{= f(a = 1, a = 2) }", '{: use "l" l }'):
        assert fault(source) == "t.txt:1:1: syntax"


@pytest.mark.core("Drafts")
def test_draft_example(render):
    source = DRAFTS + "{: set n = 1 }{: let a = t() }{: let b = t() }{= a } {= b } {= b | length }"
    assert render(source + "{: set n = 20 }") == "20 1 1"


@pytest.mark.functionality("Drafts")
def test_what_leaves_a_draft_waiting(render):
    uses = [
        "{= t() ?? 0 }",
        '{= "<" + t() + (t() + ">") }',
        '{= [t(), 1, [t()][0]] | join("-") }',
        "{= same(same(x = t())) }",
        '{= include("p.txt", x = t()) }',
        "{: let d = t() }{: if [d] }{= [d] + [d] | length }{: end }{= d }",
        "{: for x in [t(), t()] }{= x }{: between },{: end }",
        "{: optional }({= t() }){: end }",
        "{: capture k }{= t() }{: end }{= k }",
        '{: use "l.txt" as l }{= l.d }{= l.up() }',
    ]
    files = {
        "p.txt": "{= x }",
        "l.txt": "{: capture d }"
        + later("{= m }")
        + "{: end }{: let m = 1 }{: def up() }{: set m = 2 }{: end }",
    }
    source = DRAFTS + "{: def same(x) }{= x }{: end }" + " ".join(uses) + "{: set n = 7 }"
    assert render(source, files) == "7 <77> 7-1-7 7 7 27 7,7 (7) 7 2"


@pytest.mark.functionality("Drafts")
def test_what_finishes_a_draft(render):
    uses = {
        '{= d == "1" }': "true",
        '{= [[d]] != [["1"]] }': "false",
        '{= "1" in [d] }': "true",
        '{= d in "212" }': "true",
        "{= d in m }": "true",
        "{= m[d] }": "M",
        "{= d[-1] }": "1",
        '{= d < "2" }': "true",
        "{= not d }": "false",
        "{= 1 and d }": "true",
        "{= d or 0 }": "true",
        "{: if d }y{: end }": "y",
        "{: for x in [d] where x }y{: end }": "y",
        '{= "a" + d | upper }': "A1",
        "{= d | trim }": "1",
        '{= "a1b" | split(d) | length }': "2",
        '{= "a1b" | replace(d, "-") }': "a-b",
        '{= ["2", d, "0"] | sort | join("") }': "012",
        "{= include(d) }": "F",
        "{: use d as u }{= u.k }": "3",
    }
    source = "".join("{: set n = 1 }{: let d = t() }" + use + "{: set n = 9 }/{= d } " for use in uses)
    assert render(DRAFTS + source, {"1": "F{: let k = 3 }"}, m={"1": "M"}) == "".join(
        f"{text}/1 " for text in uses.values()
    )


@pytest.mark.functionality("Drafts")
def test_sections_are_rendered_once_and_in_order(render):
    source = (
        DRAFTS + "{: let a = c() }{: let unused = c() }{: let b = c() }{: let d = c() }{: let e = c() }"
        "{= d + b + d | trim } {= e > a } {= a }{= b }{= d }{= e } "
        '{: def now() }{= n }{: end }{= c() == now() } {: use "l.txt" as l }{= t() }{= l.k }'
    )
    assert render(source, {"l.txt": "{: let k = 0 }" + later("{: set k = 1 }")}) == "212 false 4123 false 60"


@pytest.mark.functionality("Drafts")
def test_finishing_follows_new_places_only(render):
    inner = "{: set kept = c() }[{= old }{= c() }]" + later("{= c() }")
    source = (
        DRAFTS + "{: let kept = 0 }{: let old = c() }{: capture d }" + later(inner) + "{= c() }{: end }"
        "{= d | trim } {= n } {= kept }"
    )
    assert render(source) == "[13]42 4 5"


@pytest.mark.regression("The finished text decides", spec=2)
def test_whitespace_rules_apply_to_drafts(render):
    source = """\
{: let s = "x" }
{: def late(x) }{: later }{= x ?? s }{: end }{: end }
{: def box(x) }
  box:
    {= x }
{: end }
{: capture unused }text{: end }
  {= late(null) }
  {= box(late("a\\nb")) }
 - {= late("  c") + late("\\nd") }
{= late("   ") }{= late("e\\nf") }
{: optional }gone {= late(null) + late(null) }{: end }
{: optional }{= box(late(null)) }{: end }
{: for x in [null, 1, null, 2] }{= late(x) }{: between },{: end }
{= box(late("a\\nb")) | length } {= not late("") }
{: set s = "" }
"""
    assert render(source) == "  box:\n    a\n    b\n -   c\n d\n   e\n   f\nbox:\n1,2\n13 true\n"


@pytest.mark.regression("Text that is not needed", spec=2)
def test_captured_values_are_not_in_the_block(render):
    source = (
        "{: let k = 0 }{: optional }a{: capture c }{= 1 }{: end }{: set k = c }{: end }{= k }|"
        "{: def f() }{: optional }b{: end }{: end }{: optional }c{= f() }{: end }|"
        "{: for x in [1, 2] }{: capture c }x{: end }{: between },{: end }|"
    )
    assert render(source) == "1|||"


@pytest.mark.functionality("Capturing")
def test_leaving_a_capture(render):
    body = (
        later("{= c }") + "{: capture c }{= x }" + later("L") + "{: if x == 1 }{: skip }{: end }!{: break }"
    )
    assert render("{: for x in [1, 2, 3] }" + body + "?{: end }never{: between },{: end }") == "1L,2L!"


@pytest.mark.functionality("Depth")
def test_later_keeps_its_depth(render, fault):
    chain = "{: def g(n) }" + later("{: if n > 1 }{= g(n - 1) }{: end }.") + "{: end }"
    look = "{: def look(n, d) }{: if n > 1 }{= look(n - 1, d) }{: else }{= d | length }{: end }{: end }"
    assert render(chain + look + "{= g(200) }{= look(200, g(200)) }{= look(200, []) }") == "." * 200 + "2000"
    assert fault(chain + "{= g(201) }") == "t.txt:1:37: depth"


@pytest.mark.error("Drafts")
def test_a_draft_cannot_need_itself(fault):
    start = "{: def same(x) }{= x }{: end }{: capture d }{: later }{: let e = same(d) };;"
    for tag in ("{= e }", "{: if e }{: end }"):
        assert fault(start + tag + "{: end }{: end }") == "t.txt:2:1: value"


@pytest.mark.error("Errors")
def test_errors_around_later_and_jumps(fault):
    draft = "{: capture d }" + later("{= nope }") + "{: end }"
    assert fault(draft + "{= d | length ?? 0 }{: let nope = 1 }") == "t.txt:1:25: missing"
    assert fault('{: use "l.txt" as l }', {"l.txt": draft}) == "l.txt:1:25: missing"
    assert fault("{: for x in [] }{: def f() }{: skip }{: end }{: end }") == "t.txt:1:29: syntax"
