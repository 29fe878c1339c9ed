from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from multilife.life.board import Board
from multilife.life.checksum import checksum
from multilife.life.rules import RULES
from multilife.wire import varints
from multilife.wire.frames import ENCODINGS, encode_diff, encode_snapshot
from tests import clients
from tests.clients import Mirror
from tests.game.table import HOST, Table, moves
from tests.reference import random_grid


def received(payload, encoding):
    return payload.decode() if encoding == "json" else payload


@pytest.mark.parametrize("encoding", ENCODINGS)
@settings(max_examples=25)
@given(st.lists(moves, max_size=10), st.integers(16, 70), st.sampled_from(RULES))
def test_a_snapshot_and_its_diffs_equal_the_board_whenever_one_joins(encoding, moves, width, rule):
    table = Table(mode="sandbox", width=width, height=17, rule=rule)
    table.control("random")
    mirrors = []
    for move in moves:
        mirrors.append(Mirror(rule))
        mirrors[-1].take(received(encode_snapshot(table.room.frame, encoding), encoding))
        table.make(move)
        for frame in table.update.frames:
            encode = encode_diff if frame.before else encode_snapshot
            for mirror in mirrors:
                mirror.take(received(encode(frame, encoding), encoding))
        for mirror in mirrors:
            assert np.array_equal(mirror.cells, table.room.board.cell_grid())
            assert np.array_equal(mirror.ground, table.room.board.ground_grid())


def test_the_example_on_the_protocol_page():
    table = Table(mode="sandbox")
    table.place("host", [(3, 0), (4, 0), (0, 1)], species=2, host_token=HOST)
    assert encode_diff(table.room.frame, "binary").hex(" ") == "02 01 00 11 02 dd 03"


def test_a_predicted_diff_is_at_most_16_bytes_when_nobody_placed():
    table = Table(mode="sandbox")
    table.control("random")
    table.tick()
    a_year_on = replace(table.room.frame, seq=2**31, generation=2**31)
    assert len(encode_diff(a_year_on, "predicted")) <= 16


def test_the_checksum_is_the_documented_one_on_the_largest_board():
    cells, ground = (random_grid(1024, 1024, seed, density=0.01) for seed in (1, 2))
    assert checksum(Board.from_grids(cells, ground)) == clients.checksum(cells, ground)


def test_the_checksum_tells_every_place_and_species_of_a_cell_apart():
    sums = set()
    for index in range(70 * 16):
        for species in (1, 2, 3, 4):
            grid = np.zeros((16, 70), np.uint8)
            grid.flat[index] = species
            sums.add(checksum(Board.from_grids(grid)))
    assert len(sums) == 70 * 16 * 4


@given(st.lists(st.integers(0, 2**63 - 1)))
def test_varints_round_trip(numbers):
    assert varints.decode(varints.encode(numbers)).tolist() == numbers
