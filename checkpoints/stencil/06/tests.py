# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import json

import pytest


@pytest.fixture
def mapped(render, tmp_path):
    """The output and its map, with the origins of a line in one string."""

    def output_and_map(*args, **data):
        out = render(*args, options=["--map", "map.json"], **data)
        return out, [" ".join(entry) for entry in json.loads((tmp_path / "map.json").read_text())]

    return output_and_map


def later(body):
    return "{: later }" + body + "{: end }"


def report(first, *places):
    return f"error: {first}\n" + "".join(f"  from {place}\n" for place in places)


@pytest.mark.core("Traces")
def test_through_layouts_and_macros(attempt):
    files = {"b.txt": ";;{: if 1 }{: slot s }{= f() }{: end }{: end }"}
    source = (
        '{: extends "b.txt" };;{: def f() }{= nope }{: end };;'
        "{: slot s }{: capture c }{: let x = parent() }{: end }{: end }"
    )
    assert attempt(source, files).err == report(
        "t.txt:2:13: missing", "b.txt:2:21", "t.txt:3:26", "b.txt:2:10", "t.txt:1:1"
    )


@pytest.mark.core("Traces")
def test_other_files_and_conditions(attempt):
    files = {"l.txt": '{: if 0 }{: elif include("bad.txt") }{: end }', "bad.txt": "{="}
    assert attempt('{: use "l.txt" as l }', files).err == report(
        "bad.txt:1:1: syntax", "l.txt:1:10", "t.txt:1:1"
    )


@pytest.mark.functionality("Traces")
def test_failed_start_is_not_listed_again(attempt):
    source = "{: def f(a) }{: end };;{: def g() }{= f(f(1), 2) }{: end };;{: for x in [1] where g() }{: end }"
    assert attempt(source).err == report("t.txt:2:13: type", "t.txt:3:1")


@pytest.mark.functionality("Traces")
def test_long_traces(attempt):
    source = "{: def f(n) };;{= 1 / n }{= f(n - 1) };;{: end };;{= f(n) }"
    assert attempt(source, n=9).err == report("t.txt:2:1: value", *["t.txt:2:11"] * 9, "t.txt:4:1")
    lines = attempt(source, n=999).err.splitlines()
    inner = ["  from t.txt:2:11"]
    assert lines == ["error: t.txt:2:11: depth", *inner * 5, "  ... 190 more", *inner * 4, "  from t.txt:4:1"]


@pytest.mark.core("Recovering")
def test_output_is_taken_back(render):
    source = (
        'a{: try }b{= include("p.txt") }{: catch e }'
        '{= [e.kind, e.file, e.line, e.column + 0] | join(" ") }{: end }'
    )
    assert (
        render(source + "{: try }c{: catch e }x{: end }{: try }d{= [] }{: end }", {"p.txt": ";;  {= 1 / 0 }"})
        == "avalue p.txt 2 3c"
    )


@pytest.mark.core("Recovering")
def test_sets_are_undone_everywhere(render):
    files = {"l.txt": "{: let n = 0 }{: def up() }{: set n = n + 1 }{= n }{: end }"}
    source = (
        '{: use "l.txt" as l }{: let x = 1 }{= l.up() }{: try }'
        "{: set x = 2 }{: set x = 3 }{= l.up() }{= nope }"
    )
    assert render(source + "{: catch e }{= x }{: end }{= l.up() }", files) == "112"


@pytest.mark.functionality("Recovering")
def test_nested_success_is_undone_later(render):
    inner = "{: try }{: set x = x + 1 }{: end }{: try }{= nope }{: catch e }{: set x = x + 10 }{: end }"
    source = "{: let x = 0 }{: try }" + inner + "{: end }{= x } {: try }" + inner + "{= nope }{: end }{= x }"
    assert render(source) == "11 11"


@pytest.mark.functionality("Recovering")
def test_depth_is_restored(render):
    source = "{: def f(n, d) }{: if n }{= f(n - 1, d) }{: else }{= 1 / d }{: end }{: end }"
    assert render(source + "{: try }{= f(150, 0) }{: end }{= f(199, 1) }") == "1"


@pytest.mark.regression("Values of several lines", spec=2)
def test_indentation_inside_and_after_try(render):
    assert (
        render("  -{: try }{= v }{: end }{: try }x;;      y{= nope }{: end }{= v }", v="a\nb")
        == "  -a\n  ba\n  b"
    )


@pytest.mark.regression("Indented sections", spec=2)
def test_try_has_margins(render):
    assert (
        render("{: try };;  {= nope };;{: catch e };;    {: let y = 1 };;    a;;{: end };;{= y ?? e ?? 0 }")
        == "a\n0"
    )


@pytest.mark.error("Recovering")
def test_other_errors_go_on(attempt, fault):
    assert fault('{: try }{= include("none") }{: end }') == "t.txt:1:9: file"
    assert attempt("{: try }{= nope }{: catch e }{= e }{: end }").err == report("t.txt:1:30: type")


@pytest.mark.core("Line map")
def test_example(mapped):
    assert mapped("{: def row(x) };;  <{= x }>;;{: end };;a {= row(1) }{= 2 }") == (
        "a <1>\n2",
        ["t.txt:4 t.txt:2", "t.txt:4"],
    )


@pytest.mark.functionality("Line map")
def test_first_tag_to_write_gives_the_origin(mapped):
    source = (
        '{: let s = "x" };;{: capture c }{=;;s }{: end }{# c #};;{= s + (c | upper | raw) }{#;;#};;{= s };;'
    )
    assert mapped(source) == ("\nxX\nx\n", ["t.txt:3", "t.txt:4 t.txt:2 t.txt:5", "t.txt:6"])


@pytest.mark.functionality("Line map")
def test_inserted_indentation_has_no_origin(mapped):
    source = '{: capture c };;{# c #};;  {= include("d/p.txt") };;{: end };;{= c };;'
    assert mapped(source, {"d/p.txt": "a;;b\rc;;"}) == ("  a\n  b\rc\n", ["t.txt:3 d/p.txt:1", "d/p.txt:2"])


@pytest.mark.functionality("Line map")
def test_map_follows_the_escaped_output(mapped):
    out, lines = mapped("<script>{= v }{#;;#}{= v };;</script>{= v }", name="t.html", v="\n")
    assert (out, lines) == ("<script>\\u000A\\u000A\n</script>\n", ["t.html:1 t.html:2", "t.html:3"])


@pytest.mark.functionality("Line map")
def test_layouts_and_empty_output(mapped):
    source = '{: extends "b.txt" };;{: slot s }a{: end }'
    assert mapped(source, {"b.txt": "<{: slot s }{: end }>;;;;"})[1] == ["b.txt:1 t.txt:2", "b.txt:2"]
    assert mapped("{: try }a{= nope }{: end }") == ("", [])


@pytest.mark.error("Errors")
def test_map_and_errors(tmp_path, fault):
    assert fault("a{= nope }", {"map.json": "old"}, options=["--map", "map.json"]) == "t.txt:1:2: missing"
    assert (tmp_path / "map.json").read_text() == "old"
    assert fault("a", options=["--map", "no/folder/map.json"])


@pytest.mark.error("Errors")
def test_bad_catch(fault):
    assert fault("{: try }{: catch }{: end }") == "t.txt:1:9: syntax"
    assert fault("{: try }{: catch e }{: catch f }{: end }") == "t.txt:1:21: syntax"


@pytest.mark.functionality("Traces")
def test_who_waits_for_a_later_section(attempt):
    macros = "{: def f() }" + later("{= nope }") + "{: end };;{: def g(d) }{: if d }{: end }{: end };;"
    assert attempt(macros + "{: try }{= f() }{: end }").err == report("t.txt:1:23: missing")
    assert attempt(macros + "{= g(f()) }").err == report("t.txt:1:23: missing", "t.txt:2:14", "t.txt:3:1")


@pytest.mark.functionality("Recovering")
def test_later_sections_of_a_failed_attempt_are_forgotten(render):
    source = (
        "{: let n = 0 }{: def f() }" + later("{: set n = n + 1 }") + "{: end }"
        "{: try }{: let unused = f() }" + later("{= [] }") + "{= nope }{: end }"
        "{: try }{= f() }{: end }" + later("{: try }{= f() }{= nope }{: end }" + later("{= n }"))
    )
    assert render(source) == "1"


@pytest.mark.functionality("Recovering")
def test_finishing_a_draft_is_undone(render):
    source = (
        "{: let n = 1 }{: capture d }" + later("{: set n = n + 1 }{= n }" + later("+{= n }")) + "{: end }"
        "{: capture e }" + later("{: set n = n * 10 }{= n }") + "{: end }{: let both = e + d }"
        "{: try }{= both | length }{= d | trim }{= nope }{: end }{= n } {= d } {= both }{: set n = 4 }"
    )
    assert render(source) == "1 5+50 505+50"


@pytest.mark.functionality("Recovering")
def test_a_failed_section_waits_again(render):
    source = (
        "{: let n = 0 }{: capture d }" + later("<{= 6 / n }>") + "{: end }{= d }"
        "{: try }{= d | length }{: catch e }{= e.kind }{: set n = 3 }{: end }{= d | length }{: set n = 1 }"
    )
    assert render(source) == "<2>value3"


@pytest.mark.regression("The finished text decides", spec=2)
def test_taken_back_text_does_not_count(render):
    source = (
        "{: optional }a{: try }{= 1 }{= nope }{: catch e }b{: end }{: end };;"
        "  {: try }c{= nope }{: end };;"
        "{: let n = 0 };;"
        "{: for x in [1, 0, 2, 3, 6] }{: try }{: set n = n + 1 }{= 6 / x }"
        "{: if x == 3 }{: break }{: end }{: skip }{: end }{: between },{: end } {= n }"
    )
    assert render(source) == "6,3,2 3"


@pytest.mark.functionality("Line map")
def test_origins_in_drafts_and_dropped_text(mapped):
    source = (
        "{: capture d }" + later("{= v }") + "{: end };;"
        "{: optional };;gone;;{: end };;"
        '{: let s = "x" + d };;'
        "{: later };;"
        "  {= s };;"
        "{: end };;"
    )
    assert mapped(source, v="a\nb\n") == ("xa\nb\n", ["t.txt:7 t.txt:1", "t.txt:1"])
