"""Routes by which pupils join and sit down, and by which a teacher keeps the register."""

import time
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import AfterValidator, BaseModel, Field

from multilife.live.codes import read_code
from multilife.live.load import offload
from multilife.live.name_lists import MAX_BYTES, MAX_NAME, read_names
from multilife.printable import is_visible, printable
from multilife.protocol.classes import NameList, Sitting
from multilife.protocol.puzzles import PlacedCells
from multilife.puzzles.puzzle import Answer
from multilife.refusals import Note, Refusal
from multilife.store.queries import passes, pupils, tries, work
from multilife.store.queries.classes import Class
from multilife.web.http.requests import read_body, read_json, takes
from multilife.web.routes.classes import Opened, Taught
from multilife.web.routes.players import Key, never_cache
from multilife.web.services import Served, Services

router = APIRouter(prefix="/api", dependencies=[Depends(never_cache)])


def _showable(typed: str) -> str:
    if not is_visible(name := printable(typed)) or len(name) > MAX_NAME:
        raise ValueError(Note("A pupil's name has 1 to {most} characters.", most=MAX_NAME))
    return name


PupilName = Annotated[str, AfterValidator(_showable)]


class Naming(BaseModel):
    name: PupilName


class Joining(BaseModel):
    name: PupilName | None = None
    another: bool = False


class Typing(BaseModel):
    code: Annotated[str, Field(max_length=64)]
    device: Annotated[str, Field(pattern=r"^\w{0,32}$")] = ""


class Merging(BaseModel):
    into: Annotated[str, Field(max_length=64)]


class Showing(BaseModel):
    placements: Answer | None = None
    age: Annotated[float, Field(ge=0, le=1e9)] = 0


# A pupil's


@router.post("/sittings", status_code=201, openapi_extra=takes(Typing))
async def sit_down(request: Request, services: Served) -> Sitting:
    """The code is in the body, which no log holds."""
    typing = await read_json(request, Typing)
    if len(code := read_code(typing.code)) != passes.CODE_LENGTH:
        raise Refusal(
            "not_found",
            "A pupil's code has {length} characters, and that has {given}.",
            length=passes.CODE_LENGTH,
            given=len(code),
        )
    await services.limits.may_guess(request, typing.device)
    if not await services.database.read(passes.has_code, code):
        await services.limits.wrong_guess(request, typing.device)
        raise Refusal("not_found", "No pupil has that code. Check it, or ask your teacher.")
    return await services.database.write(passes.sit, code)


@router.post("/classes/{class_id}/sittings", status_code=201, openapi_extra=takes(Joining))
async def join(found: Opened, key: Key, request: Request, services: Served) -> Sitting:
    joining, write = await read_json(request, Joining), services.database.write
    await services.limits.new_attempt(request)
    if joining.name:
        return await write(pupils.join, found.id, joining.name, joining.another, time.time())
    if not key:
        raise Refusal("bad_request", "Joining a class needs a name.")
    return await write(pupils.carry_on, found.id, await _player(found, key, services))


@router.post("/classes/{class_id}/pupils", status_code=204, openapi_extra=takes(Naming))
async def enrol(found: Opened, key: Key, request: Request, services: Served) -> None:
    """The name is the class's alone. A player's own, which is public, stays as it is."""
    name, database = (await read_json(request, Naming)).name, services.database
    await services.limits.new_attempt(request)
    if passes.is_pupils(key):
        bearer = await database.read(passes.reader, key, found.id)
        await database.write(pupils.rename_self, bearer.pupil, name, time.time())
    else:
        player_id = await _player(found, key, services)
        await database.write(pupils.enrol, found.id, player_id, name, time.time())


async def _player(found: Class, key: str, services: Services) -> str:
    if (player := await services.players.identify(key)).id == found.teacher:
        raise Refusal("bad_request", "You teach this class, so you cannot be its pupil.")
    return player.id


@router.get("/puzzles/{puzzle_id}/board")
async def own_board(puzzle_id: str, key: Key, services: Served) -> list[PlacedCells] | None:
    return await services.database.read(work.board, key, puzzle_id)


@router.put("/puzzles/{puzzle_id}/board", status_code=204, openapi_extra=takes(Showing))
async def show_board(puzzle_id: str, key: Key, request: Request, services: Served) -> None:
    services.limits.new_board(request)
    showing = await read_json(request, Showing)
    placements = None if showing.placements is None else tries.placements_of(showing.placements)
    given = placements, showing.age, time.time()
    await services.database.write(work.add_board, key, puzzle_id, *given)


# The teacher's


@router.post("/classes/{class_id}/list", openapi_extra=takes())
async def add_list(
    found: Taught, request: Request, services: Served, preview: bool = False
) -> NameList:
    try:
        text = (await read_body(request, MAX_BYTES)).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(
            "bad_request", "That is not UTF-8 text. Open it, and paste the names from there."
        ) from None
    async with services.limits.slow_request(request):
        names, skipped = await offload.plain_python(8 * len(text), read_names, text)
        if preview:
            new, known = await services.database.read(pupils.newcomers, found.id, names)
        else:
            await services.limits.new_thing(request)
            new, known = await services.database.write(
                pupils.add_list, found.id, names, time.time()
            )
    return {"added": new, "known": known, "skipped": skipped}


@router.patch("/classes/{class_id}/pupils/{pupil}", status_code=204, openapi_extra=takes(Naming))
async def rename(pupil: str, found: Taught, request: Request, services: Served) -> None:
    name = (await read_json(request, Naming)).name
    await services.database.write(pupils.rename, found.id, pupil, name, time.time())


@router.post("/classes/{class_id}/pupils/{pupil}/code", status_code=204)
async def replace_code(pupil: str, found: Taught, services: Served) -> None:
    await services.database.write(pupils.replace_code, found.id, pupil, time.time())


@router.post(
    "/classes/{class_id}/pupils/{pupil}/merge", status_code=204, openapi_extra=takes(Merging)
)
async def merge(pupil: str, found: Taught, request: Request, services: Served) -> None:
    into = (await read_json(request, Merging)).into
    await services.database.write(pupils.merge, found.id, pupil, into, time.time())


@router.delete("/classes/{class_id}/pupils/{pupil}", status_code=204)
async def remove(pupil: str, found: Taught, services: Served) -> None:
    await services.database.write(pupils.remove, found.id, pupil)
