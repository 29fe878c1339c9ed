"""The browser's pages. A wrong address leads to what it most likely meant, or else home."""

import re
from collections.abc import Container
from contextlib import suppress

from fastapi import APIRouter, Request
from fastapi.responses import RedirectResponse, Response

from multilife.live.ids import find_room_id
from multilife.live.puzzles import daily_id
from multilife.maps.catalogue import MAPS
from multilife.puzzles.path import PATH
from multilife.refusals import Refusal
from multilife.store.faults import Unavailable
from multilife.store.queries import inventory
from multilife.web.http.assets import Assets
from multilife.web.services import Served, Services

FOR_PROGRAMS = re.compile(r"/(api|static|ws)(/|$)")

_WAY = re.compile(r"copy|watch|projector")  # each opens a room without taking a seat
_REPLAY_ID = re.compile(r"[0-9a-f]{32}")
_PLAYER_ID = re.compile(r"[0-9a-f]{16}")
_PUZZLE_ID = re.compile(r"[0-9a-z]+(-[0-9a-z]+)*")
_MAP_ID = re.compile(r"own-[0-9a-f]{20}|[a-z]+(-[a-z]+)*")
_CLASS_ID = re.compile(r"class-[0-9a-f]{20}")

router = APIRouter(include_in_schema=False)


@router.api_route("/", methods=["GET", "HEAD"])
async def home(request: Request) -> Response:
    return _page(request, "home")


@router.api_route("/r/{room_id}", methods=["GET", "HEAD"])
async def room(room_id: str, request: Request, services: Served) -> Response:
    try:
        mode = (await services.rooms.outline(room_id)).settings.mode
    except Refusal as error:  # the page itself says which, or keeps trying
        if error.code == "no_such_room":
            return await _corrected(request, services) or _page(request, "room", 404)
        return _page(request, "room")
    return _page(request, mode)  # the same page, with its mode's code


@router.api_route("/replay/{replay_id}", methods=["GET", "HEAD"])
async def replay(replay_id: str, request: Request, services: Served) -> Response:
    with suppress(Unavailable):
        if not await _exists(services, "replays", replay_id):
            return await _corrected(request, services) or _page(request, "replay", 404)
    return _page(request, "replay")


@router.api_route("/player", methods=["GET", "HEAD"])
async def player(request: Request) -> Response:
    return _page(request, "player")


@router.api_route("/privacy", methods=["GET", "HEAD"])
async def privacy(request: Request) -> Response:
    return _page(request, "privacy")


@router.api_route("/p/{player_id}", methods=["GET", "HEAD"])
async def profile(player_id: str, request: Request, services: Served) -> Response:
    return await _page_of(request, services, "profile", "players", _PLAYER_ID, player_id)


@router.api_route("/campaign", methods=["GET", "HEAD"])
async def campaign(request: Request) -> Response:
    return _page(request, "campaign")


@router.api_route("/puzzles", methods=["GET", "HEAD"])
async def puzzles(request: Request) -> Response:
    return _page(request, "puzzles")


@router.api_route("/puzzle/{puzzle_id}", methods=["GET", "HEAD"])
async def puzzle(puzzle_id: str, request: Request, services: Served) -> Response:
    known = "daily", daily_id(), *PATH  # today's may not be made yet
    return await _page_of(
        request, services, "puzzle", "puzzles", _PUZZLE_ID, puzzle_id, known, request.url.query
    )


@router.api_route("/admin", methods=["GET", "HEAD"])
async def admin(request: Request) -> Response:
    return _page(request, "admin")


@router.api_route("/teach", methods=["GET", "HEAD"])
async def teach(request: Request) -> Response:
    return _page(request, "teach")


@router.api_route("/maps", methods=["GET", "HEAD"])
async def maps(request: Request) -> Response:
    return _page(request, "maps")


@router.api_route("/maps/{drawing_id}", methods=["GET", "HEAD"])
async def map_editor(request: Request) -> Response:
    """Only the browser knows its drawings."""
    return _page(request, "drawing")


@router.api_route("/map/{map_id}", methods=["GET", "HEAD"])
async def map_page(map_id: str, request: Request, services: Served) -> Response:
    return await _page_of(request, services, "map", "maps", _MAP_ID, map_id, MAPS)


@router.api_route("/editor/{draft_id}", methods=["GET", "HEAD"])
async def editor(request: Request) -> Response:
    """Only the browser knows its drafts."""
    return _page(request, "editor")


@router.api_route("/class/{class_id}", methods=["GET", "HEAD"])
async def class_page(class_id: str, request: Request, services: Served) -> Response:
    return await _page_of(request, services, "class", "classes", _CLASS_ID, class_id)


async def wrong_page(request: Request, services: Services) -> Response | None:
    """For an address that no route has. None if it was a program that asked."""
    if request.method not in ("GET", "HEAD") or FOR_PROGRAMS.match(request.scope["path"]):
        return None
    return await _corrected(request, services) or _page(request, "missing", 404)


async def _page_of(
    request: Request,
    services: Services,
    name: str,
    kind: inventory.Kind,
    pattern: re.Pattern[str],
    typed: str,
    known: Container[str] = (),
    query: str = "",
) -> Response:
    """The page of something that is stored or `known`. A mangled id leads to the right one."""
    found = pattern.search(typed.lower())
    with suppress(Unavailable):
        if not found or not (found[0] in known or await _exists(services, kind, found[0])):
            return _page(request, name, 404)
        if found[0] != typed:
            folder = request.scope["path"].split("/")[1]
            return RedirectResponse(f"/{folder}/{found[0]}{f'?{query}' if query else ''}")
    return _page(request, name)


async def _corrected(request: Request, services: Services) -> Response | None:
    """A link can gain a full stop, capitals or spaces on its way, or lose its `/r/` or its `?`."""
    path, query = request.scope["path"], request.url.query
    with suppress(Unavailable):
        if (room_id := find_room_id(path)) and await _exists(services, "rooms", room_id):
            way = _WAY.search(path.lower().rpartition(room_id[-4:])[2])
            query = "&".join(filter(None, [way and way[0], query]))
            return RedirectResponse(f"/r/{room_id}{f'?{query}' if query else ''}")
        found = _REPLAY_ID.search(path.lower())
        if found and await _exists(services, "replays", found[0]):
            return RedirectResponse(f"/replay/{found[0]}")
    return None


async def _exists(services: Services, kind: inventory.Kind, key: str) -> bool:
    return await services.database.read(inventory.exists_in, kind, key)


def _page(request: Request, name: str, status: int = 200) -> Response:
    assets: Assets = request.app.state.assets
    return assets.page(request, name, status)
