import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from multilife.wire import varints
from multilife.wire.frames import ENCODINGS, encode_diff, encode_snapshot
from tests.clients import Mirror
from tests.game.table import HOST, Table

points = st.lists(st.tuples(st.integers(-5, 30), st.integers(-5, 30)), max_size=20)
moves = st.one_of(
    st.sampled_from(["tick", "tick", "tick", "start", "stop", "random", "clear", "step"]),
    st.tuples(points, st.integers(1, 4), st.booleans()),
)


def received(payload, encoding):
    return payload.decode() if encoding == "json" else payload


@given(st.lists(moves, max_size=20), st.integers(16, 70), st.sampled_from(ENCODINGS))
def test_a_snapshot_and_its_diffs_equal_the_board_whenever_one_joins(moves, width, encoding):
    table = Table(mode="sandbox", width=width, height=17)
    table.control("random")
    mirrors = []
    for move in moves:
        mirrors.append(Mirror())
        mirrors[-1].take(received(encode_snapshot(table.room.frame, encoding), encoding))
        if move == "tick":
            table.tick()
        elif isinstance(move, str):
            table.control(move)
        else:
            table.place("host", move[0], species=move[1], erase=move[2], host_token=HOST)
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


@given(st.lists(st.integers(0, 2**63 - 1)))
def test_varints_round_trip(numbers):
    assert varints.decode(varints.encode(numbers)).tolist() == numbers
