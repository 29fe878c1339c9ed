"""Routes for puzzles. None of them ever sends a puzzle's own answer."""

from contextlib import suppress
from typing import Annotated, TypeVar, cast

from fastapi import APIRouter, Depends, Request
from fastapi.responses import Response
from pydantic import BaseModel, Field, ValidationError

from multilife.live.classes import find_class
from multilife.live.ids import new_secret
from multilife.live.load import offload
from multilife.live.puzzles import OWN, Solver, effort
from multilife.protocol.puzzles import (
    Attempt,
    Correction,
    PlayerPuzzles,
    Progress,
    PuzzleOutline,
    Standing,
)
from multilife.protocol.routes import Found
from multilife.puzzles.path import PATH
from multilife.puzzles.puzzle import Answer, Puzzle, Task
from multilife.refusals import Refusal
from multilife.store.queries import classes, passes, puzzles, tries, work
from multilife.store.queries.puzzles import Corrected
from multilife.store.queries.tries import Try
from multilife.store.schema import player_tries
from multilife.web.http.requests import read_json, takes
from multilife.web.routes.players import Key, Named, never_cache
from multilife.web.services import Served, Services

router = APIRouter(prefix="/api", dependencies=[Depends(never_cache)])


class Trying(BaseModel):
    placements: Answer
    class_id: Annotated[str, Field(max_length=64)] | None = None
    attempt_id: Annotated[str, Field(pattern=r"^[!-~]{1,64}$")] | None = None
    revision: int | None = None


class Publishing(Task):
    placements: Answer


class Correcting(Task):
    placements: Answer | None = None


Given = TypeVar("Given", bound=Task)


@router.get("/puzzles")
async def list_puzzles() -> list[PuzzleOutline]:
    return [puzzles.outline_of(solved.puzzle) for solved in PATH.values()]


@router.get("/puzzles/{puzzle_id}", response_model=Puzzle)
async def describe_puzzle(puzzle_id: str, request: Request, services: Served) -> Response:
    async with services.limits.slow_request(request):
        puzzle = (await services.puzzles.find(puzzle_id)).puzzle
        document = await offload.for_request(100 * len(puzzle.cells), puzzle.model_dump_json)
    return Response(document, media_type="application/json")


@router.post("/puzzles/{puzzle_id}/attempts", openapi_extra=takes(Trying))
async def attempt(puzzle_id: str, key: Key, request: Request, services: Served) -> Attempt:
    trying = await read_json(request, Trying)
    await services.limits.new_attempt(request)
    solver = await _solver(key, trying.class_id, services)
    while True:
        async with services.limits.slow_request(request):
            puzzle = (await services.puzzles.find(puzzle_id)).puzzle
        async with services.limits.slow_request(request, long=effort(puzzle) >= offload.LONG):
            is_old = trying.revision is not None and trying.revision < puzzle.revision
            verdict = await services.puzzles.judge(puzzle, trying.placements, is_old)
        result = cast(Attempt, dict(verdict))
        if not solver:
            break
        with suppress(Corrected):
            tried = Try(puzzle.id, verdict, trying.placements, trying.attempt_id)
            progress, result["counted"] = await services.puzzles.record(solver, puzzle, tried)
            if progress:
                result["progress"] = progress
            break
    if puzzle.revision:
        result["revision"] = puzzle.revision
    if puzzle.engine is not None:
        player_id = solver[0].id if isinstance(solver, tuple) else None
        result["standing"] = await services.puzzles.standing(player_id, puzzle)
    return result


async def _solver(key: str, class_id: str | None, services: Services) -> Solver | None:
    if passes.is_pupils(key):
        return key
    if not key:
        if class_id:
            raise Refusal("forbidden", "Work in a class needs a key, as a bearer token.")
        return None
    player = await services.players.identify(key)
    return player, await find_class(services.database, class_id) if class_id else None


@router.get("/puzzles/{puzzle_id}/progress")
async def own_progress(
    puzzle_id: str, key: Key, request: Request, services: Served
) -> Progress | None:
    if passes.is_pupils(key):
        return await services.database.read(work.own_progress, key, puzzle_id)
    player_id = (await services.players.identify(key)).id
    async with services.limits.slow_request(request):
        puzzle = (await services.puzzles.find(puzzle_id)).puzzle
    return await services.puzzles.progress(player_id, puzzle.id)


@router.get("/puzzles/{puzzle_id}/standing")
async def own_standing(puzzle_id: str, key: Key, request: Request, services: Served) -> Standing:
    player_id = (await services.players.identify(key)).id if key else None
    async with services.limits.slow_request(request):
        puzzle = (await services.puzzles.find(puzzle_id)).puzzle
    return await services.puzzles.standing(player_id, puzzle)


@router.post("/puzzles", status_code=201, openapi_extra=takes(Publishing))
async def publish(key: Key, request: Request, services: Served) -> Found:
    player_id = (await services.players.identify(key)).id
    await services.limits.new_thing(request)
    puzzle_id = OWN + new_secret()[:20]
    async with services.limits.slow_request(request, upload=True, long=True) as body:
        given = await offload.plain_python(len(body), _read, Publishing, body)
        await services.puzzles.publish(puzzle_id, given, given.placements, player_id)
    return {"id": puzzle_id}


@router.put("/puzzles/{puzzle_id}", openapi_extra=takes(Correcting))
async def correct(puzzle_id: str, key: Key, request: Request, services: Served) -> Correction:
    player_id = (await services.players.identify(key)).id
    await services.limits.new_thing(request)
    async with services.limits.slow_request(request, upload=True, long=True) as body:
        await services.puzzles.find(puzzle_id)
        if await services.database.read(puzzles.author_of, puzzle_id) != player_id:
            raise Refusal("forbidden", "Only its author may correct a puzzle.")
        given = await offload.plain_python(len(body), _read, Correcting, body)
        return await services.puzzles.correct(puzzle_id, given, given.placements)


@router.delete("/puzzles/{puzzle_id}", status_code=204)
async def delete_puzzle(puzzle_id: str, key: Key, services: Served) -> None:
    player = await services.players.identify(key)
    await services.database.write(puzzles.remove, puzzle_id, player.id)


@router.get("/players/{player_id}/puzzles")
async def player_puzzles(player: Named, request: Request, services: Served) -> PlayerPuzzles:
    read = services.database.read
    async with services.limits.slow_request(request):
        return {
            "path": await read(tries.tallies, player_tries, player.id, list(PATH)),
            "puzzles": await read(puzzles.made_by, player.id),
            "classes": await read(classes.made_by, player.id),
        }


def _read(model: type[Given], body: bytes) -> Given:
    try:
        return model.model_validate_json(body)
    except ValidationError as error:
        raise Refusal.of_invalid("bad_request", error) from None
