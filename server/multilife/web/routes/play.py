"""Routes that lead to a match with no set-up, and to those who play it best."""

from functools import partial

from fastapi import APIRouter, Request
from pydantic import BaseModel

from multilife.protocol.players import Leaderboard
from multilife.protocol.routes import Found
from multilife.store.queries import results
from multilife.web.http.requests import bearer, read_json, takes
from multilife.web.services import Served

LEADERS = 10  # of people, and of programs

router = APIRouter(prefix="/api")


class Visitor(BaseModel):
    first_time: bool = False
    maps: bool = False  # it can play among rock and hills


@router.post("/play", openapi_extra=takes(Visitor))
async def play(request: Request, services: Served) -> Found:
    key = bearer(request)
    rating = (await services.players.identify(key)).rating if key else None
    if (visitor := await read_json(request, Visitor)).first_time:
        await services.limits.new_room(request)
        return {"id": await services.matchmaker.lesson()}
    may_create = partial(services.limits.new_room, request)
    return {"id": await services.matchmaker.play(rating, may_create, visitor.maps)}


@router.get("/leaderboard")
async def leaderboard(services: Served) -> Leaderboard:
    if not services.settings.leaderboard:
        return {"people": [], "programs": [], "shown": False}
    people, programs = [
        await services.database.read(results.leaders, kind, LEADERS) for kind in (False, True)
    ]
    return {"people": people, "programs": programs, "shown": True}


@router.get("/showcase")
async def showcase(services: Served) -> Found:
    return {"id": await services.matchmaker.showcase()}
