"""What a chat shows for a link: Open Graph's tags, with a title and a picture of the board."""

from html import escape

import orjson
from fastapi import Request

from multilife.game.settings import RoomSettings
from multilife.life.rules import SPECIES_NAMES
from multilife.live.load import offload
from multilife.puzzles.puzzle import Puzzle
from multilife.store.formats.replays import unpack_replay, unpacked_size
from multilife.web.services import Services

MAX_READ = 2**20  # bytes of a replay, which take 3 ms. A longer one's link names no winner.


def of_room(request: Request, room_id: str, settings: RoomSettings) -> str:
    size = f"{settings.width} × {settings.height}"
    if settings.mode == "sandbox":
        title, about = (
            "A Life sandbox",
            f"Build on one board together: {size}, {settings.rulestring}.",
        )
    else:
        title, about = (
            "A match of Multilife",
            "Place cells, and paint more ground than your rivals.",
        )
    return _tags(request, settings.title or title, about, f"rooms/{room_id}")


async def of_replay(request: Request, replay_id: str, data: bytes) -> str:
    winners = []
    if (size := unpacked_size(data)) <= MAX_READ:
        winners = await offload.for_request(size, _winners, data)
    title = f"Replay: {winners[0]} wins" if len(winners) == 1 else "Replay of a match"
    return _tags(
        request, title, "Watch every move, and try any moment again.", f"replays/{replay_id}"
    )


def of_puzzle(request: Request, puzzle: Puzzle) -> str:
    return _tags(request, puzzle.title, puzzle.text, f"puzzles/{puzzle.id}")


def _winners(data: bytes) -> list[str]:
    return [SPECIES_NAMES[each - 1] for each in orjson.loads(unpack_replay(data))["winners"]]


def _tags(request: Request, title: str, description: str, path: str) -> str:
    services: Services = request.app.state.services
    origin = services.settings.public_url or str(request.base_url).rstrip("/")
    tags = {
        "og:site_name": "Multilife",
        "og:type": "website",
        "og:title": title,
        "og:description": description,
        "og:image": f"{origin}/api/{path}/board.png",
    }
    lines = (f'<meta property="{name}" content="{escape(text)}">' for name, text in tags.items())
    return "".join(lines) + '<meta name="twitter:card" content="summary">'
