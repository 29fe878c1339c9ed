import json
from typing import get_args

import pytest

from multilife.game.controls import AnyControl
from multilife.refusals import Refusal
from multilife.wire.commands import parse_command

ACTIONS = """start stop step back jump title speed clear glider random reset undo redo rematch
free lock unlock attend mute unmute lobby configure move shuffle gather rename pause resume end"""
EVERY_FIELD = {
    "count": 2,
    "tick_ms": 20,
    "species": 1,
    "player": "p",
    "settings": {},
    "name": "A",
    "generation": 9,
    "title": "Mine",
    "novelty": 1,
}


def control(action, **fields):
    return parse_command(json.dumps({"type": "control", "action": action, **fields}), 1000)


def test_each_action_has_its_own_type_and_ignores_the_fields_of_the_others():
    commands = [control(action, **EVERY_FIELD) for action in ACTIONS.split()]
    assert {type(command) for command in commands} == set(get_args(AnyControl))
    for command in commands:  # as one node passes it to another
        assert parse_command(command.model_dump_json(exclude_none=True), 1000) == command


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("speed", "tick_ms"),
        ("free", "species or player"),
        ("move", "species"),
        ("configure", "settings"),
        ("fly", "'fly'"),
    ],
)
def test_a_control_that_lacks_what_it_needs_is_a_bad_message(action, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        control(action)
    assert refused.value.code == "bad_message"
