"""Routes that lead to a match with no set-up."""

from fastapi import APIRouter, Request
from pydantic import BaseModel

from multilife.live.lobby import Lobby
from multilife.web.requests import read_json

router = APIRouter(prefix="/api")


class Visitor(BaseModel):
    first_time: bool = False


@router.post("/play")
async def play(request: Request) -> dict[str, str]:
    lobby: Lobby = request.app.state.lobby
    visitor = await read_json(request, Visitor)
    return {"id": lobby.lesson() if visitor.first_time else lobby.play()}


@router.get("/showcase")
async def showcase(request: Request) -> dict[str, str]:
    lobby: Lobby = request.app.state.lobby
    return {"id": lobby.showcase()}
