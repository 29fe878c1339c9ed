"""A page words every refusal in its own language, from a template and its figures."""

import ast
import pickle
from pathlib import Path
from string import Formatter

import pytest
from pydantic import ValidationError

import multilife
from multilife.game.commands import Join
from multilife.game.settings import Changes, RoomSettings
from multilife.puzzles.puzzle import Task
from multilife.refusals import Note, Refusal
from scripts.templates import name_of, wordings_in

PACKAGE = Path(multilife.__file__).parent

SPREADS = {"at": ["line", "character"]}  # the figures in `**line.at(offset)`

PUZZLE = {
    "title": "Still",
    "text": "",
    "width": 8,
    "height": 8,
    "area": [{"x": 0, "y": 0, "width": 8, "height": 8}],
    "budget": 4,
    "generations": 1,
    "goals": [{"kind": "alive", "at_least": 1}],
}


def fault_in(call, template):
    if not isinstance(template, ast.Constant):
        return "its template is not a literal"
    text = template.value
    is_whole = (text[0].isupper() or text[0] == "(") and text[-1] == "."
    if not is_whole and name_of(call) != "Heading":
        return "its template is not whole sentences"
    slots = [part[1:] for part in Formatter().parse(template.value) if part[1] is not None]
    given = [[k.arg] if k.arg else SPREADS.get(name_of(k.value), ["?"]) for k in call.keywords]
    if set(slots) != {(name, "", None) for names in given for name in names}:
        return "its placeholders and its figures differ"
    return None


def faults_in(source):
    faults = {call.lineno: fault_in(call, template) for call, template in wordings_in(source)}
    return {line: fault for line, fault in faults.items() if fault}


def test_every_template_is_a_literal_with_just_its_figures():
    files = list(PACKAGE.rglob("*.py"))
    faults = {str(file): faults_in(file.read_text("utf-8")) for file in files}
    assert len(files) > 100
    assert {file: found for file, found in faults.items() if found} == {}


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('Refusal("too_large", f"It has {n} cells.")', "literal"),
        ('refusals.Refusal("too_large", message)', "literal"),
        ('Note("It is " + size)', "literal"),
        ('Note("name: it is too long")', "sentences"),
        ('Note("It has {count} cells.")', "differ"),
        ('Note("It has cells.", count=1)', "differ"),
        ('Note("It has {count:,} cells.", count=1)', "differ"),
        ('Note("It has {count} cells.", **figures)', "differ"),
    ],
)
def test_a_template_that_cannot_be_collected_is_found(source, fault):
    assert fault in faults_in(source)[1]


def test_a_refusal_is_the_same_from_another_process_or_another_node():
    refusal = Refusal("too_large", "{name} has {count} cells.", name="{Ann}", count=4096)
    for same in pickle.loads(pickle.dumps(refusal)), Refusal.from_fields(refusal.fields()):
        assert (type(same), str(same)) == (Refusal, "{Ann} has 4,096 cells.")
        assert same.fields() == {
            "code": "too_large",
            "message": "{Ann} has 4,096 cells.",
            "template": "{name} has {count} cells.",
            "figures": {"name": "{Ann}", "count": 4096},
        }
    assert str(pickle.loads(pickle.dumps(Note("Row {row}.", row=7)))) == "Row 7."


def refusal_of(model, given):
    with pytest.raises(ValidationError) as invalid:
        model.model_validate(given)
    return Refusal.of_invalid("bad_request", invalid.value)


@pytest.mark.parametrize(
    ("model", "given", "figures"),
    [
        (Join, {"name": "x" * 25}, {"most": 24, "count": 25}),
        (RoomSettings, {"mode": "sandbox", "width": 15}, {"least": 16, "most": 1024}),
        (RoomSettings, {"height": 65}, {"least": 64, "most": 256, "height": 65}),
        (Changes, {"tick_ms": 2001}, {"least": 20, "most": 2000}),
        (Changes, {"generations": 1}, {"least": 50, "most": 36_000}),
        (Changes, {"team_size": 9}, {"most": 8}),
        (Task, PUZZLE | {"title": ""}, {"most": 60}),
        (Task, PUZZLE | {"hint": "x" * 401}, {"most": 400}),
        (Task, PUZZLE | {"goals": []}, {"most": 8}),
        (Task, PUZZLE | {"goals": [{"kind": "alive", "at_most": -1}]}, {"most": 65_536}),
        (Task, PUZZLE | {"cells": [(0, 0, 1)] * 20_001}, {"most": 20_000}),
    ],
)
def test_a_slip_in_a_form_has_a_template_of_its_own(model, given, figures):
    assert refusal_of(model, given).figures == figures


@pytest.mark.parametrize(
    ("given", "field"), [({"budget": "many"}, "budget"), ({"cells": [(0, 0, 5)]}, "cells.0.2")]
)
def test_a_programs_mistake_is_named_by_its_field(given, field):
    assert refusal_of(Task, PUZZLE | given).figures["detail"].startswith(f"{field}: ")


def test_an_error_on_a_socket_has_its_template_and_figures(server, connect):
    error = connect(server.create_room()).ask("quote", cells=[(0, 0)] * 4097)
    assert error == {
        "type": "error",
        "id": error["id"],
        "code": "too_large",
        "message": "A shape has at most 4,096 cells, not 4,097.",
        "template": "A shape has at most {most} cells, not {count}.",
        "figures": {"most": 4096, "count": 4097},
    }
