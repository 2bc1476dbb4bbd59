# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.

import random

import pytest


@pytest.mark.core("Folder patches")
def test_all_kinds_of_section(compare):
    old = {"junk": "j;", "lib/a": "a;b;", "notes": "1;2;3;x;", "same": "s;"}
    new = {"new file": "hello;", "src/a": "a;b;", "notes": "1;2;3;", "same": "s;"}
    expected = 'delete "junk";@ 1;-j;rename "lib/a" "src/a";create "new file";@ 1;+hello;edit "notes";@ 4;-x;'
    assert compare(old, new, "--context 0") == (1, expected)


@pytest.mark.functionality("Folder patches")
def test_equal_folders(tmp_path, compare):
    (tmp_path / "old" / "empty").mkdir(parents=True)
    assert compare({"d/a": "a;"}, {"d/a": "a;"}) == (0, "")
    assert compare({}, {"d/a": "a"}) == (1, 'edit "d/a";@ 1;-a;+a;\\;')


@pytest.mark.functionality("Folder patches")
def test_order_quoting_and_empty_files(compare):
    new = {"a/b": "", "a.b": "", ".h": "", 'é "q"': "", "B": ""}
    expected = 'create ".h";create "B";create "a.b";create "a/b";delete "z";create "é \\"q\\"";'
    assert compare({"z": ""}, new) == (1, expected)


@pytest.mark.core("Renames")
def test_half_alike_is_enough(compare):
    old, new = {"a": "1;2;", "b": "5;6;"}, {"c": "1;3;", "d": "5;7;8;"}
    assert compare(old, new)[1] == 'rename "a" "c";@ 1;=1;-2;+3;delete "b";@ 1;-5;-6;create "d";@ 1;+5;+7;+8;'


@pytest.mark.functionality("Renames")
def test_best_pair_goes_first(compare):
    old, new = {"a": "1;2;3;x;", "b": "1;2;3;4;"}, {"c": "1;2;3;4;", "d": "1;2;y;z;"}
    assert compare(old, new, "--context 0")[1] == 'rename "a" "d";@ 3;-3;-x;+y;+z;rename "b" "c";'


@pytest.mark.functionality("Renames")
def test_ties(compare):
    old, new = {"a": "1;", "b": "1;", "p/n": "1;"}, {"c": "1;", "q/n": "1;"}
    assert compare(old, new)[1] == 'rename "a" "c";delete "b";@ 1;-1;rename "p/n" "q/n";'


@pytest.mark.functionality("Renames")
def test_order_of_lines_matters(compare):
    assert (
        compare({"a": "1;2;3;", "k": "z;"}, {"b": "3;2;1;", "k": "z;", "c": "z;"})[1]
        == 'delete "a";@ 1;-1;-2;-3;create "b";@ 1;+3;+2;+1;create "c";@ 1;+z;'
    )


@pytest.mark.core("Applying to a folder")
def test_round_trip(compare, patched):
    old = {"x": "file;", "d/e/f": "deep;", "n": "1;2;3;", 'q"é': "a\r;b"}
    new = {"x/y": "other;", "d": "now a file", "m/n/o": "1;2;4;", 'q"é': "a\r;c", "e": ""}
    assert patched(old, compare(old, new)[1]) == (0, "", new)


@pytest.mark.core("Applying to a folder")
def test_offsets_are_reported(patched):
    patch = 'rename "b" "c";@ 1;-x;edit "\\u0061";@ 1;=1;@ 3;+2;@ 4;-3;'
    report = '"b": hunk 1: offset +1;"a": hunk 3: offset -1;'
    assert patched({"a": "1;n;3;", "b": "n;x;"}, patch) == (0, report, {"a": "1;n;2;", "c": "n;"})


@pytest.mark.functionality("Applying to a folder")
def test_sections_take_effect_at_once(patched):
    patch = 'create "c";@ 1;+new;rename "a" "b";rename "b" "a";rename "c" "c2/c";rename "d" "d/d";'
    expected = {"a": "B;", "b": "A;", "c": "new;", "c2/c": "C;", "d/d": "D;"}
    assert patched({"a": "A;", "b": "B;", "c": "C;", "d": "D;"}, patch) == (0, "", expected)


@pytest.mark.functionality("Applying to a folder")
def test_empty_folders_go_and_other_files_are_not_read(run, tmp_path):
    (tmp_path / "work/x/y").mkdir(parents=True)
    (tmp_path / "work/z/y").mkdir(parents=True)
    (tmp_path / "work/image").write_bytes(b"\xff")
    (tmp_path / "patch").write_text('create "x"\n')
    assert run("apply", "work", "patch").code == 0
    assert sorted(path.name for path in (tmp_path / "work").rglob("*")) == ["image", "x"]


@pytest.mark.error("Applying to a folder")
def test_nothing_changes_after_a_rejected_hunk(patched):
    files = {"a": "1;", "b": "2;"}
    assert patched(files, 'delete "a";@ 1;-1;edit "b";@ 1;-x;') == (1, '"b": hunk 1: rejected;', files)


@pytest.mark.error("Applying to a folder")
def test_missing_or_different_files(patched):
    files = {"a": "1;2;", "d/x": "", "e": "1;"}
    patch = 'edit "gone";@ 1;-x;delete "a";@ 1;-1;rename "d" "f";delete "e";@ 7;-1;'
    assert patched(files, patch) == (1, '"gone": rejected;"a": rejected;"d": rejected;', files)


@pytest.mark.error("Applying to a folder")
def test_blocked_paths(patched):
    files = {"a": "", "b": "", "d/x": "", "ee": ""}
    patch = 'rename "b" "a";create "a/x";create "d";create "n";create "n/m";create "e";create "eee";'
    assert patched(files, patch) == (
        1,
        '"b": rejected;"a/x": rejected;"d": rejected;"n": rejected;"n/m": rejected;',
        files,
    )


@pytest.mark.regression("Patch format", spec=1)
def test_lines_that_look_like_headings(patched):
    patch = 'create "a";@ 1;+edit "b";+x\rdelete "a";'
    assert patched({}, patch) == (0, "", {"a": 'edit "b";x\rdelete "a";'})


@pytest.mark.error("Errors")
def test_malformed_folder_patch(patched):
    paths = ('create "d/../b";', 'create "d//b";', 'create "./b";', 'create "\\x";', "create b;")
    for patch in (*paths, 'edit "a";delete "a";', 'create "b";rename "a" "b";', "@ 1;+x;"):
        code, err, files = patched({"a": ""}, patch)
        assert (code, err[:7], files) == (2, "error: ", {"a": ""})


@pytest.mark.error("Errors")
def test_files_and_folders_do_not_mix(refused, patched):
    code, err, _ = patched({}, "", "--partial")
    assert (code, err[:7]) == (2, "error: ")
    refused("diff", "a;", options="work")
    refused("apply", "a;", 'edit "in0";@ 1;-a;')


@pytest.mark.core("Series")
def test_each_patch_sees_the_folder_of_the_one_before(series):
    patches = [
        'rename "a" "d/a";@ 1;-1;+2;\\;create "t";@ 1;+t;delete "e/x";',
        'rename "d/a" "a";@ 2;+3;delete "t";@ 1;-t;create "e";create "t/u";',
        "",
        'create "d";edit "a";@ 2;=2;+4;delete "t/u";',
    ]
    expected = {"a": "2;4;3;", "d": "", "e": "", "k": "k"}
    assert series({"a": "1;", "e/x": "", "k": "k"}, *patches) == (
        0,
        'patch 4: "a": hunk 1: offset -1;',
        expected,
    )


@pytest.mark.error("Series")
def test_a_series_is_all_or_nothing(series, tmp_path):
    (tmp_path / "work/empty").mkdir(parents=True)
    patches = ['rename "a" "b";@ 2;-1;', 'edit "a";create "b/c";', 'delete "z";']
    report = 'patch 1: "a": hunk 1: offset -1;patch 2: "a": rejected;patch 2: "b/c": rejected;'
    before = {"a": "1;", "empty": None}
    assert series({"a": "1;"}, *patches) == (1, report, before)
    for code, err, files in series({}, *patches, "@ 1;+x;"), series({}, patches[0], options="--rejects out"):
        assert (code, err[:7], files) == (2, "error: ", before)


@pytest.mark.error("Series")
def test_an_error_in_a_later_run(run, tmp_path):
    (tmp_path / "work").mkdir()
    (tmp_path / "work/image").write_bytes(b"\xff")
    (tmp_path / "work/a").write_text("1\n")
    (tmp_path / "first").write_text('edit "a"\n@ 2\n-1\n')
    (tmp_path / "second").write_text('edit "image"\n@ 1\n+x\n')
    result = run("apply", "work", "first", "second")
    assert (result.code, result.err[:7], (tmp_path / "work/a").read_text()) == (2, "error: ", "1\n")
    result = run("apply", "work", "first", "first", "second")
    assert (result.code, result.err.splitlines()[-1]) == (1, 'patch 2: "a": hunk 1: rejected')


@pytest.mark.regression("Choosing the placement", spec=2)
def test_loose_patches_for_many_files(patched, noise, loose_case):
    rng = random.Random(7)
    files = {f"f{number}": noise(number, 3 + number % 6) for number in range(120)}
    patch = report = ""
    for path, text in files.items():
        hunks, _, notes = loose_case(rng, text)
        patch += f'edit "{path}";{hunks}'
        report += "".join(f'"{path}": {note}' for note in notes)
    assert patched(files, patch, "--fuzz 2 --resume") == (1, report, files)


@pytest.mark.regression("Unique context", spec=1)
def test_unique_context_in_many_files(compare, noise, unique_patch):
    old = {f"f{number:03}": noise(number, 22, "aab") for number in range(100)}
    new = {
        path: text[:8] + noise(number + 1, number % 3) + text[10:24] + noise(number + 2, 2) + text[26:]
        for number, (path, text) in enumerate(old.items())
    }
    expected = "".join(f'edit "{path}";{unique_patch(old[path], new[path], 0)}' for path in old)
    assert compare(old, new, "--unique --context 0") == (1, expected)
