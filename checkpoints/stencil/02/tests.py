# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.

import pytest


def later(body):
    return "{: later }" + body + "{: end }"


def optional(body):
    return "{: optional }" + body + "{: end }"


def loop(items, body, between=","):
    return "{: for x in " + items + " }" + body + "{: between }" + between + "{: end }"


@pytest.mark.core("Statement lines")
def test_statement_lines_vanish(render):
    assert render("a;; \t{: let x = 1 } {# c #} ;;;;b{= x };;  {# last #}") == "a\n\nb1\n"


@pytest.mark.core("Statement lines")
def test_crlf(render):
    assert render("{: if 1 }\r;;  a\r;;{: end }\r;;b\r;;") == "a\r\nb\r\n"


@pytest.mark.functionality("Statement lines")
def test_tags_that_span_lines(render):
    assert render(" {: let x =;;1 } {# a;;b #};;c {# d;;#};;") == "c \n"


@pytest.mark.regression("Tags", spec=1)
def test_other_lines_keep_their_text(render):
    assert (
        render(' {: if 1 }a{: end } ;; {: if 1 }{= "" }{: end }{# c #};;  ;;{# c #}\x0c;;')
        == " a \n \n  \n\x0c\n"
    )


@pytest.mark.core("Indented sections")
def test_example(render):
    source = (
        "hosts:;;  {: for h in hosts };;    {: if h.up };;      - {= h.name };;    {: end };;  {: end };;  z"
    )
    hosts = [{"name": "a", "up": True}, {"up": False}, {"name": "b", "up": True}]
    assert render(source, hosts=hosts) == "hosts:\n  - a\n  - b\n  z"


@pytest.mark.functionality("Indented sections")
def test_each_section_has_its_own_margin(render):
    source = "{: for n in [1, 2] };;    a;;      b;;  c;;{: between };;\t-;;\t\t+;;{: end };;"
    assert render(source) == "a\n  b\nc\n-\n\t+\na\n  b\nc\n"


@pytest.mark.functionality("Indented sections")
def test_blank_lines_do_not_set_the_margin(render):
    assert render("{: if 1 };;   ;;  a;;   ;;{: end }") == "   \na\n \n"


@pytest.mark.functionality("Indented sections")
def test_comment_sets_the_margin(render):
    assert render("{: if 1 };; {# c #};;   a;;{: end }") == "  a\n"


@pytest.mark.functionality("Indented sections")
def test_margin_is_never_negative(render):
    assert render("{: if 1 };;    {: if 1 };;  a;;      b;;    {: end };;{: end }") == "a\n  b\n"


@pytest.mark.functionality("Indented sections")
def test_two_blocks_on_one_line(render):
    assert render("{: if 1 }{: if 1 };;  a;;     b;;{: end };;  c;;{: end }") == "a\n   b\n  c\n"


@pytest.mark.functionality("Indented sections")
def test_block_closed_on_the_opening_line(render):
    assert render("{: if 1 }{: if 0 }{: end };;  a;;{: end }") == "a\n"


@pytest.mark.functionality("Indented sections")
def test_inline_section_has_no_margin(render):
    assert render("{: if 1 };;  x{: if 1 };;     a;;   b{: end }{: end } c;;  d") == "x\n   a\n b c\n  d"


@pytest.mark.core("Values of several lines")
def test_later_lines_are_indented(render):
    assert render(" \tk: {= v }!;;", v="a\n b\n\n\r\nc\n") == " \tk: a\n \t b\n\n\r\n \tc\n!\n"


@pytest.mark.functionality("Values of several lines")
def test_indentation_comes_from_the_output(render):
    assert render('{= "  " }{= " a\\nb" }{= "\\n  c" }{= "\\nd" }') == "   a\n  b\n    c\n    d"


@pytest.mark.functionality("Values of several lines")
def test_indentation_after_margins(render):
    assert render(" {: if 1 };;     - {= v };; {: end }", v="a\nb") == " - a\n b\n"


@pytest.mark.core("Alone on a line")
def test_alone_example(render):
    assert (
        render("text:;;  {= note } ;;  {= extra };;done", note="a\nb\n", extra=None)
        == "text:\n  a\n  b\ndone"
    )


@pytest.mark.functionality("Alone on a line")
def test_only_empty_text_drops_the_line(render):
    assert (
        render(' {= 0 } ;;{= false }\r;; {= "" }\r;;{= "" }{= "" };;{= "" }{# c #};;  {= null }')
        == " 0 \nfalse\r\n\n\n"
    )


@pytest.mark.functionality("Alone on a line")
def test_alone_inside_a_margin(render):
    assert render('{: for v in ["a\\n", "", "b"] };;  {= v };;   {= v };;{: end }') == "a\n a\nb\n b\n"


@pytest.mark.error("Error places")
def test_places_are_those_of_the_file(fault):
    assert fault("{: if 1 };;    {# c #};;    {= nope };;{: end }") == "t.txt:3:5: missing"
    assert fault("{: end };;  {: let a = 1 }") == "t.txt:1:1: syntax"


@pytest.mark.core("Text that is not needed")
def test_optional(render):
    cases = [
        optional("a{= null }b"),
        optional('a{= " " }b'),
        optional("a{= 0 }{: let y = 1 }"),
        optional("a" + optional("b") + "{= y ?? 2 }"),
        optional("a" + optional("b{= 3 }")),
        "{: let n = 1 }" + optional("a{: set n = 4 }") + "{= n }",
    ]
    assert render("|".join(cases)) == "|a b|a0|a2|ab3|4"


@pytest.mark.core("Text that is not needed")
def test_between_needs_text_on_both_sides(render):
    counted = loop('["", "a", "", "", "b", "c", ""]', "{= x }", "{: set n = n + 1 }<{= n }>")
    cases = [
        loop('["", "a", "", "b", ""]', "{= x }", ", "),
        "{: let n = 0 }" + counted + "{= n }",
        loop('[["a", ""], [""], [], ["", "b", "c"]]', loop("x", "{= x }"), "/"),
        loop("[1, 2, 3]", "{: if x == 3 }{: break }{: end }{= x }"),
        loop("[1, 2, 3]", "{: if x == 2 }{: skip }{: end }."),
        loop('["", ""]', "{= x }", ",{: else }none"),
    ]
    assert render("|".join(cases)) == "a, b|a<4>b<5>c6|a/b,c|1,2|.,.|"


@pytest.mark.functionality("The finished text decides")
def test_dropped_text_counts_as_never_written(render):
    cases = [
        loop('["a", "", "b"]', optional("<{= x }>")),
        optional("h" + loop('["", ""]', "{= x }", '{= "," }')),
        optional("h" + loop("[1, 2]", ".", '{= "," }')),
        optional("h" + loop("[1, 2]", optional("."), '{= "," }')),
        loop("[1, 2, 3]", optional("<{: if x != 2 }{= x }{: end }{: skip }>")),
        loop("[1, 2]", "o" + loop("[1, 2]", "i", "-{: break }")),
    ]
    assert render("|".join(cases)) == "<a>,<b>||h.,.||<1,<3|oi"


@pytest.mark.functionality("The finished text decides")
def test_later_text_counts_in_its_place(render):
    cases = [
        optional("a" + later("{= end }")),
        optional("b" + later("text{= gone }")),
        loop('["", "a", "", "b"]', later("{= x }")),
        loop('["a", "", "b", ""]', "{= x }", later("{: set end = end + 1 }{= end }")),
        later(optional("c" + later("{= end }"))),
    ]
    source = '{: let gone = "x" }' + "|".join(cases) + '{: let end = 1 }{: set gone = "" }'
    assert render(source) == "a1||a,b|a3b|c4"


@pytest.mark.functionality("The finished text decides")
def test_indentation_is_that_of_the_finished_line(render):
    lines = [
        "  k: " + later("{= v }"),
        later('{= "   " }') + "{= v }",
        " " + later('x{= "\\n  " }') + "{= v }",
        " " + optional("x;;     ") + " {= v }",
        " " + later("y") + " {= v }",
        loop('["", v, v]', "{= x }", '{= "\\n  " }'),
        later('{= "\\t" }' + later(" ")) + later("{= v }"),
    ]
    assert render(";;".join(lines), v="a\nb") == (
        "  k: a\n  b\n   a\n   b\n x\n   a\n   b\n  a\n  b\n y a\n b\na\nb\n  a\n  b\n\t a\n\t b"
    )


@pytest.mark.core("Alone on a line")
def test_blocks_alone(render):
    lines = [
        "  {: if 0 }no{: end } ",
        "  {: if 0 }no{: else }yes{: end } ",
        ' {: for x in ["a\\n", "b\\n"] }{= x }{: end } \r',
        " " + optional("k: {= null }") + "\r",
        " {: if 1 } {= null }{: end }",
        " {: if 1 }{: if 0 }no{: end }{: let y =;;1 }{# c #}{: end }",
        " " + later("{= gone }"),
        " " + later('{= "c\\nd\\n" }'),
        " {: if 0 }no{: end }",
    ]
    source = '{: let gone = "x" };;{: set gone = null };;' + ";;".join(lines)
    assert render(source) == "  yes \n a\nb\n  \n c\n d\n"


@pytest.mark.functionality("Alone on a line")
def test_blocks_that_are_not_alone(render):
    lines = [
        " {: if 0 }a{: end }{: if 0 }b{: end }",
        "  {: if 0 }a{: end }{: let y = 1 }",
        "   {: if 0 }a;;{: end }{= null }",
        "{: if 1 }a;;    {: end }{: if 0 }b{: end }",
        "{: if 0 }a{: end }\r ",
        " {: if 1 } {: end }",
    ]
    assert render(";;".join(lines)) == " \n  \n   \na\n    \n\r \n"


@pytest.mark.functionality("Alone on a line")
def test_jumps_out_of_a_line(render):
    source = (
        "{: for n in [1, 2, 3, 4] };;"
        "    {: if n == 1 }{= null }{: skip }{: end };;"
        "      {: if n == 2 }two{: skip }{: end };;"
        "    {= n };;"
        "     {: if n == 3 }{= null }{: break }{: end };;"
        "{: between };;  --;;{: end };;end"
    )
    assert render(source) == "  two--\n3\nend"


@pytest.mark.functionality("The finished text decides")
def test_configuration_file(render):
    source = """\
{: for s in services }
  {: optional }
    service:
      {: later }
          {: if n }share: {= s.ports | length }/{= n }{: end }
      {: end }
      {: optional }
        ports:
          {: for p in s.ports }
            {: optional }- {= p }{: end }
          {: between }
            # or
          {: end }
      {: end }
  {: end }
{: between }
  ---
{: end }
{: let n = total }
"""
    services = [{"ports": [None]}, {"ports": [1, None, "2\n3"]}, {"ports": []}]
    ports = "  ports:\n    - 1\n    # or\n    - 2\n    3\n"
    assert render(source, services=services, total=0) == "service:\n" + ports
    assert render(source, services=services, total=4) == (
        f"service:\n  share: 1/4\n---\nservice:\n  share: 3/4\n{ports}---\nservice:\n  share: 0/4\n"
    )


@pytest.mark.error("Text that is not needed")
def test_errors_in_dropped_text(fault):
    assert fault(loop('["", ""]', "{= x }", ";; {= 1 / 0 }")) == "t.txt:2:2: value"
    assert fault("{: optional }{: else }{: end }") == "t.txt:1:14: syntax"
