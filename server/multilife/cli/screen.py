"""Draws a room in a terminal. Rich asks again at each refresh, so it follows the window's size."""

import itertools
import math
from collections.abc import Iterator

import numpy as np
from rich.color import Color
from rich.console import Console, ConsoleOptions, RenderResult
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from multilife.game.ranking import rank
from multilife.life.picture import PALETTE, PLAIN_MARKS, backdrop
from multilife.life.planes import Grid
from multilife.life.rules import SPECIES_NAMES
from multilife.printable import printable
from multilife.sdk import Client
from multilife.sdk.client import Message

SYMBOLS = "■●▲◆"
COLOURS = [Color.from_rgb(*rgb) for rgb in PALETTE]
SIDE_PANEL = 36  # columns


class Screen:
    def __init__(self, client: Client) -> None:
        self._client = client

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        client, (columns, rows) = self._client, options.size
        plain = console.no_color or console.color_system is None
        panel = [_heading(client), *ranking(client)]
        beside = columns - SIDE_PANEL >= min(2 * rows, client.room["width"]) * 3 // 4
        room = (columns - SIDE_PANEL, rows) if beside else (columns, rows - len(panel))
        board = list(_board(client, max(1, room[0]), max(1, room[1]), plain))

        def fitted(text: Text, width: int) -> Iterator[Segment]:
            text.truncate(width, overflow="ellipsis")
            return iter(text.render(console))

        if beside:
            blank = [Segment(" " * sum(segment.cell_length for segment in board[0]))]
            for line, text in itertools.zip_longest(board, panel):
                yield from (
                    *(line or blank),
                    Segment("  "),
                    *fitted(text or Text(), SIDE_PANEL - 2),
                )
                yield Segment.line()
        else:
            for line in (*(list(fitted(text, columns)) for text in panel), *board):
                yield from (*line, Segment.line())


def ranking(client: Client) -> list[Text]:
    """A line for each species in play, with the names of its team."""
    area, status = client.room["width"] * client.room["height"], client.status
    teams: dict[int, list[str]] = {}
    for seat in status["players"]:
        teams.setdefault(seat["species"], []).append(printable(seat["name"]))
    places = rank([seat.get("score", seat["ground"]) for seat in status["seats"]]).places

    def figure(seat: Message) -> str:
        return f"{seat['score']:6,}" if "score" in seat else f"{seat['ground'] / area:6.1%}"

    return [
        Text.assemble(
            (f"{SYMBOLS[n]} {SPECIES_NAMES[n]:5}", Style(color=COLOURS[n + 1])),
            f" {figure(seat)} {', '.join(filter(None, teams[seat['species']]))}",
        )
        for seat in sorted(status["seats"], key=lambda seat: places[seat["species"]])
        if seat["species"] in teams
        for n in [seat["species"] - 1]
    ]


def _heading(client: Client) -> Text:
    room, status = client.room, client.status
    clock = f"generation {client.generation}"
    if room["mode"] == "match":
        seconds = math.ceil((room["generations"] - client.generation) * room["tick_ms"] / 1000)
        clock = f"{seconds // 60}:{seconds % 60:02}"
    state = "reconnecting" if client._socket is None else "paused" if status["paused"] else ""
    return Text(f"{clock} · {state or printable(status['phase'])}", "bold")


def _board(client: Client, columns: int, rows: int, plain: bool) -> Iterator[list[Segment]]:
    """A character is twice as tall as it is wide, so it shows two pixels, one above the other."""
    cells, ground = client.board, backdrop(client._frame.board, client._settings.world)
    zoom = min(columns / cells.shape[1], 2 * rows / cells.shape[0])
    zoom = math.floor(zoom) or zoom  # whole cells, where they fit
    width, height = (max(1, int(side * zoom)) for side in cells.shape[::-1])
    if plain:
        for row in _pixels(cells, ground, width, math.ceil(height / 2)):
            yield [Segment("".join(PLAIN_MARKS[pixel] for pixel in row))]
        return
    pixels = _pixels(cells, ground, width, height)
    for upper, lower in itertools.zip_longest(pixels[::2], pixels[1::2], fillvalue=[0] * width):
        yield [
            Segment("▀" * len(list(run)), Style(color=COLOURS[top], bgcolor=COLOURS[bottom]))
            for (top, bottom), run in itertools.groupby(zip(upper, lower, strict=True))
        ]


def _pixels(cells: Grid, ground: Grid, width: int, height: int) -> list[list[int]]:
    """A pixel shows any live cell that it covers, or else what lies at its corner."""
    ys, xs = (
        np.arange(n) * side // n for n, side in zip((height, width), cells.shape, strict=True)
    )
    live = np.maximum.reduceat(np.maximum.reduceat(cells, ys), xs, axis=1)
    pixels: list[list[int]] = np.where(live, live, ground[ys][:, xs]).tolist()
    return pixels
