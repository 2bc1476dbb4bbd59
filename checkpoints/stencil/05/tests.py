# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.

import pytest


@pytest.fixture
def page(render):
    return lambda *args, **data: render(*args, name="t.html", **data)


@pytest.mark.core("Escaping")
def test_text(page):
    assert page('<p>&{= v }{= "<" }</p>', v="<é&\"'> /") == "<p>&&lt;é&amp;&quot;&#39;&gt; /&lt;</p>"


@pytest.mark.core("Contexts")
def test_example(page):
    expected = '<a href="/a/b%20%26%20c?q=a%2Fb%20%26%20c" title="a/b &amp; c">'
    assert page('<a href="/{= q }?q={= q }" title="{= q }">', q="a/b & c") == expected


@pytest.mark.core("Escaping")
def test_script(page):
    assert page('<SCRIPT a="b">x<y "{= v }"{= -1 }</Script {= w }>{= w }', v="a </\n😀", w="<") == (
        '<SCRIPT a="b">x<y "a \\u003C\\u002F\\u000A\\uD83D\\uDE00"\\u002D1</Script &#60;>&lt;'
    )


@pytest.mark.core("Escaping")
def test_tag(page):
    assert page("<p a={= v }></{= v }>", v="x_-1 é>") == "<p a=x_-1&#32;&#233;&#62;></x_-1&#32;&#233;&#62;>"


@pytest.mark.functionality("Contexts")
def test_which_values_are_urls(page):
    source = '<a SRC\n= \'{= v }"#{= v }\' data-src="?{= v }" action="{= v }" href x="\'>{= v }">'
    assert page(source, v=":é?/~") == (
        "<a SRC\n= '%3A%C3%A9%3F/~\"#%3A%C3%A9%3F%2F~'"
        ' data-src="?:é?/~" action="%3A%C3%A9%3F/~" href x="\'>:é?/~">'
    )


@pytest.mark.functionality("Contexts")
def test_data_can_spell_names(page):
    assert (
        page('<{= "script" }>{= v }</script><a {= "href" }="{= v }">', v=".&")
        == '<script>\\u002E\\u0026</script><a href=".%26">'
    )


@pytest.mark.functionality("Contexts")
def test_what_is_not_a_tag_or_script(page):
    source = 'a < b "{= v }<!-- {= v }<script-x>{= v }<<b{= v }></script>{= v }'
    assert page(source, v=" =") == 'a < b " =<!--  =<script-x> =<<b&#32;&#61;></script> ='


@pytest.mark.core("Trusted characters")
def test_macro_is_escaped_once_where_it_lands(page):
    source = '{: def f(x) }{= x }&{: end }{: let s = f(f(v)) }{= s }<a href="{= s }"><script>{= s }'
    assert page(source, v="<") == '&lt;&&<a href="%3C&&"><script>\\u003C&&'


@pytest.mark.functionality("Trusted characters")
def test_trust_survives_filters(page):
    source = (
        "{: capture c } <b>{= v }</b>, {: end }{= c | trim | upper }|"
        '{= c | split(",") | join("&") }|{= c[1] + c[4] + c[-3] }'
    )
    assert page(source, v="<i") == "<B>&lt;I</B>,| <b>&lt;i</b>&amp; |<&lt;>"


@pytest.mark.functionality("Trusted characters")
def test_replace_and_sort(page):
    source = (
        '{: capture br }<br>{: end }{= v | replace("\\n", br) }'
        '{= br | replace("b", "&") }{= ["<br>", br, "<br>"] | sort | join("") }'
    )
    assert page(source, v="<\n>") == "&lt;<br>&gt;<&amp;r>&lt;br&gt;<br>&lt;br&gt;"


@pytest.mark.functionality("Trusted characters")
def test_raw_changes_the_context(page):
    assert (
        page('{= v | raw }{= v }">{= ("<" | raw) + "<" }', v='<a src="') == '<a src="%3Ca%20src%3D%22"><&lt;'
    )


@pytest.mark.functionality("Trusted characters")
def test_trust_is_invisible(page):
    source = (
        '{: capture k }<{: end }{= k == "<" }{= m[k] }{= k in m }'
        '{= [k] == ["<"] }{= k + "&" | length }{= k <= "<" }'
    )
    assert page(source, m={"<": 1}) == "true1truetrue2true"


@pytest.mark.functionality("Trusted characters")
def test_other_files(page):
    files = {"b.txt": '<a href="{: slot s }?{: end }">', "p.txt": "&{= v }"}
    assert (
        page('{: extends "b.txt" }{: slot s }{= v }{= parent() }{= include("p.txt") }{: end }', files, v="/")
        == '<a href="/?&%2F">'
    )


@pytest.mark.regression("Values of several lines", spec=2)
def test_indenting_comes_before_escaping(page):
    assert (
        page("<script>;;\t{= v };;</script>;;{= w }{= v }", v="a\nb\n", w="\t")
        == "<script>\n\ta\\u000A\tb\\u000A</script>\n\ta\n\tb\n"
    )


@pytest.mark.regression("Tags", spec=1)
def test_other_templates_are_not_escaped(render, page):
    assert render('{= include("p.html") }{= v | raw }', {"p.html": "{= v }"}, v="<") == "<<"
    assert page("{= v }", options=["--escape", "none"], v="<") == "<"


@pytest.mark.functionality("Escaping")
def test_turning_it_on(render):
    assert render("{= v }", options=["--escape", "html"], v="<") == "&lt;"
    assert render("{= v }", name="T.HTML", v="<") == "&lt;"


@pytest.mark.functionality("Contexts")
def test_large_page(page):
    source = '{: for r in rows }<a href="{= r }">{= r }</a>{: end }'
    assert page(source, rows=["x" * 40 + "&"] * 1500) == f'<a href="{"x" * 40}%26">{"x" * 40}&amp;</a>' * 1500


@pytest.mark.error("Errors")
def test_bad_use(fault):
    assert fault("{= 1 | raw }") == "t.txt:1:1: type"
    assert fault("a", options=["--escape", "xml"])


@pytest.mark.regression("Drafts", spec=3)
def test_drafts_keep_trust(page):
    source = (
        "{: def d() }{: later }<i>{= v }{: end }{: end }"
        '{= d() + "&" }|{= [d(), "<"] | join(">") }|{= d() | upper }|{= d() | raw }|{= d()[0] + d()[3] }'
    )
    assert page(source, v="&") == "<i>&amp;&amp;|<i>&amp;&gt;&lt;|<I>&amp;|<i>&|<&amp;"


@pytest.mark.regression("The finished text decides", spec=2)
def test_context_follows_the_finished_text(page):
    source = (
        '<a {: later }href{: end }="{= v }{: optional }?{: end }{= v }'
        '{: for x in ["", v, ""] }{= x }{: between }#{: end }{: later }?{: end }{= v }">'
        "{: optional }<script>{: end }{= v }{: optional }<b>{= v | raw }{: end }"
    )
    assert page(source, v="/ ") == '<a href="/%20/%20/%20?%2F%20">/ <b>/ '
