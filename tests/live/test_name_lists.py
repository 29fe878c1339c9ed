"""A list of names, as spreadsheets, registers and people write it."""

import pytest

from multilife.live.name_lists import read_names
from multilife.refusals import Refusal

NAMES = ["Ada King", "Zoë O'Neil", "Sam Li", "Sam Li"]
PARTS = [name.split() for name in NAMES]


def listed(row, before="", after="", end="\n"):
    rows = (row.format(first=first, last=last, n=n) for n, (first, last) in enumerate(PARTS, 1))
    return before + end.join(rows) + after


@pytest.mark.parametrize(
    "text",
    [
        listed("{first} {last}"),
        listed(" {first}\xa0 {last}\t", "\n", "\n\n", "\r\n\r\n"),
        listed("{first} {last}", end="\r"),
        listed("{first} {last}", end=", "),
        listed("{first} {last}").replace("ë", "e\u0308"),
        listed("{first} {last},"),
        listed("{last}, {first}"),
        listed('"{last}, {first}"', "Student Name\n"),
        listed("{last}, {first}", "Name\n"),
        listed("{last}, {first}", "Last, First\n"),
        listed("{n}. {last}, {first}", "Class 7B\n", "\nTotal: 4"),
        listed("{n}) {first} {last}"),
        listed("{n} {first} {last}"),
        listed("\u2022 {first} {last}", "My class:\n"),
        listed("{n}\t{first}\t{last}"),
        listed("{n}\t{last}, {first}\t7B\tF\t01/02/2014\t{first}@example.org"),
        listed("{first},{last}"),
        listed('{n},"{last}, {first}",7B', "No.,Pupil,Form\n"),
        listed("{last}\t{first}\tRed", "Autumn term\n\nSurname\tForename\tHouse\n"),
        listed("{last},{first},{n}", "last_name,first_name,id\n", "\n,,\n"),
        listed("{first} {last}\tMs Roe", "Pupil's name\tTeacher name\n"),
        listed("{n};{last};{first};7b", "sep=;\nNr.;Name;Vorname;Klasse\n"),
        listed("{last};{first}", "Apellidos;Nombre\n"),
        listed("{last}, {first}\t{n}", "Apellidos, Nombre\tNº\n"),
        listed("| {first} {last} | {n} |", "| Name | No |\n| --- | --- |\n"),
    ],
)
def test_every_form_gives_the_same_names(text):
    assert read_names(text).names == NAMES


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("King, Ada", ["Ada King"]),
        ("Al King, Jr.\nRoe, Bo, III\nCy\nDi\nEd", ["Al King Jr.", "Bo Roe III", "Cy", "Di", "Ed"]),
        ("Sam\tB\nSam\tM", ["Sam B", "Sam M"]),
        ("Sam 1\nSam 2", ["Sam 1", "Sam 2"]),
        ("李明\nمحمد\n't Hart", ["李明", "محمد", "'t Hart"]),
        ("Ada\tKing\nCher\t", ["Ada King", "Cher"]),
        ("Ada\tKing\nBo\tChild\nCy\tLast", ["Ada King", "Bo Child", "Cy Last"]),
    ],
)
def test_a_name_is_kept_whole(text, names):
    assert read_names(text).names == names


def test_each_line_that_is_left_out_is_reported():
    assert read_names("Year 7\nName\tNo\nAda\t1\n\t2").skipped == ["Year 7", "Name No", "2"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n1\n2", "no names"),
        ("Ada\tKing\tRed\nBo\tRoe\tBlue", "3 columns"),
        ("Ada\n" + "x" * 61, "line 2"),
        ('Ada\n"Bo\nCy', "quotation mark on line 2"),
        ("Ada\n" * 2001, "2,000 lines"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_names(text)
