"""Puts the web application together."""

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from multilife.live.lobby import Lobby
from multilife.live.rooms import Rooms
from multilife.settings import Settings
from multilife.web import errors, pages, patterns, play, rooms, sockets
from multilife.web.workers import Workers


def create_app(settings: Settings) -> FastAPI:
    # The interactive docs are off because they load scripts from another host.
    app = FastAPI(title="Multilife", docs_url=None, redoc_url=None)
    app.state.rooms = Rooms(settings)
    app.state.lobby = Lobby(app.state.rooms, settings)
    app.state.workers = Workers()
    app.add_middleware(GZipMiddleware, compresslevel=5)
    errors.install(app)
    for module in (sockets, rooms, play, patterns, pages):
        app.include_router(module.router)
    app.mount("/static", pages.ClientFiles())

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ready"}

    return app
