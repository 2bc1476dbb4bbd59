# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.

import pytest

EXTENDS = '{: extends "b.txt" }'


def later(body):
    return "{: later }" + body + "{: end }"


def slot(heading, body=""):
    return "{: slot " + heading + " }" + body + "{: end }"


@pytest.mark.core("Slots")
def test_slot_on_its_own(render):
    assert render("a" + slot("s with x = 1, y = 2", "{= x + y }") + "b") == "a3b"


@pytest.mark.core("Extending")
def test_example(render):
    base = (
        "<h1>"
        + slot("title", "Shop")
        + "</h1>;;{: for p in products };;  "
        + slot("row with item = p", ";;    * {= item };;  ")
    )
    page = (
        EXTENDS
        + ";;"
        + slot("title", "Tea - {= parent() }")
        + ";;"
        + slot("row", ";;  + {= item | upper };;")
    )
    assert (
        render(page, {"b.txt": base + ";;{: end };;"}, products=["a", "b"])
        == "<h1>Tea - Shop</h1>\n+ A\n+ B\n"
    )


@pytest.mark.functionality("Slots")
def test_versions_do_not_see_local_names(render):
    assert render("{: let x = 1 }{: for x in [2] }" + slot("s", "{= x }{= loop ?? 0 }") + "{: end }") == "10"


@pytest.mark.functionality("Slots")
def test_version_in_a_part_that_is_never_rendered(render):
    page = "{# c #}text" + EXTENDS + "{: if 0 }" + slot("a", "A") + "{: end }" + slot("b with z = nope", "B")
    assert render(page, {"b.txt": slot("a") + slot("b")}) == "AB"


@pytest.mark.core("Extending")
def test_names_are_copied_to_the_layout(render):
    page = '{: extends where + ".txt" }{: let where = "b" }{: let n = 1 }' + slot(
        "s", "{= n }{= own ?? 0 }{: set n = 7 }"
    )
    base = "{= n }{: set n = 2 }{: let own = 3 }" + slot("s") + "{= n }"
    assert render(page, {"b.txt": base}) == "1102"


@pytest.mark.functionality("Extending")
def test_slots_do_not_run_in_the_first_step(render):
    page = EXTENDS + "{: let n = 0 }" + slot("s", "{: set n = n + 1 }{= n }")
    assert render(page, {"b.txt": "{: for i in [1, 2] }" + slot("s") + "{: end }{= n }"}) == "120"


@pytest.mark.core("The next version")
def test_three_files(render):
    files = {
        "b.txt": '{: extends "d/c.txt" }' + slot("s", "b{= parent() }"),
        "d/c.txt": slot("s", 'c{= parent() ?? "." }') + slot("t", "C"),
    }
    assert render(EXTENDS + slot("s", "a{= parent() }") + slot("t", "A{= parent() }"), files) == "abc.AC"


@pytest.mark.functionality("The next version")
def test_parent_gets_the_original_values(render):
    page = EXTENDS + slot("s", "{: set x = 9 }{= parent() }{= parent() }{= x }")
    assert render(page, {"b.txt": slot("s with x = 1", "{: set x = x + 1 }{= x }")}) == "229"


@pytest.mark.functionality("Slots")
def test_nested_slots(render):
    files = {
        "b.txt": '{: extends "c.txt" }' + slot("body", "[" + slot("side with w = 5", "b") + "]"),
        "c.txt": slot("body", slot("old", "o")),
    }
    assert render(EXTENDS + slot("side", "a{= w }") + slot("old", "unused"), files) == "[a5]"


@pytest.mark.functionality("The next version")
def test_parent_places_overridden_inner_slots(render):
    page = EXTENDS + slot("outer", "{= parent() | upper }") + slot("inner", "new")
    assert render(page, {"b.txt": slot("outer", "<" + slot("inner", "old") + ">")}) == "<NEW>"


@pytest.mark.functionality("The next version")
def test_inner_slot_does_not_inherit_parent(render):
    page = EXTENDS + slot("outer", slot("fresh", '{= parent() ?? "none" }'))
    assert render(page, {"b.txt": slot("outer", "o")}) == "none"


@pytest.mark.regression("Values of several lines", spec=2)
def test_slots_write_into_the_current_output(render):
    page = EXTENDS + slot("s", "{= v };;c")
    assert render(page, {"b.txt": "  - " + slot("s")}, v="a\nb") == "  - a\n  b\nc"


@pytest.mark.regression("Including", spec=3)
def test_paths_in_versions(render):
    files = {"d/b.txt": slot("s", '{= include("p.txt") }'), "p.txt": "top", "d/p.txt": "deep"}
    assert (
        render('{: extends "d/b.txt" }' + slot("s", '{= include("p.txt") }{= parent() }'), files) == "topdeep"
    )


@pytest.mark.functionality("Other files")
def test_included_file_has_its_own_chain(render):
    files = {"b.txt": "<" + slot("s", "b") + ">", "card.txt": EXTENDS + slot("s", "{= x }{= parent() }")}
    assert (
        render(EXTENDS + slot("s", '{= include("card.txt", x = 1) }{= include("b.txt") }'), files)
        == "<<1b><b>>"
    )


@pytest.mark.functionality("Other files")
def test_use_of_a_page(render):
    files = {
        "b.txt": "{: let z = 1 }" + slot("s"),
        "l.txt": EXTENDS + "{: let n = 1 }" + slot("s", "{: set n = 2 }"),
    }
    assert render('{: use "l.txt" as l }{= l.n }{= l | length }', files) == "21"


@pytest.mark.error("Errors")
def test_misplaced(fault):
    assert fault("{= 1 }" + EXTENDS) == "t.txt:1:7: syntax"
    assert fault(slot("s", slot("s"))) == "t.txt:1:12: syntax"
    assert fault("{: def f() }{: if 1 }" + slot("s") + "{: end }{: end }") == "t.txt:1:22: syntax"
    assert fault("{: capture c }" + slot("s") + "{: end }") == "t.txt:1:15: syntax"
    assert fault(slot("s with a = 1, a = 2")) == "t.txt:1:1: syntax"


@pytest.mark.error("Errors")
def test_unknown_slot(fault):
    assert fault(EXTENDS + ";;" + slot("typo"), {"b.txt": "{= 1 / 0 }" + slot("s")}) == "t.txt:2:1: missing"


@pytest.mark.error("Errors")
def test_bad_layouts(fault):
    assert fault('{: extends "none" }') == "t.txt:1:1: file"
    assert fault('{: extends "t.txt" }') == "t.txt:1:1: depth"
    assert fault(EXTENDS + slot("s", ";;{= parent(1) }"), {"b.txt": slot("s")}) == "t.txt:2:1: type"


@pytest.mark.regression("Drafts", spec=3)
def test_later_across_a_chain(render):
    page = (
        EXTENDS
        + "{: let n = 1 }"
        + later("{: set n = n * 10 }")
        + slot("head", later("{= n }{= w }{= parent() }") + "{= parent() }")
        + slot("body", "{: set n = n + 1 }")
    )
    base = slot("head with w = n", "<" + later("{= n }") + ">") + slot("body") + "{: set n = 7 }."
    assert render(page, {"b.txt": base}) == "201<7><7>."


@pytest.mark.regression("Drafts", spec=3)
def test_drafts_pass_through_a_chain(render):
    page = (
        "{: extends path }{: capture path }" + later("{= name }") + '{: end }{: let name = "b.txt" }'
        "{: let n = 1 }{: capture d }" + later("{= n }") + "{: end }" + slot("s", "{= w }{: set n = 2 }")
    )
    files = {"b.txt": "{= d }" + slot("s with w = d + d"), "p.txt": page}
    assert render('{= include("p.txt") }', files) == "222"


@pytest.mark.regression("Text that is not needed", spec=2)
def test_versions_count_as_text_in_their_place(render):
    base = (
        "{: for x in [1, null, 2] }{: optional }<" + slot("a with x = x") + ">{: end }{: between },{: end };;"
        "{: optional }<" + slot("b", "{= 1 }") + ">{: end };;"
        "  " + slot("c", "default") + ";;"
        "  " + slot("d", "default") + " ;;"
        "  " + slot("e") + ";;."
    )
    page = (
        EXTENDS
        + slot("a", later("{= x }"))
        + slot("b", "text")
        + slot("c")
        + slot("d", "D;;")
        + slot("e", "E")
    )
    assert render(page, {"b.txt": base}) == "<1>,<2>\n  D\nE."


@pytest.mark.regression("Alone on a line", spec=2)
def test_a_version_does_not_bring_its_line(render):
    page = EXTENDS + ";;    " + slot("s", "a{= parent() }") + "  ;;"
    assert render(page, {"b.txt": " " + slot("s", "b") + ";;."}) == " ab\n."


@pytest.mark.error("Errors")
def test_slots_with_later_and_jumps(fault):
    assert fault(later(slot("s"))) == "t.txt:1:11: syntax"
    assert fault("{: for x in [] }" + slot("s", "{: break }") + "{: end }") == "t.txt:1:28: syntax"
