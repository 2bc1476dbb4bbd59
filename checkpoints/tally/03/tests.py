# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.

import pytest

SIX = "candidates: A, B, C, D, E, F"


@pytest.mark.core("Equal ranks")
def test_value_is_divided_afresh(count, story):
    assert story(count("candidates: A, B, C;6: A = B = C;3: A;2: B")) == [
        "A=5 B=4 C=2 (0) -C",
        "A=6 B=5 (0) +A",
    ]


@pytest.mark.core("Surplus of a shared paper")
def test_example(count, story):
    assert story(count("candidates: A, B, C;4: A = B;4: A > C;1: C", "--seats", "2"))[:2] == [
        "A=6 B=2 C=1 (0) +A",
        "B=3 C=3 (0) -C",
    ]


@pytest.mark.functionality("Equal ranks")
def test_repeats_and_withdrawn_take_no_share(count, story):
    assert story(count("candidates: A, B, C;withdrawn: C;6: A = a = B = C;C = c > B = B > A")) == [
        "A=3 B=4 (0) +B"
    ]


@pytest.mark.functionality("Equal ranks")
def test_lower_rank_is_shared_later(count, story):
    assert story(count("candidates: A, B, C;5: A;4: B;2: C > A = C = B")) == [
        "A=5 B=4 C=2 (0) -C",
        "A=6 B=5 (0) +A",
    ]


@pytest.mark.functionality("Equal ranks")
def test_bad_names_still_spoil(count):
    assert count("candidates: A, B;A =;2: A = X;4: A == B;8: A=B;16: A: B")["papers"] == {
        "valid": 8,
        "blank": 0,
        "spoiled": 23,
    }


@pytest.mark.functionality("Surplus of a shared paper")
def test_long_count(count, story, poll):
    assert story(count(poll(3, "ABCDEF", 12, ">="), "--seats", "3")) == [
        "A=3 B=0 C=3 D=11/2 E=19/2 F=2 (0) +E",
        "A=72/19 B=0 C=72/19 D=269/38 F=197/76 (0) +D",
        "A=683305/163552 B=5353/163552 C=657247/163552 F=534943/163552 (0) -B -F",
        "A=400569/81776 C=19291/4304 (86663/40888) +A",
    ]


@pytest.mark.core("Grid files")
def test_grid_example(count, story):
    assert story(count("Ash,Birch,*,Cedar;1,2,4,;10,10,,9", name="v.csv")) == [
        "Ash=4 Birch=0 Cedar=1 (0) +Ash"
    ]


@pytest.mark.core("Grid files")
def test_equal_numbers_and_gaps(count, story):
    assert story(count("A,B,C;7,07,30;3,3,;10,9,", name="v.CSV")) == ["A=1 B=2 C=0 (0) +B"]


@pytest.mark.functionality("Grid files")
def test_spoiled_and_blank_rows(count):
    result = count("*,A,B;2,0,1;3,x,1;4,1.0,;5,,;,,;;6,#,1;,1,2;,;7,1,-2", name="v.csv")
    assert result["papers"] == {"valid": 1, "blank": 5, "spoiled": 22}


@pytest.mark.functionality("Grid files")
def test_saved_by_a_spreadsheet(count, story):
    assert story(count('\ufeff,\r;"Red Oak", B , * \r;" 2 ",1, 3\r; , , \r;1,,\r;', name="v.csv")) == [
        "B=3 Red Oak=1 (0) +B"
    ]


@pytest.mark.core("Several files")
def test_first_file_gives_order_and_spelling(tmp_path, count, story):
    (tmp_path / "b.csv").write_text("BIRCH,ash,*\n1,,2\nx,1,3\n")
    result = count("candidates: Ash, Birch;2: Ash;Elm", "b.csv")
    assert story(result) == ["Ash=2 Birch=2 (0) -Birch", "Ash=2 (2) +Ash"]
    assert result["papers"] == {"valid": 4, "blank": 0, "spoiled": 4}


@pytest.mark.functionality("Several files")
def test_later_withdrawal_reaches_earlier_papers(tmp_path, count, story):
    (tmp_path / "b.txt").write_text("candidates: c, b, a\nwithdrawn: a\nc\n")
    result = count("A,B,C,*;1,,,5;1,1,,2;x,1,,1", "b.txt", name="a.csv")
    assert result["papers"] == {"valid": 3, "blank": 5, "spoiled": 1}
    assert story(result) == ["B=2 C=1 (0) +B"]


@pytest.mark.functionality("Several files")
def test_same_file_twice(count, story):
    assert story(count("candidates: A, B;2: A;B", "votes.txt")) == ["A=4 B=2 (0) +A"]


@pytest.mark.regression("Surplus", spec=2)
def test_undivided_papers(count, story):
    assert story(count("candidates: A, B, C;8: A > B;1: B;3: C", "--seats", "2")) == [
        "A=8 B=1 C=3 (0) +A",
        "B=5 C=3 (0) +B",
    ]


@pytest.mark.error("Errors")
def test_bad_heading(refused):
    for heading in ("A,a", "A,*,*", "*", "A,,B"):
        refused(";" + heading, name="v.csv", prefix="error: v.csv:2: ")


@pytest.mark.error("Errors")
def test_bad_row(refused):
    for row in ("1,2", "1,2,3,4", "x,2,0"):
        refused("A,B,*;;1,2,1;" + row, name="v.csv", prefix="error: v.csv:4: ")


@pytest.mark.error("Errors")
def test_files_do_not_fit(tmp_path, refused):
    (tmp_path / "b.txt").write_text("candidates: A\n")
    refused("candidates: A, B", "b.txt")
    refused(",;", name="v.csv")


@pytest.mark.functionality("Equal ranks")
def test_ranks_through_proxies(count, story):
    text = "candidates: A, B, C;threshold: 60%;@k: C = A = B > a;@j: C > @k;3: @j;5: A;4: B;A = @k;2: @k = A"
    result = count(text)
    assert (result["dropped"], result["papers"]) == (["C"], {"valid": 14, "blank": 0, "spoiled": 3})
    assert story(result) == ["A=15/2 B=13/2 (0) +A"]


@pytest.mark.core("Grid files")
def test_signed_rows(count, story):
    rows = "Kim,1,,,;KIM,,x,01,;,,,10,kim;lee,,1,,;lee,,,,;,1,,100,@kim;,,1,1000,ash;sam,,,,"
    result = count("@,A,B,*,>;" + rows, name="v.csv")
    assert result["papers"] == {"valid": 12, "blank": 1, "spoiled": 1100}
    assert story(result) == ["A=11 B=1 (0) +A"]


@pytest.mark.functionality("Grid files")
def test_quotes_and_unusual_characters(count):
    rows = ' "1" ,\t"" ,\t1;"1,2",,2;"""1""",,4;1\xa0,,8;1\r2,,16;\u0661,,32;"", " ";\x0c,,64'
    assert count(' "A" ,B," * ";' + rows, name="v.csv")["papers"] == {"valid": 1, "blank": 0, "spoiled": 126}


def grid_row(member, ranks, proxy):
    places = {}
    for place, rank in enumerate(ranks.split(">"), start=1):
        places = dict.fromkeys(rank.split("="), str(place)) | places
    cells = ["x" if "X" in places else places.get(name, "") for name in "FEDCBA"]
    return ";" + ",".join([proxy.upper(), *cells, member])


@pytest.mark.functionality("Several files")
def test_members_span_files(tmp_path, count, mailbag, signed, unsigned):
    rows = mailbag(4, 600, ">=")
    grid = ">,f,e,d,c,b,a,@" + "".join(grid_row(*row) for row in rows[200:400])
    (tmp_path / "b.csv").write_text(grid.replace(";", "\n"))
    (tmp_path / "a.txt").write_text((SIX.lower() + signed(rows[400:]) + ";withdrawn: c").replace(";", "\n"))
    found = count(SIX + signed(rows[:200]), "b.csv", "a.txt", "b.csv", "--seats", "3")
    assert found == count(SIX + ";withdrawn: C" + unsigned(rows + rows[200:400], "ABDEF"), "--seats", "3")


@pytest.mark.functionality("Several files")
def test_highest_threshold_covers_all_files(tmp_path, count, story):
    (tmp_path / "b.txt").write_text("candidates: c, b, a\nthreshold: 25%\n@k: c\n3: b\n")
    (tmp_path / "c.txt").write_text("candidates: c, b, a\nthreshold: 1%\n")
    result = count("A,B,C,*,@;1,,,5,;,1,,,k", "b.txt", "c.txt", name="a.csv")
    assert (result["dropped"], story(result)) == (["C"], ["A=5 B=4 (0) +A"])


@pytest.mark.regression("Restarting", spec=2)
def test_restart_with_equal_ranks(count, restarted, mailbag, signed):
    text = SIX + ";threshold: 20%" + signed(mailbag(5, joins=">="))
    assert count(text, "--restart", "--seats", "3") == restarted(text, "--seats", "3")


@pytest.mark.error("Errors")
def test_bad_quotes_and_signatures(refused):
    for row in ('"1"2,,', '1",,', '"1,,;",,', "1,2,kim", "1,,@kim"):
        refused(f'A,*,@;{row};"', name="v.csv", prefix="error: v.csv:2: ")
    refused("A,>,>", name="v.csv", prefix="error: v.csv:1: ")


@pytest.mark.error("Errors")
def test_first_fault_of_the_first_faulty_file(tmp_path, refused):
    (tmp_path / "b.txt").write_text("candidates: Z\n")
    (tmp_path / "c.txt").write_text("candidates: Y\n\n0: Y\n")
    (tmp_path / "a.csv").write_text("A,A\n")
    refused("candidates: A", "b.txt", "c.txt", "a.csv", prefix="error: c.txt:3: ")
