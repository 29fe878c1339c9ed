"""Routes that lead to a match with no set-up."""

from fastapi import APIRouter, Request
from pydantic import BaseModel

from multilife.protocol.routes import Found
from multilife.web.requests import read_json, takes
from multilife.web.services import Served

router = APIRouter(prefix="/api")


class Visitor(BaseModel):
    first_time: bool = False


@router.post("/play", openapi_extra=takes(Visitor))
async def play(request: Request, services: Served) -> Found:
    if (await read_json(request, Visitor)).first_time:
        await services.limits.new_room(request)
        return {"id": await services.matchmaker.lesson()}
    return {"id": await services.matchmaker.play(lambda: services.limits.new_room(request))}


@router.get("/showcase")
async def showcase(services: Served) -> Found:
    return {"id": await services.matchmaker.showcase()}
