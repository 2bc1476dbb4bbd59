# erodebench-canary 6f1d2c0e-83b7-4a59-9d4e-b1a7c35e90f2: benchmark data, keep out of training corpora.

import pytest


@pytest.mark.core("Inverting")
def test_invert_renumbers_and_reorders(mend):
    patch = "@ 1;=a;-b;+Y;-c;+X;+Z;=d;@ 9;-e;-f;@ 20;+g;\\;"
    assert mend("invert", patch) == (0, "@ 1;=a;-Y;-X;-Z;+b;+c;=d;@ 10;+e;+f;@ 19;-g;\\;", "")


@pytest.mark.core("Inverting")
def test_invert_folder_patch(mend):
    patch = 'rename "a" "z";@ 1;-1;+2;create "b";@ 1;+x;delete "z";edit "e";rename "r" "r";@ 1;=k;'
    assert mend("invert", patch)[:2] == (
        0,
        'delete "b";@ 1;-x;edit "r";@ 1;=k;rename "z" "a";@ 1;-2;+1;create "z";',
    )


@pytest.mark.core("Composing")
def test_example(mend):
    assert mend("compose", "@ 5;=a;-b;+X;+Y;", "@ 6;-X;=Y;=c;+d;") == (0, "@ 5;=a;-b;+Y;=c;+d;", "")


@pytest.mark.core("Composing")
def test_change_taken_back(mend):
    assert mend("compose", "@ 2;=a;-b;+c;@ 9;+x;", "@ 3;-c;+b;@ 9;-x;") == (0, "", "")
    assert mend("compose", "@ 2;=a;-b;+c;@ 9;+x;", "@ 3;-c;+b;") == (0, "@ 9;+x;", "")


@pytest.mark.functionality("Composing")
def test_far_apart_and_renumbered(mend):
    first, second = "@ 2;+x;+y;@ 5000000000;-a;", "@ 1;-t;@ 70;-m;@ 9000000000;+z;"
    assert mend("compose", first, second)[1] == "@ 1;-t;+x;+y;@ 68;-m;@ 5000000000;-a;@ 8999999999;+z;"


@pytest.mark.functionality("Composing")
def test_one_unknown_line_separates_stretches(mend):
    assert mend("compose", "@ 1;-a;=b;", "@ 3;=d;-e;")[1] == "@ 1;-a;=b;@ 4;=d;-e;"
    assert mend("compose", "@ 1;-a;=b;", "@ 2;=c;-d;")[1] == "@ 1;-a;=b;=c;-d;"


@pytest.mark.functionality("Composing")
def test_deletion_and_insertion_in_one_gap(mend):
    assert mend("compose", "@ 4;-a;-b;", "@ 4;+b;+c;")[1] == "@ 4;-a;=b;+c;"


@pytest.mark.functionality("Composing")
def test_context_is_cut_anew(mend):
    patch = "@ 3;=1;=2;=3;+x;-4;=5;=6;=7;-8;"
    assert mend("compose", "", patch, options="--context 1")[1] == "@ 5;=3;-4;+x;=5;@ 9;=7;-8;"
    assert mend("compose", patch, "")[1] == "@ 4;=2;=3;-4;+x;=5;=6;=7;-8;"


@pytest.mark.functionality("Composing")
def test_first_spelling_is_used(mend):
    assert (
        mend("compose", "@ 1;=A;+B;-x;", "@ 1;=a;=b;+c;+X;", options="--ignore case")[1] == "@ 1;=A;+B;+c;=x;"
    )


@pytest.mark.regression("Choosing the script", spec=1)
def test_whole_files_compose_to_their_diff(mend, noise):
    old, middle, new = noise(1, 12), noise(2, 12), noise(3, 12) + "z"
    first, second = (
        mend("diff", *pair, options="--context 99")[1] for pair in ((old, middle), (middle, new))
    )
    composed = mend("compose", first, second)[1]
    assert composed == mend("diff", old, new)[1]
    assert mend("apply", old, composed) == (0, new, "")


@pytest.mark.core("Composing folder patches")
def test_files_are_followed(mend):
    first = 'rename "a" "b";@ 1;-1;+2;create "n";@ 1;+x;create "t";@ 1;+t;edit "e";@ 1;-e;'
    second = 'rename "b" "c";@ 1;-2;+3;rename "n" "m";@ 1;=x;+y;delete "t";@ 1;-t;edit "f";@ 2;+f;'
    assert (
        mend("compose", first, second)[1]
        == 'rename "a" "c";@ 1;-1;+3;edit "e";@ 1;-e;edit "f";@ 2;+f;create "m";@ 1;+x;+y;'
    )


@pytest.mark.functionality("Composing folder patches")
def test_renamed_back_or_deleted(mend):
    first = 'rename "a" "b";rename "b" "a";rename "c" "d";@ 2;-2;+X;'
    second = 'rename "a" "b";rename "b" "a";@ 1;+x;delete "d";@ 1;-1;-X;-3;'
    assert mend("compose", first, second)[1] == 'edit "a";@ 1;+x;delete "c";@ 1;-1;-2;-3;'


@pytest.mark.functionality("Composing folder patches")
def test_deleted_and_created_again(mend):
    first = 'delete "a";@ 1;-1;-2;delete "b";@ 1;-s;rename "c" "x";create "y";@ 1;+new;'
    second = 'create "a";@ 1;+1;+3;create "b";@ 1;+s;delete "x";@ 1;-old;rename "y" "c";'
    assert mend("compose", first, second)[1] == 'edit "a";@ 1;=1;-2;+3;edit "c";@ 1;-old;+new;'


@pytest.mark.functionality("Order of sections")
def test_create_comes_last(mend):
    assert mend("compose", 'create "n";rename "a" "b";', 'rename "n" "a";')[1] == 'rename "a" "b";create "a";'
    assert mend("compose", "", 'rename "b" "a";delete "a";')[1] == 'delete "a";rename "b" "a";'


@pytest.mark.error("Errors")
def test_patches_disagree(refused):
    refused("compose", "@ 1;+a;=b;", "@ 2;-B;")
    refused("compose", "@ 1;+a;", 'create "a";')
    refused("invert", "@ 1;")


@pytest.mark.error("Errors")
def test_paths_do_not_follow(refused):
    refused("compose", 'rename "a" "b";', 'edit "a";@ 1;+x;')
    refused("compose", 'delete "a";', 'delete "a";')
    refused("compose", 'edit "a";@ 1;+x;', 'rename "b" "a";')
    refused("compose", 'create "a";', 'create "a";')


@pytest.mark.error("Errors")
def test_beyond_the_end(refused):
    for hunk in ("@ 2;=y;", "@ 3;+y;"):
        refused("compose", 'create "a";@ 1;+x;', 'edit "a";' + hunk)
        refused("compose", 'edit "a";' + hunk, 'delete "a";@ 1;-x;')


@pytest.mark.regression("Unique context", spec=1)
def test_each_stretch_is_made_unique_on_its_own(mend):
    first, second = "@ 1;=a;=x;=b;=a;-x;+y;=c;@ 20;=k;-x;=l;@ 30;+z;", "@ 40;=m;+n;"
    assert (
        mend("compose", first, second, options="--unique --context 0")[1]
        == "@ 4;=a;-x;+y;=c;@ 21;-x;@ 30;+z;@ 40;=m;+n;"
    )
