"""Routes for classes. A class's id is its pupils' invitation, and its teacher is known by key."""

import time
from typing import Annotated

import orjson
from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import Response
from pydantic import BaseModel, Field

from multilife.live.classes import CLASS, MAX_PUZZLES, find_class, page, register, table_of
from multilife.live.codes import code_for
from multilife.live.ids import new_secret
from multilife.live.load import offload
from multilife.protocol.classes import ClassPage, Register
from multilife.protocol.puzzles import ClassOutline, Progress
from multilife.protocol.routes import Found, ShortCode
from multilife.puzzles.puzzle import Title
from multilife.refusals import Note, Refusal, if_past_limit
from multilife.store.queries import classes, inventory, passes, work
from multilife.store.queries.classes import Class
from multilife.tables import Table
from multilife.web.http.requests import read_json, takes
from multilife.web.http.tables import table_file
from multilife.web.routes.players import Key, never_cache
from multilife.web.services import Served, Services

NO_STORE = {"Cache-Control": "no-store"}  # `never_cache` misses a response that a route makes

router = APIRouter(prefix="/api/classes", dependencies=[Depends(never_cache)])


Handouts = Annotated[
    list[Annotated[str, Field(max_length=64)]],
    Field(min_length=1, max_length=MAX_PUZZLES),
    if_past_limit(Note("A class has 1 to {most} puzzles.", most=MAX_PUZZLES)),
]


class Handing(BaseModel):
    title: Title
    puzzles: Handouts


class Changing(BaseModel):
    title: Title | None = None
    puzzles: Handouts | None = None
    closed: bool | None = None


async def _found(class_id: str, services: Served) -> Class:
    return await find_class(services.database, class_id)


Opened = Annotated[Class, Depends(_found)]


async def _taught(found: Opened, key: Key, services: Served) -> Class:
    is_players = key and not passes.is_pupils(key)
    if not is_players or (await services.players.identify(key)).id != found.teacher:
        raise Refusal("forbidden", "Only this class's teacher may do that.")
    return found


Taught = Annotated[Class, Depends(_taught)]


@router.post("", status_code=201, openapi_extra=takes(Handing))
async def create_class(key: Key, request: Request, services: Served) -> Found:
    handing = await read_json(request, Handing)
    teacher = await services.players.identify(key)
    await services.limits.new_thing(request)
    made = ClassOutline(id=CLASS + new_secret()[:20], title=handing.title)
    given = made, teacher.id, handing.puzzles, time.time()
    await services.database.write(classes.add, *given, services.settings.max_puzzles)
    return {"id": made["id"]}


@router.get("/{class_id}")
async def describe_class(found: Opened, key: Key, services: Served) -> ClassPage:
    is_players = key and not passes.is_pupils(key)
    player_id = (await services.players.identify(key)).id if is_players else None
    return await services.database.read(page, found, player_id, key)


@router.patch("/{class_id}", openapi_extra=takes(Changing))
async def change_class(found: Taught, request: Request, services: Served) -> ClassPage:
    changes = (await read_json(request, Changing)).model_dump()
    await services.limits.new_attempt(request)
    changed = await services.database.write(classes.change, found.id, time.time(), **changes)
    return await services.database.read(page, changed, found.teacher)


@router.delete("/{class_id}", status_code=204)
async def delete_class(found: Taught, services: Served) -> None:
    await services.database.write(inventory.remove, "classes", found.id)


@router.post("/{class_id}/code")
async def class_code(found: Taught, services: Served) -> ShortCode:
    return await code_for(services.database, f"/class/{found.id}")


@router.get("/{class_id}/pupils", response_model=Register)
async def list_pupils(
    found: Taught,
    request: Request,
    services: Served,
    since: Annotated[int, Query(ge=0, le=2**53)] = 0,
) -> Response:
    async with services.limits.slow_request(request):
        database = services.database
        news = await database.read(register, found.id, since, database.stored_until())
        effort = 100 * (len(news["boards"]) + sum(len(pupil["work"]) for pupil in news["pupils"]))
        document = await offload.for_request(effort, orjson.dumps, news)
    return Response(document, media_type="application/json", headers=NO_STORE)


async def _table(found: Class, services: Services) -> Table:
    among = [each["id"] for each in found.puzzles]
    pupils = await services.database.read(work.register, found.id, among)
    return await offload.for_request(offload.SHORT, table_of, found.puzzles, pupils)


@router.get("/{class_id}/pupils.csv")
async def export_csv(found: Taught, request: Request, services: Served) -> Response:
    async with services.limits.slow_request(request):
        return await table_file(request, await _table(found, services), "csv")


@router.get("/{class_id}/pupils.xlsx")
async def export_xlsx(found: Taught, request: Request, services: Served) -> Response:
    async with services.limits.slow_request(request):
        return await table_file(request, await _table(found, services), "xlsx")


@router.get("/{class_id}/pupils/{pupil}/{puzzle_id}")
async def pupils_answer(pupil: str, puzzle_id: str, found: Taught, services: Served) -> Progress:
    if not (answer := await services.database.read(work.answer_of, found.id, pupil, puzzle_id)):
        raise Refusal("not_found", "That pupil has not tried this puzzle.")
    return answer
