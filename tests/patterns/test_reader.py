import gzip
import json
import tracemalloc
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from multilife.life.rules import RULES
from multilife.patterns.export import write_rle
from multilife.patterns.reader import read_pattern
from multilife.refusals import Refusal
from tests.reference import picture, random_grid, to_world

CASES = Path(__file__).parent / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text())
GLIDER = picture(".1. ..1 111")

AS_PEOPLE_SAVE_IT = {
    "as it is": lambda data: data,
    "with a byte-order mark": lambda data: b"\xef\xbb\xbf" + data,
    "from Windows": lambda data: data.replace(b"\n", b"\r\n"),
    "from an old Mac": lambda data: data.replace(b"\r\n", b"\n").replace(b"\n", b"\r"),
    "indented": lambda data: b"\n\t " + data.replace(b"\n", b"\n\t ") + b" \n\n",
    "from a web page": lambda data: data.replace(b" ", "\xa0".encode()) + "\u200b".encode(),
    "from a forum": lambda data: b"Look!\nCode: Select all\n[code]" + data + b"[/code] Neat, eh?",
    "from a chat": lambda data: b"```rle\n" + data + b"\n```",
    "quoted in a reply": lambda data: b"Ann wrote:\n> > " + data.replace(b"\n", b"\n> > "),
    "in the middle of a letter": lambda data: b"**Look**\n\n" + data + b"\n\nNeat, eh? Bye!",
    "gzipped": gzip.compress,
}


def world_of(data):
    pattern = read_pattern(data.encode() if isinstance(data, str) else data)
    pattern.require_cells()
    return to_world(pattern.grid)


@pytest.mark.parametrize("name", EXPECTED)
def test_each_case_reads_the_same_however_it_was_saved(name):
    for how, change in AS_PEOPLE_SAVE_IT.items():
        data = change((CASES / name).read_bytes())
        if "error" in EXPECTED[name]:
            with pytest.raises(Refusal, match=EXPECTED[name]["error"]):
                world_of(data)
        else:
            assert world_of(data) == dict.fromkeys(map(tuple, EXPECTED[name]["cells"]), 1), how


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"x = 3, y = 3, rule = {rule}\nbo$2bo$3o!"
            for rule in ("B3S23", "s23/b3", "Conway", "B3/S23:T64,48", "LifeSuper", "Conway's Life")
        ),
        "x = 1, y = 1\n4$9bo$10bo$8b3o5!\nx = 5, y = 5\n5o! The rest is ignored.",
        "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
        "Here it is:\n\nx = 3, y = 3\nb o $\n#C in the middle\n2bo$3o!",
        "```bo$2bo$3o!```",
        "x = 3, y = 3, rule = LifeSuper\n.pA$B.C$3W!",
        "#Life 1.05\n#N\n#P -1 -1\n.*\n\n..*\n#P -1 1\n***",
        "#P 5 5\n.*\n..*\n***",
        "#Life 1.06\n+1 0\n\n2\t1\n0 2\n1 2\n2 2\n2 2",
        " .O\n..O\n   OOO",
        "xq4_456/b3s23",
        "Try this: bo$2bo$3o! It flies.",
        "Try `bo$2bo$3o!` next",
        "Catagolue calls it `xq4_456`",
        "Here it is:\n.O\n..O\nOOO",
        "***\nx = 3, y = 3\nbo$2bo$3o!",
        "Put it at x = 10, y = 20\nx = 3, y = 3\nbo$2bo$3o!",
        "Try this: #N Flyer #C A ship x = 3, y = 3 bo$ 2bo$3o!",
        "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#CCOLORS 30\n#L .C$2.\n#L bA$3B",
        "[M2]\n#R LifeHistory\n1 0 1 0 2\n1 0 0 3 0\n1 1 1 0 0\n1 5 0 0 0\n2 1 2 3 4",
    ],
)
def test_other_ways_to_write_a_glider(text):
    assert world_of(text) == GLIDER


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("#N  A \x1b[1m<b>glider\u202e\nbo$2bo$3o!", "A [1m<b>glider"),
        ("!Name: Row\nOOO", "Row"),
        ("#Life 1.05\n#D Name: Row\n#N\n***", "Row"),
        ("xs4_33", "xs4_33"),
        ("#N Row #O Ann x = 3, y = 1 3o!", "Row"),
        ("3o!", ""),
    ],
)
def test_a_pattern_keeps_its_name(text, name):
    assert read_pattern(text.encode()).name == name


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x = 3, y = 3\n\n  bo$2bo$3q!", "Line 3, character 11: “q”"),
        ("x = 3, y = 3\nbo$2b\x07o$3o!", "character 6: a hidden mark"),
        ("x = 3, y = 3\n0o!", "cannot be 0"),
        ("x = three\n3o!", "Line 1, character 1: an RLE header"),
        ("x = 3, y = 3, rule = B3/S23\nAB!", "character 2: the pattern's rule has no cell"),
        ("x = 3, y = 3, rule = Multilife-fair\nDE!", "character 2: the pattern's rule has no cell"),
        ("x = 3, y = 3, rule = HighLifeHistory\n3A!", "needs the rule B36/S23"),
        ("x = 3, y = 3, rule = B3/S23H\n3o!", "needs the rule B3/S23H"),
        ("#r 23/36\nx = 3, y = 3\n3o!", "needs the rule B36/S23"),
        ("#Life 1.05\n#R 125/36\n***", "needs the rule B36/S125"),
        ("!Rule: B36/S23\nOOO", "needs the rule B36/S23"),
        ("xs4_33/b36s23", "needs the rule B36/S23"),
        ("[M2]\n#R WireWorld\n1 1 1 1 1", "needs the rule WireWorld"),
        ("!Name: Bad\n.O.\n.X.", "Line 3, character 2: “X”"),
        ("OOO\n  O\n O", "Line 2, character 3: the rows are indented unevenly"),
        ("#Life 1.06\n1 2\n3 4 5", "Line 3, character 4"),
        ("#Life 1.05\n#P here\n***", "Line 2"),
        ("xs6_69", "promises 6 cells and holds 4"),
        ("xs4_3Q", "character 6: “Q”"),
        ("xs3_33", "promises 3 cells and holds 4"),
        ('{"format":2,"finished_at":0}', "This is a replay"),
        ("[M2]\n4 1 0 0 0", "Line 2, character 3: the macrocell file is damaged"),
        ("[M2]\n*********$", "8×8"),
        ("[M2]\n999 0 0 0 0", "not 1 to 128"),
        ("", "no live cells"),
        ("#C Only a remark", "no live cells"),
        ("!Name: Flyer .O. ..O OOO", "it is all comment"),
        ("> > x = 3, y = 3\n> > 3q!", "Line 2, character 6"),
        ("#N Row x = 3, y = 1, rule = B36/S23 3o!", "needs the rule B36/S23"),
        ("#MCell 4.00\n#GAME Life\n#RULE 23/36\n#L 3A", "needs the rule B36/S23"),
        ("x = 3, y = 3\nbo$2b`o$3o!", "Line 2, character 6"),
        ("#MCell 4.00\n#L 3A?", "Line 2, character 6"),
        ('import golly as g\ng.putcells(g.parse("""\nx = 3, y = 1\n3o!"""))', "Golly script"),
        ("@RULE Multilife-fair\n\n@TREE", "Golly rule file"),
        ((CASES / "flyer.zip").read_bytes(), "zip archive. Unpack it"),
        ("...\n...", "no live cells"),
        ("x = 3, y = 1\n3o!".encode("utf-16"), "UTF-16"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(Refusal) as refused:
        world_of(text)
    assert cause in refused.value.message


@pytest.mark.parametrize(
    "prose",
    ["boo!", "bob", "3D", "2b", "A$5", "Oh, hello.", "* one\n* two", "555 1234", '{"x": 1}', "OK!"],
)
def test_prose_is_never_drawn(prose):
    with pytest.raises(Refusal):
        world_of(prose)


@pytest.mark.parametrize("name", ["flyer.rle.gz", "flyer.mc.gz"])
def test_gollys_packed_files_are_read(name):
    assert world_of((CASES / name).read_bytes()) == GLIDER


@pytest.mark.parametrize(
    ("text", "grid"),
    [
        ((CASES / "torus-stripes.rle").read_text(), "a 16×16 torus"),
        ((CASES / "klein.rle").read_text(), "another kind of grid (a Klein bottle)"),
        ("x = 3, y = 1, rule = Life:T20\n3o!", "a 20×20 torus"),
        ("x = 3, y = 1, rule = Life:T0,68\n3o!", "another kind of grid (a tube)"),
        ("x = 3, y = 1, rule = Life:T30+7,20\n3o!", "another kind of grid (a shifted torus)"),
        ("x = 3, y = 1, rule = Life:P9,9\n3o!", "another kind of grid (a plane with edges)"),
        ("x = 3, y = 1, rule = Life:<b>\n3o!", "another kind of grid,"),
        ("[M2]\n#R B3/S23:S30\n***$", "another kind of grid (a sphere)"),
        ("#Life 1.05\n#R 23/3:T30,20\n***", "a 30×20 torus"),
        ("#MCell 4.00\n#BOARD 60x40\n#WRAP 1\n#L 3A", "a 60×40 torus"),
    ],
)
def test_a_pattern_made_for_a_bounded_grid_has_a_note(text, grid):
    assert f"made for {grid}" in read_pattern(text.encode()).topology.note.message


@pytest.mark.parametrize("rule", ["B3/S23", "B3/S23:P0,0", "B3/S23:T0,0"])
def test_a_pattern_made_for_the_plane_has_no_note(rule):
    assert read_pattern(f"x = 3, y = 1, rule = {rule}\n3o!".encode()).topology.note is None


@pytest.mark.parametrize(
    ("text", "generation"),
    [
        ("#CXRLE Pos=0,0 Gen=120\nx = 3, y = 1\n3o!", 120),
        ("#CXRLE Gen=3480106827776 Pos=0,-1377\n#C Far on\nx = 3, y = 1\n3o!", 3_480_106_827_776),
        ("#CXRLE Gen=7 x = 3, y = 1 3o!", 7),
        ("[M2]\n#R B3/S23\n#G 200\n***$", 200),
        ("#C Gen=5\nx = 3, y = 1\n3o!", 0),
    ],
)
def test_a_pattern_keeps_its_generation(text, generation):
    assert read_pattern(text.encode()).generation == generation


def test_a_generation_too_high_to_keep_is_said_to_be_dropped():
    pattern = read_pattern(b"#CXRLE Gen=" + b"9" * 5000 + b"\nx = 3, y = 1\n3o!")
    assert (pattern.generation, "counts from 0" in pattern.notes[0].message) == (0, True)


def doubling_macrocell(levels):
    return (
        "[M2]\n" + "********$" * 8 + "".join(f"\n{n + 3}" + f" {n}" * 4 for n in range(1, levels))
    )


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("x = 1, y = 1\n999999999999o!", "999999999999×1"),
        ("o99999999999$o!", "1×100000000000"),
        ("1025o!", "1025×1"),
        ("#Life 1.06\n-9999999 0\n9999999 0", "19999999×1"),
        ("#Life 1.05\n#P 0 0\n*\n#P 0 5000\n*", "1×5001"),
        ("xp2_1" + "yz" * 100 + "1", "3902×1"),
        (doubling_macrocell(38), f"{2**40}×{2**40}"),
    ],
)
def test_a_small_file_with_a_huge_pattern_is_refused_before_it_is_expanded(text, size):
    tracemalloc.start()
    with pytest.raises(Refusal, match=f"is {size}, and the largest board is 1024×1024"):
        world_of(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1_000_000


def test_the_largest_pattern_fits():
    assert read_pattern(doubling_macrocell(8).encode()).grid.sum() == 1024 * 1024


boards = st.builds(
    random_grid,
    st.integers(16, 90),
    st.integers(16, 90),
    st.integers(0, 2**32),
    st.sampled_from([0, 0.002, 0.1, 0.6, 1]),
)


@given(boards, st.sampled_from(RULES), st.integers(0, 10**15 - 1))
def test_an_exported_board_loads_back_identically(grid, rule, generation):
    text = write_rle(grid, rule, generation)
    pattern = read_pattern(text.encode())
    assert np.array_equal(pattern.on_board(*grid.shape[::-1]), grid)
    assert (pattern.rule, pattern.generation, pattern.notes) == (rule, generation, ())
    assert max(map(len, text.splitlines())) <= 70


@given(boards.filter(np.any))
def test_the_two_state_formats_agree_on_random_boards(grid):
    y, x = np.nonzero(grid)
    expected = {(a - x.min(), b - y.min()): 1 for a, b in zip(x, y, strict=True)}
    rows = "\n".join("".join("*" if cell else "." for cell in row).rstrip(".") for row in grid)
    strips = [2 ** np.arange(len(s)) @ (s > 0) for s in np.split(grid, range(5, len(grid), 5))]
    for text in (
        "!\n" + rows,
        "#Life 1.05\n#P -7 -7\n" + "\n".join(row or "." for row in rows.split("\n")),
        "#Life 1.06\n" + "\n".join(f"{a - 40} {b - 40}" for a, b in zip(x, y, strict=True)),
        "x = 0, y = 0\n" + rows.translate(str.maketrans(".*\n", "bo$")),
        "xp0_" + "z".join("".join(np.base_repr(c, 32).lower() for c in s) for s in strips),
    ):
        assert world_of(text) == expected


def test_a_pattern_with_no_place_of_its_own_goes_in_the_middle():
    assert to_world(read_pattern(b"bo$2bo$3o!").on_board(17, 17)) == picture(".1. ..1 111", 7, 7)


def test_a_pattern_that_does_not_fit_the_board_gives_both_sizes():
    with pytest.raises(Refusal, match="is 20×1, and this board is 16×30"):
        read_pattern(b"20o!").on_board(16, 30)
