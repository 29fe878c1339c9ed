"""Routes that give a board as a picture. None takes a seat, or makes or wakes a room."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from multilife.game.settings import MAX_SIDE
from multilife.life import images
from multilife.live.load import offload
from multilife.store.formats.replays import gif_of, png_of
from multilife.web.routes.replays import Generation, stored_replay
from multilife.web.services import Served

FRAMES = 120
PNG_EFFORT = 2**20

Frames = Annotated[int, Query(ge=1, le=FRAMES)]
Place = Annotated[int, Query(ge=0, lt=MAX_SIDE)]
Length = Annotated[int, Query(ge=1, le=MAX_SIDE)]


class Png(Response):
    media_type = "image/png"


class Gif(Response):
    media_type = "image/gif"


router = APIRouter(prefix="/api")


@router.get("/rooms/{room_id}/board.png", response_class=Png)
async def room_png(room_id: str, request: Request, services: Served) -> Png:
    async with services.limits.slow_request(request):
        room = await services.rooms.read(room_id)
        return Png(await offload.for_request(PNG_EFFORT, images.png, room.board, room.world))


@router.get("/rooms/{room_id}/board.gif", response_class=Gif)
async def room_gif(
    room_id: str,
    request: Request,
    services: Served,
    x: Place = 0,
    y: Place = 0,
    width: Length = MAX_SIDE,
    height: Length = MAX_SIDE,
    frames: Frames = FRAMES,
) -> Gif:
    async with services.limits.slow_request(request, long=True):
        room = await services.rooms.read(room_id)
        area = x, y, min(width, room.board.width), min(height, room.board.height)
        given = room.board, room.world, area, frames
        return Gif(await offload.in_process(images.gif_of_area, *given))


@router.get("/replays/{replay_id}/board.png", response_class=Png)
async def replay_png(
    replay_id: str, request: Request, services: Served, generation: Generation = None
) -> Png:
    async with services.limits.slow_request(request, long=True):
        data = await stored_replay(services, replay_id)
        return Png(await offload.in_process(png_of, data, generation))


@router.get("/replays/{replay_id}/board.gif", response_class=Gif)
async def replay_gif(
    replay_id: str,
    request: Request,
    services: Served,
    generation: Generation = None,
    frames: Frames = FRAMES,
) -> Gif:
    async with services.limits.slow_request(request, long=True):
        data = await stored_replay(services, replay_id)
        return Gif(await offload.in_process(gif_of, data, generation, frames))


@router.get("/puzzles/{puzzle_id}/board.png", response_class=Png)
async def puzzle_png(puzzle_id: str, request: Request, services: Served) -> Png:
    async with services.limits.slow_request(request):
        puzzle = (await services.puzzles.find(puzzle_id)).puzzle
        return Png(
            await offload.for_request(PNG_EFFORT, lambda: images.png(puzzle.board(), puzzle.world))
        )
