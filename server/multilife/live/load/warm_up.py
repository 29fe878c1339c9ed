"""Compiles the kernels before the first visitor, who would otherwise stall every room."""

from multilife.game.match.match import Match
from multilife.game.placing.figures import todays_figures
from multilife.game.placing.reach import first_out_of_reach
from multilife.game.settings import RoomSettings
from multilife.game.updates import Edit, Frame
from multilife.life.board import Board
from multilife.live.load import compiling
from multilife.wire.frames import ENCODINGS, encode_diff, encode_snapshot


def warm_up(is_hurried: bool = False) -> None:
    """A hurried first start leaves the bots and the other rules to its next few seconds."""
    aside = compiling.start()
    _placing_and_frames()
    if is_hurried and aside and aside.stdout:
        aside.stdout.readline()
        compiling.life()
        Match(RoomSettings(), None, str).describe("")  # which prices the stamps
        return
    if aside:
        aside.wait()
    compiling.life()
    compiling.bots_and_other_rules()


def _placing_and_frames() -> None:
    world = RoomSettings().world
    empty, figures = world.empty(), todays_figures(world.width, world.height)
    board, cells = world.place(empty, 1, [(32, 32)]), empty.indices([(32, 32)])
    board.population()
    Board.from_grids(board.cell_grid())
    first_out_of_reach(board, 1, figures, cells)
    frame = Frame(1, 0, board, empty, edits=(Edit(1, cells),))
    for encoding in ENCODINGS:
        encode_snapshot(frame, encoding)
        encode_diff(frame, encoding)
