import pytest

from multilife.patterns.identify import identify
from multilife.patterns.library import LIBRARY
from multilife.patterns.reader import read_pattern
from multilife.patterns.shapes import normalised
from multilife.refusals import Refusal
from tests.reference import to_world

LIFE = "B3/S23"
# As Catagolue and LifeWiki publish them.
CODES = {
    "Block": "xs4_33",
    "Beehive": "xs6_696",
    "Loaf": "xs7_2596",
    "Boat": "xs5_253",
    "Blinker": "xp2_7",
    "Toad": "xp2_7e",
    "Beacon": "xp2_318c",
    "Clock": "xp2_2a54",
    "Pulsar": "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
    "Figure eight": "xp8_gk2gb3z11",
    "Pentadecathlon": "xp15_4r4z4r4",
    "Glider": "xq4_153",
    "Lightweight spaceship": "xq4_6frc",
    "Middleweight spaceship": "xq4_27dee6",
    "Heavyweight spaceship": "xq4_27deee6",
}
NAMED = {entry.name: entry for entry in LIBRARY.values()}


def cells_of(text):
    return normalised(to_world(read_pattern(text.encode(), 2**21, None).grid))


@pytest.mark.parametrize(("name", "code"), CODES.items())
def test_an_object_has_its_published_code_however_it_is_turned(name, code):
    cells = NAMED[name].cells
    for turned in cells, [(y, x) for x, y in cells], [(-y, x) for x, y in cells]:
        found = identify(normalised(turned), LIFE)
        assert (found.apgcode, found.name) == (code, name)


@pytest.mark.parametrize(
    "code", ["xs7_178c", "xs14_g88m952z121", "xp30_w33z8kqrqk8zzzx33", "xp14_j9d0d9j"]
)
def test_a_published_code_comes_back_as_it_was_read(code):
    assert identify(cells_of(code), LIFE).apgcode == code


def test_all_that_repeats_in_the_library_has_its_period_and_name():
    repeating = [entry for entry in LIBRARY.values() if entry.period and not entry.gain]
    assert len(repeating) > 20
    for entry in repeating:
        found = identify(entry.cells, LIFE)
        assert (found.period, found.name) == (entry.period, entry.name)


def test_a_spaceship_has_its_shift_in_one_period():
    found = identify(cells_of("bo$2bo$3o!"), LIFE)
    assert found[:3] == ("spaceship", 4, (1, 1))


def test_another_rule_has_its_own_objects_and_none_of_lifes_names():
    found = identify(cells_of("bo$o$o$bo!"), "B2/S")
    assert (found.kind, found.period, found.name) == ("spaceship", 1, None)
    assert identify(NAMED["Block"].cells, "B36/S23").name is None


@pytest.mark.parametrize(
    ("cells", "name", "reason"),
    [
        (NAMED["Diehard"].cells, "Diehard", "dies out at generation 130"),
        (NAMED["Gosper glider gun"].cells, "Gosper glider gun", "did not repeat within"),
        (((0, 0), (1, 0), (0, 1)), None, "until generation 1, and then settles with a period of 1"),
    ],
)
def test_what_does_not_repeat_is_given_up_with_the_reason(cells, name, reason):
    found = identify(cells, LIFE)
    assert (found.kind, found.period, found.apgcode, found.name) == (None, None, None, name)
    assert reason in str(found.note)


@pytest.mark.parametrize(("cells", "cause"), [((), "no live"), (((0, 0), (256, 0)), "256 cells")])
def test_nothing_and_too_much_are_refused(cells, cause):
    with pytest.raises(Refusal, match=cause):
        identify(cells, LIFE)
