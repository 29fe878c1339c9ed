"""What is written, turn by turn, must restore the room exactly."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from multilife.bots.strategies import normal
from multilife.bots.turns import TurnSchedule, decide
from multilife.store.formats import changes
from multilife.store.formats.changes import ChangeTracker
from multilife.store.formats.rooms import decode_header, resume
from multilife.store.queries.rooms import Saved
from tests.game.table import HOST, Table, moves


class FakeStore:
    """Folds changes together as a store does."""

    def __init__(self, table):
        self.table, self.changes = table, ChangeTracker("id", table.room, "")
        self.saved = self.result = None
        self._store(self.changes.change([], 0, 0))

    def write(self, header=True):
        """Only a plain step may go without."""
        if header:
            self._store(self.changes.change(self.table.update.frames, 0, 0))
        else:
            progress = self.saved.progress
            seq, generation = self.table.room.frame.seq, self.table.room.generation
            self.saved.progress = progress._replace(seq=seq, generation=generation)

    def _store(self, change):
        entries = [entry for _, entry in change.journal]
        board = change.checkpoint or self.saved.checkpoint
        journal = entries if change.checkpoint else self.saved.journal + entries
        self.saved = Saved(change.progress, 0, change.header, True, board, journal)
        self.result = change.result

    def check(self):
        room, restored = self.table.room, decode_header(self.saved.header, str).room
        resume(restored, self.saved)
        assert restored.status(0) == room.status(0)
        assert (restored.settings, restored.frame.seq) == (room.settings, room.frame.seq)
        assert np.array_equal(restored.board.cells, room.board.cells)
        assert np.array_equal(restored.board.ground, room.board.ground)
        return restored


@given(st.lists(moves | st.sampled_from(["reset", "undo", "redo", "back"]), max_size=30))
def test_a_sandbox_restores_after_every_turn(moves):
    table = Table(mode="sandbox", width=20, height=17)
    store = FakeStore(table)
    for move in moves:
        table.make(move)
        store.write()
        room, restored = table.room, store.check()
        assert (restored.start is None) == (room.start is None)
        assert restored.save(0) == room.save(0)
        for ours, theirs in zip(room.spare_boards, restored.spare_boards, strict=True):
            assert ours.looks_like(theirs)
    room, restored = table.room, store.check()
    for _ in range(room.generation):
        for table.room in restored, room:
            table.control("back")
        assert restored.generation == room.generation
        assert restored.board.looks_like(room.board)


@pytest.mark.parametrize("kind", ["showcase", "lesson"])
def test_a_match_restores_with_its_energy_and_history(kind):
    table, schedule = Table(kind, generations=200), TurnSchedule()
    store = FakeStore(table)
    if kind == "lesson":
        table.join("a")
        table.place("a", [(30, 30), (31, 30), (32, 30)])
        store.write()
    for _ in range(230 if kind == "showcase" else 200):
        for seat, view in schedule.due(table.room):
            if command := decide(normal, view):
                table.room.handle_bot(seat, command)
        table.tick()
        store.write(table.update.status_changed or bool(table.room.frame.edits))
        if table.room.generation % 7 == 0 or table.update.status_changed:
            assert store.check().describe_history() == table.room.describe_history()


def test_a_sandboxs_storage_is_bounded_however_long_it_runs():
    table = Table(mode="sandbox")
    store, lengths = FakeStore(table), []
    for n in range(2 * changes.MAX_ENTRIES + 10):
        table.place("host", [(0, 0)], species=1, erase=bool(n % 2), host_token=HOST)
        store.write()
        lengths.append(len(store.saved.journal))
    assert max(lengths) == changes.MAX_ENTRIES > lengths[-1]


def test_no_token_is_stored():
    table = Table(generations=50)
    store = FakeStore(table)
    token = table.join("a")["token"]
    table.control("start")
    table.tick(53)
    store.write()
    assert store.result
    assert token not in repr((store.saved, store.result))
    assert HOST not in repr((store.saved, store.result))
    assert store.check().is_host(HOST)
