"""Routes for the server's host, and the one by which anyone reports something to them."""

import time
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from pydantic import AfterValidator, BaseModel, Field

from multilife.game.commands import Name, Token
from multilife.game.settings import Title
from multilife.life import terrain
from multilife.live.ids import new_secret
from multilife.live.overview import overview
from multilife.printable import is_visible, printable
from multilife.protocol.admin import AdminSession, Entry, Moderated, Overview
from multilife.puzzles import puzzle
from multilife.refusals import Note, Refusal, if_past_limit
from multilife.store.queries import admins, entries, reports
from multilife.web.http.requests import read_json, takes
from multilife.web.routes.players import Key, never_cache, read_name
from multilife.web.services import Served

MAX_NOTE = 200
MAX_TITLES = {"puzzles": puzzle.MAX_TITLE, "maps": terrain.MAX_TITLE}


class Reporting(BaseModel):
    kind: Moderated
    id: Token
    note: Annotated[
        str,
        Field(max_length=MAX_NOTE),
        if_past_limit(Note("A report has up to {most} characters.", most=MAX_NOTE)),
        AfterValidator(printable),
    ] = ""


class Entering(BaseModel):
    token: Token


class Titling(BaseModel):
    name: Annotated[str, AfterValidator(printable)]


class Seated(BaseModel):
    name: Name
    player: Token


class Retitling(BaseModel):
    title: Title


class Hiding(BaseModel):
    hidden: bool


async def _require_admin(key: Key, services: Served) -> None:
    await services.database.read(admins.require, key, time.time())


async def _found(kind: Moderated, entry_id: str, services: Served) -> Entry:
    return await services.database.read(entries.require, kind, entry_id)


Found = Annotated[Entry, Depends(_found)]

router = APIRouter(prefix="/api", dependencies=[Depends(never_cache)])
keyed = APIRouter(prefix="/admin", dependencies=[Depends(_require_admin)])


@router.post("/reports", status_code=204, openapi_extra=takes(Reporting))
async def report(request: Request, services: Served) -> None:
    given = await read_json(request, Reporting)
    await services.limits.new_report(request)
    await services.moderation.report(given.kind, given.id, given.note)


@router.post("/admin/session", status_code=201, openapi_extra=takes(Entering))
async def sign_in(request: Request, services: Served) -> AdminSession:
    token, key = (await read_json(request, Entering)).token, new_secret()
    await services.database.write(admins.redeem, token, key, time.time())
    return {"key": key}


@keyed.delete("/session", status_code=204)
async def sign_out(key: Key, services: Served) -> None:
    await services.database.write(admins.remove, key)


@keyed.get("")
async def describe_server(services: Served) -> Overview:
    return await overview(
        services.database, services.moderation, services.backups, services.settings
    )


@keyed.get("/{kind}")
async def search(
    kind: Moderated, services: Served, q: Annotated[str, Query(max_length=200)] = ""
) -> list[Entry]:
    return await services.moderation.search(kind, q.strip())


@keyed.put("/{kind}/{entry_id}/name", status_code=204, openapi_extra=takes(Titling))
async def rename_entry(found: Found, request: Request, services: Served) -> None:
    """In a room, this renames the `player`."""
    kind, key = found["kind"], found["id"]
    if kind == "players":
        await services.moderation.rename_player(key, await read_name(request, services))
    elif kind == "rooms":
        seated = await read_json(request, Seated)
        await services.moderation.rename_in_room(key, seated.player, seated.name)
    else:
        title, most = (await read_json(request, Titling)).name, MAX_TITLES[kind]
        if not is_visible(title) or len(title) > most:
            raise Refusal("bad_request", "A title has 1 to {most} characters.", most=most)
        await services.database.write(entries.retitle, kind, key, title)


@keyed.put("/rooms/{room_id}/title", status_code=204, openapi_extra=takes(Retitling))
async def retitle_room(room_id: str, request: Request, services: Served) -> None:
    await services.moderation.retitle_room(room_id, (await read_json(request, Retitling)).title)


@keyed.put("/{kind}/{entry_id}/hidden", status_code=204, openapi_extra=takes(Hiding))
async def hide_entry(found: Found, request: Request, services: Served) -> None:
    hidden = (await read_json(request, Hiding)).hidden
    await services.database.write(entries.hide, found["kind"], found["id"], hidden)


@keyed.delete("/{kind}/{entry_id}", status_code=204)
async def delete_entry(kind: Moderated, entry_id: str, services: Served) -> None:
    await services.moderation.delete(kind, entry_id)


@keyed.post("/{kind}/{entry_id}/undo", status_code=204)
async def undo_deletion(kind: Moderated, entry_id: str, services: Served) -> None:
    await services.moderation.undo(kind, entry_id)


@keyed.delete("/{kind}/{entry_id}/reports", status_code=204)
async def dismiss_reports(kind: Moderated, entry_id: str, services: Served) -> None:
    await services.database.write(reports.dismiss, kind, entry_id)


router.include_router(keyed)
