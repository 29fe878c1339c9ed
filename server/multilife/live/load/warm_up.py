"""Compiles the kernels before the first visitor, who would otherwise stall every room."""

from multilife.bots import tournament
from multilife.bots.strategies import hard
from multilife.game.placing.figures import todays_figures
from multilife.game.placing.reach import first_out_of_reach, reach
from multilife.game.settings import RoomSettings
from multilife.game.updates import Edit, Frame
from multilife.life import compiling
from multilife.life.board import Board
from multilife.wire.frames import ENCODINGS, encode_diff, encode_snapshot


def warm_up() -> None:
    compiling.start()
    _all_but_the_steps()
    compiling.finish()
    tournament.play([hard] * 4, RoomSettings(generations=50))


def _all_but_the_steps() -> None:
    world = RoomSettings().world
    empty, figures = world.empty(), todays_figures(world.width, world.height)
    board, cells = world.place(empty, 1, [(32, 32)]), empty.indices([(32, 32)])
    board.population()
    Board.from_grids(board.cell_grid())
    reach(board, 1, figures)
    first_out_of_reach(board, 1, figures, cells)
    frame = Frame(1, 0, board, empty, edits=(Edit(1, cells),))
    for encoding in ENCODINGS:
        encode_snapshot(frame, encoding)
        encode_diff(frame, encoding)
