"""Boards as image files."""

import io
from collections.abc import Sequence
from itertools import chain

import numpy as np
from PIL import Image

from multilife.life.board import Board
from multilife.life.picture import PALETTE, ROCK, picture
from multilife.life.planes import Grid
from multilife.life.world import World

SIDE = 512  # pixels along the longer side, if whole pixels to a cell allow
LARGEST_CELL = 24
MAX_PIXELS = 2**25  # in all of a GIF's frames
FRAME_MS = 80


def png(board: Board, world: World) -> bytes:
    return _saved([picture(board, world)], "PNG")


def gif(boards: Sequence[Board], world: World) -> bytes:
    """A match's, with its ground."""
    return _saved([picture(board, world) for board in boards], "GIF")


def gif_of_area(board: Board, world: World, area: tuple[int, int, int, int], count: int) -> bytes:
    """The cells of an area as the whole board runs on. If they come round again, it loops there."""
    x, y, width, height = area
    within = np.ix_(np.arange(y, y + height) % board.height, np.arange(x, x + width) % board.width)
    rock, frames = (world.rock()[within] * ROCK).astype(np.uint8), list[Grid]()
    for _ in range(most_frames(width * height, count)):
        frames.append(board.cell_grid()[within] + rock)
        board = world.step(board)
    periods = (n for n in range(1, len(frames) // 2 + 1) if _repeats(frames, n))
    return _saved(frames[: next(periods, None)], "GIF")


def most_frames(cells: int, wanted: int) -> int:
    return min(wanted, MAX_PIXELS // max(cells, SIDE**2))


def _repeats(frames: list[Grid], period: int) -> bool:
    return all(map(np.array_equal, frames, frames[period:]))


def _saved(frames: list[Grid], kind: str) -> bytes:
    height, width = frames[0].shape
    scale = max(1, min(LARGEST_CELL, SIDE // max(width, height)))
    images = []
    for frame in frames:
        pixels = frame.repeat(scale, 0).repeat(scale, 1)
        if scale >= 8:  # a line between the cells
            pixels[::scale] = pixels[:, ::scale] = 0
        images.append(Image.fromarray(pixels))
        images[-1].putpalette(bytes(chain(*PALETTE)))
    first, *rest = images
    first.save(
        file := io.BytesIO(), kind, append_images=rest, duration=FRAME_MS, loop=0, optimize=False
    )
    return file.getvalue()
