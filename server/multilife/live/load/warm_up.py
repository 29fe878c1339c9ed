"""Compiles the kernels before the first visitor, who would otherwise stall every room."""

from dataclasses import replace

from multilife.bots import tournament
from multilife.bots.strategies import hard
from multilife.game.settings import RoomSettings
from multilife.life.board import Board
from multilife.life.terrain import TILE, Hill, Terrain
from multilife.life.world import World
from multilife.wire.frames import ENCODINGS, encode_diff, encode_snapshot


def warm_up() -> None:
    match = tournament.play([hard] * 4, RoomSettings(generations=50))
    Board.from_grids(match.board.cell_grid())
    hilly = World("fair", TILE, TILE, Terrain("", ("0" * TILE,) * TILE, (Hill(0, 0, 1, 1, 1),)))
    hilly.holders(hilly.draft(hilly.step(hilly.empty()), step=True).finish())
    World("fair", TILE, TILE, rulestring="B36/S23").step(hilly.empty())
    match.status(0)
    edited = replace(match.frame, edits=(match.history.placements()[0][1],))
    for encoding in ENCODINGS:
        encode_snapshot(match.frame, encoding)
        encode_diff(edited, encoding)
