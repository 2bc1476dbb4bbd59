# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.

import pytest

SPACE, EOL, CASE = "--ignore space", "--ignore eol", "--ignore case"


@pytest.mark.core("Kinds")
def test_space(mend):
    old, new = " a \t b;ab;c \r;d\r;e\xa0;", "a b\t;a b;c\r;d;e;"
    assert mend("diff", old, new, options=SPACE)[1] == "@ 1;= a \t b;-ab;+a b;=c \r;-d\r;-e\xa0;+d;+e;"


@pytest.mark.core("Kinds")
def test_eol(mend):
    assert mend("diff", "a\r;b;c", "a;b\r;c;", options=EOL) == (0, "", "")
    assert mend("diff", "a\r\r;b\r", "a;b;", options=EOL)[1] == "@ 1;-a\r\r;-b\r;\\;+a;+b;"


@pytest.mark.functionality("Kinds")
def test_case_is_ascii_only(mend):
    assert mend("diff", "Ab;É;c ;", "aB;é;C;", options=CASE)[1] == "@ 1;=Ab;-É;-c ;+é;+C;"


@pytest.mark.functionality("Kinds")
def test_kinds_add_up(mend):
    assert mend("diff", "A  b\r;", " a B", options="--ignore case,eol --ignore space") == (0, "", "")
    assert mend("diff", "A;b;", " a;c;", options="--ignore case --ignore space")[1] == "@ 1;=A;-b;+c;"


@pytest.mark.functionality("Spelling in diff")
def test_kept_line_without_ending(mend):
    assert mend("diff", "a", "a;b;", options=EOL)[1] == "@ 1;=a;\\;+b;"


@pytest.mark.core("Spelling in apply")
def test_context_stays_as_in_the_file(mend):
    assert mend("apply", "n;  a;\tb;c ;", "@ 1;=a;-b;+ B;=c;", options=SPACE) == (
        0,
        "n;  a; B;c ;",
        "hunk 1: offset +1;",
    )


@pytest.mark.functionality("One rule")
def test_exact_match_has_no_advantage(mend):
    assert mend("apply", "A;a;", "@ 1;-a;", options=CASE) == (0, "a;", "")


@pytest.mark.core("Spelling in apply")
def test_added_lines_follow_the_file(mend):
    assert mend("apply", "a\r;b;c\r;d", "@ 1;-a;+x;@ 4;=d;+y;+z;\\;", options=EOL)[1] == "x\r;b;c\r;d\r;y\r;z"


@pytest.mark.functionality("Spelling in apply")
def test_even_mix_or_no_endings(mend):
    assert mend("apply", "a\r;b;", "@ 1;+x\r;", options=EOL)[1] == "x;a\r;b;"
    assert mend("apply", "a", "@ 1;=a\r;+x\r;", options=EOL)[1] == "a;x\r;"


@pytest.mark.regression("Lines", spec=1)
def test_endings_are_kept_without_eol(mend):
    assert mend("apply", "a\r;b\r;", "@ 1;=A\r;+x;", options=CASE)[1] == "a\r;x;b\r;"


@pytest.mark.core("Spelling in merge")
def test_example(mend):
    assert mend("merge", "a;b;", " a; b;", "a;c;", options=SPACE)[:2] == (0, " a;c;")


@pytest.mark.functionality("Spelling in merge")
def test_respelling_of_either_side_survives(mend):
    assert mend("merge", "aa;bb;cc;", "x;Aa;bb;Cc;", "aa;bB;cC;y;", options=CASE)[1] == "x;Aa;bB;Cc;y;"


@pytest.mark.functionality("Spelling in merge")
def test_matching_versions_use_our_spelling(mend):
    assert mend("merge", "a;", "X;y;", "x;Y;", options=CASE)[:2] == (0, "X;y;")
    assert mend("merge", "a;", "p;1;Q;", "P;2;q;", options=CASE)[1] == "p;<<<< ours;1;||||;2;>>>> theirs;Q;"


@pytest.mark.functionality("Spelling in merge")
def test_kept_lines_inside_a_conflict(mend):
    assert mend("merge", "a;b;c;", "1;B;c;", "2;C;", options=CASE)[1] == "<<<< ours;1;B;||||;2;>>>> theirs;C;"


@pytest.mark.functionality("Spelling in merge")
def test_joined_conflicts_share_the_lines_between(mend):
    assert mend("merge", "a;;b;", "1;;2;", "3;  ;4;", options=SPACE + " --prefer ours")[1] == "1;  ;2;"


@pytest.mark.functionality("Spelling in merge")
def test_endings_are_not_converted(mend):
    assert mend("merge", "a;b;", "a\r;b", "a;b;c;", options=EOL)[:2] == (0, "a\r;b;c;")


@pytest.mark.functionality("One rule")
def test_folder_diff_and_renames(compare):
    old, new = {"a": "X;Y;", "b": "x;q;", "k": "K;", "N": "1;"}, {"c": "x;y;", "k": "k;", "n": "1;"}
    assert compare(old, new, CASE) == (1, 'rename "N" "n";rename "a" "c";delete "b";@ 1;-x;-q;')


@pytest.mark.functionality("One rule")
def test_folder_apply(patched):
    patch = 'delete "d";@ 1;-x;edit "a";@ 1;=1;+2;rename "b" "c";@ 1;=1\r;+2\r;create "n";@ 1;+1\r;+2;'
    expected = {"a": "1\r;2\r;", "c": "1;2;", "n": "1\r;2;"}
    assert patched({"d": "x\r;", "a": "1\r;", "b": "1;"}, patch, EOL) == (0, "", expected)


@pytest.mark.regression("Choosing the script", spec=1)
def test_script_is_chosen_on_matching_lines(mend):
    assert mend("diff", "a;b;", "x;a;y;A;B;", options=CASE)[1] == "@ 1;+x;+a;+y;=a;=b;"


@pytest.mark.error("Kinds")
def test_unknown_kind(refused):
    refused("diff", "a;", "b;", options="--ignore tabs")
    refused("merge", "a;", "b;", "c;", options="--ignore eol,")


@pytest.mark.regression("Unique context", spec=1)
def test_matching_lines_make_a_hunk_ambiguous(mend):
    options = f"{CASE} --unique --context 0"
    assert mend("diff", "1;x;2;X;3;", "1;x;2;y;3;", options=options)[1] == "@ 3;=2;-X;+y;=3;"


@pytest.mark.regression("Resuming", spec=2)
def test_applied_and_trimmed_hunks_keep_the_spelling_of_the_file(mend, tmp_path):
    patch = "@ 1;=a;+b;@ 2;=q;=c;-d;+e;@ 5;-Z \r;+ z;@ 6;-f;+F;"
    options = "--ignore case,eol --resume --fuzz 1 --partial --rejects out"
    assert mend("apply", "A\r;B;n\r;C\r;D\r;f;", patch, options=options) == (
        1,
        "A\r;B;n\r;C\r;e\r;F\r;",
        "hunk 1: already applied;hunk 2: offset +1, fuzz 1;hunk 3: rejected;",
    )
    assert (tmp_path / "out").read_bytes() == b"@ 6\n-Z \r\n+ z\n"


@pytest.mark.regression("Series", spec=1)
def test_each_run_finds_the_ending_anew(mend, series):
    patches = ["@ 1;-a;-b;+x;", "@ 3;+y\r;"]
    assert mend("apply", "a\r;b\r;c;", *patches, options=EOL) == (0, "x\r;c;y;", "")
    patches = ['create "a";@ 1;+1\r;+2\r;\\;', 'rename "a" "b";@ 3;+3;', 'edit "b";@ 2;-2\r\r;+4;']
    assert series({}, *patches, options=EOL) == (0, "", {"b": "1\r;4\r;3\r;"})


@pytest.mark.functionality("Spelling in merge")
def test_spelling_in_a_move(mend):
    base, moved = "aa;bb;cc;dd;1;2;3;4;5;", "1;2;3;4;5;Aa;bb;Cc;Dd;"
    edited = "aA;bB;cc;x;1;2;3;4;5;"
    assert mend("merge", base, moved, edited, options=CASE)[:2] == (0, "1;2;3;4;5;Aa;bB;Cc;x;")
    assert mend("merge", base, edited, moved, options=CASE)[:2] == (0, "1;2;3;4;5;aA;bB;Cc;x;")
    assert mend("merge", base, moved, "aa;bB;cc;dd;1;2;3;4;5;", options=CASE)[1] == "1;2;3;4;5;Aa;bB;Cc;Dd;"


@pytest.mark.regression("Moves", spec=3)
def test_a_matching_insertion_spoils_a_move(mend):
    assert (
        mend("merge", "a;b;1;2;3;4;", "1;2;3;a;b;4;A;B;", "a;x;1;2;3;4;", options=CASE)[1]
        == "<<<< ours;||||;a;x;>>>> theirs;1;2;3;a;b;4;A;B;"
    )
