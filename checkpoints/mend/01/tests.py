# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.

import pytest


@pytest.mark.core("Patch format")
def test_example(mend):
    assert mend("diff", "a;b;c;d;e;f;", "a;X;c;d;e;f;g", options="--context 1") == (
        1,
        "@ 1;=a;-b;+X;=c;@ 6;=f;+g;\\;",
        "",
    )


@pytest.mark.core("Patch format")
def test_hunks_join_up_to_twice_the_context(mend):
    assert (
        mend("diff", "0;1;2;a;3;4;5;6;b;1;2;3;4;5;c;", "0;1;2;A;Z;3;4;5;6;1;2;3;4;5;C;")[1]
        == "@ 2;=1;=2;-a;+A;+Z;=3;=4;=5;=6;-b;=1;=2;@ 13;=4;=5;-c;+C;"
    )


@pytest.mark.functionality("Patch format")
def test_equal_and_empty_files(mend):
    assert mend("diff", "a;", "a;") == (0, "", "")
    assert mend("diff", "", "a;;") == (1, "@ 1;+a;+;", "")


@pytest.mark.functionality("Patch format")
def test_no_context(mend):
    assert mend("diff", "a;b;c;", "X;a;c;Y;", options="--context 0")[1] == "@ 1;+X;@ 2;-b;@ 4;+Y;"


@pytest.mark.core("Choosing the script")
def test_fewest_blocks(mend):
    assert mend("diff", "a;b;", "x;a;y;a;b;")[1] == "@ 1;+x;+a;+y;=a;=b;"


@pytest.mark.core("Choosing the script")
def test_keeps_come_first(mend):
    assert mend("diff", "x;a;b;a;", "y;a;")[1] == "@ 1;-x;-a;-b;+y;=a;"
    assert mend("diff", "x;k;a;a;", "y;k;a;")[1] == "@ 1;-x;+y;=k;=a;-a;"


@pytest.mark.functionality("Choosing the script")
def test_deleting_comes_before_inserting(mend):
    assert mend("diff", "a;b;", "b;a;")[1] == "@ 1;-a;=b;+a;"


@pytest.mark.functionality("Choosing the script")
def test_repetitive_files(mend, noise):
    assert [mend("diff", noise(seed, 12), noise(seed + 9, 11))[1].replace(";", "") for seed in range(3)] == [
        "@ 1=b-b-a-b=c=b=b-b-b-b+a+a=c=a+b+c+b",
        "@ 1-a=c=a=b+b+c+a=a=b@ 8=b=c-b-a-a",
        "@ 1-a-a-a=b-a-c=c=b=b=c+c=a+a+c+b=c",
    ]


@pytest.mark.functionality("Choosing the script")
def test_moved_section(mend):
    moved, rest = "1;2;3;4;5;6;", "a;b;c;d;e;f;g;"
    assert (
        mend("diff", rest + moved, moved + rest, options="--context 0")[1]
        == "@ 1;+1;+2;+3;+4;+5;+6;@ 8;-1;-2;-3;-4;-5;-6;"
    )


@pytest.mark.functionality("Choosing the script")
def test_long_files(mend):
    lines = [f"{number % 50};" for number in range(6000)]
    changed = ["new;" if number % 857 == 0 else line for number, line in enumerate(lines)]
    expected = "".join(f"@ {number + 1};-{lines[number]}+new;" for number in range(0, 6000, 857))
    assert mend("diff", "".join(lines), "".join(changed), options="--context 0")[1] == expected


@pytest.mark.functionality("Lines")
def test_only_line_feeds_end_lines(mend):
    old, new = "\ufeffa\r;b\x0cc\u2028d\re;z", "a;b\x0cc\u2028d\re;z;"
    patch = "@ 1;-\ufeffa\r;+a;=b\x0cc\u2028d\re;-z;\\;+z;"
    assert mend("diff", old, new)[1] == patch
    assert mend("apply", old, patch) == (0, new, "")


@pytest.mark.core("Applying")
def test_positions_refer_to_the_original(tmp_path, mend):
    assert mend("apply", "a;b;c;d;", "@ 1;+X;+Y;=a;@ 2;=b;@ 3;+Z;-c;@ 5;+e;\\") == (0, "X;Y;a;b;Z;d;e", "")
    assert (tmp_path / "in0").read_text() == "a\nb\nc\nd\n"


@pytest.mark.functionality("Applying")
def test_lines_are_never_glued(mend):
    assert mend("apply", "a;b", "@ 1;-a;+x;\\;@ 3;+c;@ 3;+d") == (0, "x;b;c;d;", "")


@pytest.mark.functionality("Applying")
def test_lines_that_look_like_syntax(mend):
    assert mend("apply", "\\;@ 1;", "@ 1;=\\;-@ 1;+;++;") == (0, "\\;;+;", "")
    assert mend("apply", "a", "") == (0, "a", "")


@pytest.mark.error("Applying")
def test_rejected_hunks(mend):
    assert mend("apply", "a;b;c", "@ 1;-x;@ 2;-b;@ 3;-c;@ 5;+y;") == (
        1,
        "",
        "hunk 1: rejected;hunk 3: rejected;hunk 4: rejected;",
    )


@pytest.mark.error("Applying")
def test_wrong_line_number(mend):
    assert mend("apply", "a;b;", "@ 1;-b;") == (1, "", "hunk 1: rejected;")


@pytest.mark.error("Errors")
def test_malformed_patch(refused):
    for patch in ("=a;", "@ 0;+a;", "@ 1;", "@ 1;=a;;", "@ 1;+;\\;", "@ 1;+a;\\;\\;", "@ 1;=x;-y;@ 2;+z;"):
        refused("apply", "a;", patch)


@pytest.mark.error("Errors")
def test_bad_arguments(tmp_path, refused):
    refused("diff", "a;", "b;", options="--context -1")
    refused("diff", "a;", options="missing")
    (tmp_path / "latin").write_bytes(b"\xe9\n")
    refused("diff", "a;", options="latin")
    refused("diff", "a;")


@pytest.mark.error("Errors")
def test_only_plain_digits(refused):
    refused("diff", "a;", "b;", options="--context \u0663")
    refused("apply", "a;", "@ \u0661;-a;")
    refused("apply", "a;", "@ 1\r;-a;")


@pytest.mark.core("Unique context")
def test_unique_example(mend):
    assert mend("diff", "a;x;b;a;x;c;", "a;x;b;a;Y;c;", options="--context 0 --unique") == (
        1,
        "@ 4;=a;-x;+Y;=c;",
        "",
    )


@pytest.mark.functionality("Unique context")
def test_unique_at_the_edges(mend):
    assert mend("diff", "", "a;", options="--unique")[1] == "@ 1;+a;"
    assert (
        mend("diff", "xa;a;a", "Y;xa;a;Z;", options="--unique --context 0")[1] == "@ 1;+Y;=xa;@ 3;-a;\\;+Z;"
    )


@pytest.mark.functionality("Unique context")
@pytest.mark.parametrize(("seed", "context"), [(1, 0), (2, 0), (3, 1), (4, 0)])
def test_unique_in_repetitive_files(mend, noise, unique_patch, seed, context):
    old = noise(seed, 30, "aab") * 2 + noise(seed + 10, 60, "ab")
    lines = old.split(";")[:-1]
    for at, edit in zip(noise(seed, 16, "01234").split(";"), range(112, 0, -7), strict=False):
        lines[edit + int(at) : edit + int(at) + edit % 2] = ["c"] * (edit % 3)
    new = "".join(line + ";" for line in lines)
    assert mend("diff", old, new, options=f"--unique --context {context}")[1] == unique_patch(
        old, new, context
    )


@pytest.mark.functionality("Unique context")
def test_unique_among_thousands_of_equal_lines(mend):
    new = "a;" * 3000 + "X;" + "a;" * 3000
    expected = "@ 1;" + "=a;" * 3000 + "+X;" + "=a;" * 3000
    assert mend("diff", "a;" * 6000, new, options="--unique")[:2] == (1, expected)


@pytest.mark.core("Series")
def test_each_patch_sees_the_text_of_the_one_before(mend):
    patches = ["@ 2;+b;\\;@ 2;+c\r;\\;", "", "@ 1;-a;=b;=c\r;\\;+d;\\;", "@ 2;-c\r;=d;\\;"]
    assert mend("apply", "a", *patches) == (0, "b;d", "")


@pytest.mark.error("Series")
def test_a_series_stops_at_a_rejection(mend, refused):
    patches = ["@ 1;-a;+b;", "@ 1;-a;@ 2;-c;", "@ 1;-z;"]
    assert mend("apply", "a;", *patches) == (1, "", "patch 2: hunk 1: rejected;patch 2: hunk 2: rejected;")
    refused("apply", "a;", *patches, "@ 0;+a;")
