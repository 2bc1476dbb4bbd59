# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.
import json

import pytest

SIX = "candidates: A, B, C, D, E, F"


@pytest.mark.core("Result")
def test_example(count, story):
    heading = "candidates: Ash, Birch, Cedar, Red Oak;withdrawn: Red Oak;"
    result = count(heading + "4: Ash > Birch;3: Birch;2: Red Oak > Cedar > Birch;cedar")
    assert result["papers"] == {"valid": 10, "blank": 0, "spoiled": 0}
    assert result["elected"] == ["Birch"]
    assert story(result) == ["Ash=4 Birch=3 Cedar=3 (0) -Cedar", "Ash=4 Birch=5 (1) +Birch"]
    assert (result["rounds"][1]["votes"]["Ash"], result["rounds"][1]["exhausted"]) == ("4", "1")


@pytest.mark.core("Rounds")
def test_majority_in_first_round(count, story):
    assert story(count("candidates: A, B, C;3: B;2: A")) == ["A=2 B=3 C=0 (0) +B"]


@pytest.mark.core("Rounds")
def test_half_is_not_enough(count, story):
    assert story(count("candidates: A, B, C;4: A;3: B;1: C > B")) == [
        "A=4 B=3 C=1 (0) -C",
        "A=4 B=4 (0) -B",
        "A=4 (4) +A",
    ]


@pytest.mark.core("Rounds")
def test_largest_batch_in_declared_order(count, story):
    assert story(count("candidates: A, B, C, D, E;2: A > E;9: B;4: C > E;1: D;8: E")) == [
        "A=2 B=9 C=4 D=1 E=8 (0) -A -C -D",
        "B=9 E=14 (1) +E",
    ]


@pytest.mark.functionality("Rounds")
def test_batch_must_be_strictly_behind(count, story):
    assert story(count("candidates: A, B, C, D;5: A;4: B;2: C > B;2: D > C")) == [
        "A=5 B=4 C=2 D=2 (0) -D",
        "A=5 B=4 C=4 (0) -C",
        "A=5 B=6 (2) +B",
    ]


@pytest.mark.functionality("Rounds")
def test_no_valid_paper(count, story):
    assert story(count("candidates: A, B, C")) == ["A=0 B=0 C=0 (0) -C", "A=0 B=0 (0) -B", "A=0 (0) +A"]


@pytest.mark.core("Ties")
def test_latest_round_decides_first(count, story):
    assert story(count("candidates: A, B, C, D, E;12: A;6: B;5: C;3: D;1: D > B;2: E > C")) == [
        "A=12 B=6 C=5 D=4 E=2 (0) -E",
        "A=12 B=6 C=7 D=4 (0) -D",
        "A=12 B=7 C=7 (3) -B",
        "A=12 C=7 (10) +A",
    ]
    assert story(count("candidates: A, B, C, D, E;12: A;6: C;5: B;3: D;1: D > C;2: E > B")) == [
        "A=12 B=5 C=6 D=4 E=2 (0) -E",
        "A=12 B=7 C=6 D=4 (0) -D",
        "A=12 B=7 C=7 (3) -C",
        "A=12 B=7 (10) +A",
    ]


@pytest.mark.functionality("Ties")
def test_looks_back_past_an_equal_round(count, story):
    assert story(count("candidates: B, C, A, D, E;9: A;5: B;6: C;4: D;1: E > B;1: E > D > A")) == [
        "A=9 B=5 C=6 D=4 E=2 (0) -E",
        "A=9 B=6 C=6 D=5 (0) -D",
        "A=10 B=6 C=6 (4) -B",
        "A=10 C=6 (10) +A",
    ]


@pytest.mark.core("Blank and spoiled papers")
def test_kinds_of_paper(count, story):
    result = count("candidates: A, B, C;2: A > X;3: A > > B;A >;5:;7: C;B > b > A;4: C > A;withdrawn: c")
    assert result["papers"] == {"valid": 5, "blank": 12, "spoiled": 6}
    assert story(result) == ["A=4 B=1 (0) +A"]


@pytest.mark.functionality("Blank and spoiled papers")
def test_odd_text_spoils(count):
    result = count("candidates: A, B;2: A: B;A, B;3: A = B;B")
    assert result["papers"] == {"valid": 1, "blank": 0, "spoiled": 6}


@pytest.mark.functionality("Ballot file")
def test_layout_does_not_matter(count, story):
    heading = "\ufeff# poll: one\r;\r; candidates : Red Oak ,b_2-x # two\r;"
    result = count(heading + " 02 :red oak>B_2-X\r;3:  # none\r;b_2-x\r;")
    assert story(result) == ["Red Oak=2 b_2-x=1 (0) +Red Oak"]
    assert result["papers"]["blank"] == 3


@pytest.mark.functionality("Ballot file")
def test_numbers_and_keywords_as_names(count, story):
    assert story(count("candidates: 7, withdrawn, C, D;7;withdrawn;2: 7;withdrawn: C;withdrawn: D, C")) == [
        "7=3 withdrawn=1 (0) +7"
    ]


@pytest.mark.functionality("Result")
def test_billions(count, story):
    assert story(count("candidates: A, B;90000000001: B;90000000000: A")) == [
        "A=90000000000 B=90000000001 (0) +B"
    ]


@pytest.mark.functionality("Result")
def test_long_file(count, story, poll):
    assert story(count(poll(1, "ABCDE", 20000)))[-1] == "B=15880 E=15962 (7975) +E"


@pytest.mark.error("Errors")
def test_bad_declaration(refused):
    for text in ("A > B", "candidates: A, a", "candidates: A,", "candidates: A, B!", "withdrawn: A"):
        refused("# poll;;" + text, prefix="error: votes.txt:3: ")


@pytest.mark.error("Errors")
def test_bad_later_line(refused):
    for text in ("0: A", "-1: A", "1_0: A", ": A", "candidates: B", "withdrawn: X"):
        refused(f"candidates: A, B;{text};x: A", prefix="error: votes.txt:2: ")


@pytest.mark.error("Errors")
def test_nobody_stands(refused):
    refused("# nothing")
    refused("candidates: A;withdrawn: A;A")


@pytest.mark.error("Errors")
def test_command_line(run):
    for args in (["count", "missing.txt"], ["count"], []):
        result = run(*args)
        assert (result.code, result.out, result.err[:7]) == (1, "", "error: ")


@pytest.mark.core("Members and proxies")
def test_proxies_in_a_loop(count, story):
    text = "candidates: Ash, Birch, Cedar;@kim: Ash > @lee;@lee: Birch > @kim;3: @lee;5: Cedar;5: Ash"
    assert story(count(text)) == ["Ash=6 Birch=4 Cedar=5 (0) -Birch", "Ash=10 Cedar=5 (0) +Ash"]


@pytest.mark.functionality("Members and proxies")
def test_what_a_proxy_lends(count, story):
    members = "@ A : B;@bad: A > X > @a;@lost: A > @nobody;@self: @SELF;@7: @ a;"
    blank = "10: @bad;20: @lost;40: @self;"
    spoiled = "100: @a > B;200: A > @;400: A > @b;800: > @a;1600: @a > @7;3200: A @a;"
    result = count("candidates: A, B;" + members + blank + spoiled + "4: @7;3: A > @bad")
    assert result["papers"] == {"valid": 9, "blank": 71, "spoiled": 6302}
    assert story(result) == ["A=3 B=6 (0) +B"]


@pytest.mark.core("Second thoughts")
def test_last_failed_line_is_struck_first(count, story):
    rescued = "@a: A;@b: B;@a: @b;@b: X;10: @a;"
    too_late = "@c: C;@d: D;@d:;@c: @d;100: @c;"
    loop = "@e: A;@f: D;@e: @f;@f: @e;1000: @e;"
    firsts = "@g: X;@g:;@h: E;@h: X;@h: X;withdrawn: E"
    result = count("candidates: A, B, C, D, E;" + rescued + too_late + loop + firsts)
    assert story(result) == ["A=0 B=12 C=101 D=1003 (0) +D"]
    assert result["papers"] == {"valid": 1116, "blank": 1, "spoiled": 1}


@pytest.mark.functionality("Second thoughts")
def test_tangled_mail(count, mailbag, signed, unsigned):
    """Members only follow others of their own circle, so the circles can be worked out one by one."""
    rows, heading = mailbag(1, 6000), SIX + ";withdrawn: B"
    circles = {}
    for row in rows:
        circles.setdefault(row[0].split("-")[0], []).append(row)
    plain = "".join(unsigned(circle, "ACDEF") for circle in circles.values())
    assert count(heading + signed(rows)) == count(heading + plain)


@pytest.mark.functionality("Result")
def test_everybody_steps_back(count, story):
    """The corrections form a blank loop and are struck from the end, which builds one ever longer chain."""
    firsts = ["@m0: A", *(f"@m{n}: @m{n + 1}" for n in range(1, 9000)), "@m9000: @m0"]
    seconds = [f"@m{n}: @m{(n - 1) % 9001}" for n in range(9001)]
    assert story(count(";".join(["candidates: A, B", *firsts, *seconds]))) == ["A=9001 B=0 (0) +A"]


@pytest.mark.functionality("Result")
def test_one_long_loop(count, story):
    own = {0: "A > ", 9000: "B > ", 21000: "C > "}
    lines = [f"@m{n}: {own.get(n, '')}@m{(n + 1) % 29000}" for n in range(29000)]
    assert story(count(";".join(["candidates: A, B, C", *lines]))) == [
        "A=8000 B=9000 C=12000 (0) -A",
        "B=17000 C=12000 (0) +B",
    ]


@pytest.mark.functionality("Result")
def test_many_corrections_behind_a_long_chain(count, story):
    chain = [f"@m{n}: @m{n + 1}" for n in range(14000)]
    corrections = [f"@m14000: @m{n % 50}" for n in range(14000)]
    lines = ["candidates: A, B", "@late: A", "@m14000: B", "@late: @m0", *chain, *corrections]
    result = count(";".join([*lines, "@early: A", "@early: @m0"]))
    assert story(result) == ["A=1 B=14002 (0) +B"]


@pytest.mark.core("Threshold")
def test_threshold_is_exact_and_counts_papers(count, story):
    heading = "candidates: E, A, B, C, D;threshold: 2%;threshold : 07.0 %;threshold: 0%;withdrawn: D;"
    result = count(heading + "87: A;7: A > B;6: C > c;50: C > X;50: D")
    assert (result["dropped"], result["papers"]) == (["E", "C"], {"valid": 94, "blank": 56, "spoiled": 50})
    assert story(result) == ["A=94 B=0 (0) +A"]


@pytest.mark.functionality("Threshold")
def test_dropping_brings_back_earlier_lines(count, story):
    text = "candidates: A, B, C, D;threshold: 30.5%;@k: B;@j: D;@k: C;@j: C;@p: A > B;3: @p;4: A;@q: @k"
    result = count(text)
    assert (result["dropped"], result["papers"]) == (["C", "D"], {"valid": 10, "blank": 1, "spoiled": 0})
    assert story(result) == ["A=8 B=2 (0) +A"]


@pytest.mark.functionality("Ballot file")
def test_unusual_characters_are_text(run, tmp_path):
    odd = ["K\xa0", "\u212a", "K\x0c", "K\rK", "K\u2028K", "\x1c", "\ufeffK", "K\r\r", "@\u212a"]
    many = "1" + "0" * 5000
    lines = ["candidates:\tK", "threshold: 100%", "@k:\tk\t# note\rK", *odd, f"{many}:", ""]
    (tmp_path / "v").write_bytes("\n".join(lines).encode())
    papers = json.loads(run("count", "v").out, parse_int=str)["papers"]
    assert papers == {"valid": "1", "blank": many, "spoiled": "9"}


@pytest.mark.error("Errors")
def test_bad_signature_or_threshold(refused):
    for text in ("@: A", "\u0663: A", "threshold: 5", "threshold: 100.00000000000000001%", "threshold: .5%"):
        refused(f"candidates: A, B;@k: @later\x0c;{text};x: A", prefix="error: votes.txt:3: ")
    refused("candidates: A, B;threshold: 51%;A;B")
