"""Routes that lead to a match with no set-up, and to those who play it best."""

from functools import partial

from fastapi import APIRouter, Request
from pydantic import BaseModel

from multilife.game.ratings.rating import Rating
from multilife.protocol.players import Leaderboard
from multilife.protocol.routes import Found
from multilife.store.queries import results
from multilife.web.http.limits import address_of, visitor_of
from multilife.web.http.requests import bearer, read_json, takes
from multilife.web.services import Served

LEADERS = 10  # of people, and of programs

router = APIRouter(prefix="/api")


class Visitor(BaseModel):
    first_time: bool = False
    maps: bool = False  # it can play among rock and hills


@router.post("/play", openapi_extra=takes(Visitor))
async def play(request: Request, services: Served) -> Found:
    services.limits.line.require_near(visitor_of(request))
    key = bearer(request)
    rating = (await services.players.identify(key)).rating if key else None
    visitor, name, limits = await read_json(request, Visitor), visitor_of(request), services.limits
    if visitor.first_time:
        if not (name and services.matchmaker.has_company(address_of(request), name)):
            await limits.new_room(request)
            return {"id": await services.matchmaker.lesson()}
        rating, visitor.maps = Rating(), False
    found = await services.matchmaker.play(rating, partial(limits.new_room, request), visitor.maps)
    limits.line.leave(name)
    return {"id": found}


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
