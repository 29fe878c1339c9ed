"""The browser client's pages and files."""

from contextlib import suppress
from pathlib import Path

from fastapi import APIRouter
from fastapi.responses import FileResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from multilife.store.base import Unavailable
from multilife.web.services import Served

# A wheel holds the client inside the package; a checkout has it at the top.
_PACKAGE = Path(__file__).parents[1]
CLIENT = _PACKAGE / "client" if (_PACKAGE / "client").is_dir() else _PACKAGE.parents[1] / "client"

# File names carry no version, so a browser must ask whether each has changed.
REVALIDATE = {"Cache-Control": "no-cache"}

router = APIRouter(include_in_schema=False)


class ClientFiles(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=CLIENT)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(REVALIDATE)
        return response


@router.api_route("/", methods=["GET", "HEAD"])
async def home() -> FileResponse:
    return _page("index.html")


@router.api_route("/r/{room_id}", methods=["GET", "HEAD"])
async def room(room_id: str, services: Served) -> FileResponse:
    with suppress(Unavailable):  # the page itself says so, and keeps trying
        if not await services.store.load(room_id, whole=False):
            return _page("room.html", 404)
    return _page("room.html")


@router.api_route("/replay/{replay_id}", methods=["GET", "HEAD"])
async def replay(replay_id: str, services: Served) -> FileResponse:
    return _page("replay.html", 200 if await services.store.load_replay(replay_id) else 404)


@router.api_route("/player", methods=["GET", "HEAD"])
async def player() -> FileResponse:
    return _page("player.html")


def _page(name: str, status: int = 200) -> FileResponse:
    return FileResponse(CLIENT / name, status, headers=REVALIDATE)
