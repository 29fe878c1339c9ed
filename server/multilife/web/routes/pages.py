"""The browser's pages. A wrong address leads to what it most likely meant, or else home."""

import re
from collections.abc import Container
from contextlib import nullcontext, suppress
from functools import partial

from fastapi import APIRouter, Request
from fastapi.responses import RedirectResponse, Response

from multilife.live.ids import find_room_id
from multilife.live.puzzles import daily_id
from multilife.maps.catalogue import MAPS
from multilife.puzzles.path import PATH
from multilife.refusals import Refusal
from multilife.store.faults import Unavailable
from multilife.store.queries import inventory, replays
from multilife.web.http.assets import Assets
from multilife.web.http.headers import FRAMEABLE
from multilife.web.routes import previews
from multilife.web.services import Served, Services

FOR_PROGRAMS = re.compile(r"/(api|static|ws)(/|$)")

_WAY = re.compile(r"copy|watch|projector")  # each opens a room without taking a seat
_REPLAY_ID = re.compile(r"[0-9a-f]{32}")
_PLAYER_ID = re.compile(r"[0-9a-f]{16}")
_PUZZLE_ID = re.compile(r"[0-9a-z]+(-[0-9a-z]+)*")
_MAP_ID = re.compile(r"own-[0-9a-f]{20}|[a-z]+(-[a-z]+)*")
_CLASS_ID = re.compile(r"class-[0-9a-f]{20}")

router = APIRouter(include_in_schema=False)


_route = partial(router.api_route, methods=["GET", "HEAD"])

# Those that are the same for everyone. Only the browser knows its drawings and its drafts.
_PLAIN = {
    "/": "home",
    "/admin": "admin",
    "/campaign": "campaign",
    "/editor/{draft_id}": "editor",
    "/maps": "maps",
    "/maps/{drawing_id}": "drawing",
    "/player": "player",
    "/privacy": "privacy",
    "/puzzles": "puzzles",
    "/teach": "teach",
}


async def plain(request: Request) -> Response:
    return _page(request, _PLAIN[request.scope["route"].path])


for _path in _PLAIN:
    _route(_path)(plain)


@_route("/r/{room_id}")
async def room(room_id: str, request: Request, services: Served) -> Response:
    try:
        settings = (await services.rooms.outline(room_id)).settings
    except Refusal as error:  # the page itself says which, or keeps trying
        if error.code == "no_such_room":
            return await _corrected(request, services) or _page(request, "room", 404)
        return _page(request, "room")
    # The same page, with its mode's code
    return _page(request, settings.mode, head=previews.of_room(request, room_id, settings))


@_route("/replay/{replay_id}")
async def replay(replay_id: str, request: Request, services: Served) -> Response:
    head = ""
    with suppress(Refusal):
        if not (stored := await services.database.read(replays.load, replay_id)):
            return await _corrected(request, services) or _page(request, "replay", 404)
        head = await previews.of_replay(request, replay_id, stored[0])
    return _page(request, "replay", head=head)


@_route("/embed/{shown_id}")
async def embed(shown_id: str, request: Request, services: Served) -> Response:
    """The only page that another site may frame."""
    status = 200
    with suppress(Unavailable):
        kind: inventory.Kind = "replays" if _REPLAY_ID.fullmatch(shown_id) else "rooms"
        status = 200 if await _exists(services, kind, shown_id) else 404
    response = _page(request, "embed", status)
    response.headers.update(FRAMEABLE)
    return response


@_route("/p/{player_id}")
async def profile(player_id: str, request: Request, services: Served) -> Response:
    return await _page_of(request, services, "profile", "players", _PLAYER_ID, player_id)


@_route("/puzzle/{puzzle_id}")
async def puzzle(puzzle_id: str, request: Request, services: Served) -> Response:
    known = "daily", daily_id(), *PATH  # today's may not be made yet
    with suppress(Refusal):
        async with nullcontext() if puzzle_id in PATH else services.limits.slow_request(request):
            found = (await services.puzzles.find(puzzle_id)).puzzle
        return _page(request, "puzzle", head=previews.of_puzzle(request, found))
    return await _page_of(
        request, services, "puzzle", "puzzles", _PUZZLE_ID, puzzle_id, known, request.url.query
    )


@_route("/map/{map_id}")
async def map_page(map_id: str, request: Request, services: Served) -> Response:
    return await _page_of(request, services, "map", "maps", _MAP_ID, map_id, MAPS)


@_route("/class/{class_id}")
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


def _page(request: Request, name: str, status: int = 200, head: str = "") -> Response:
    assets: Assets = request.app.state.assets
    return assets.page(request, name, status, head)
