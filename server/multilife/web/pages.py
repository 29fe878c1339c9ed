"""The browser client's pages and files."""

from pathlib import Path

from fastapi import APIRouter
from fastapi.responses import FileResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from multilife.refusals import Refusal
from multilife.web.requests import AllRooms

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
async def room(room_id: str, rooms: AllRooms) -> FileResponse:
    try:
        rooms.get(room_id)
    except Refusal:
        return _page("room.html", 404)
    return _page("room.html")


def _page(name: str, status: int = 200) -> FileResponse:
    return FileResponse(CLIENT / name, status, headers=REVALIDATE)
