"""Puts the web application together."""

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.routing import iter_route_contexts

from multilife.web.http import errors
from multilife.web.http.assets import Assets
from multilife.web.http.gate import gated
from multilife.web.http.headers import SecurityHeaders
from multilife.web.routes import (
    admin,
    classes,
    codes,
    cookie,
    devices,
    images,
    invites,
    maps,
    missions,
    openapi,
    operations,
    pages,
    patterns,
    play,
    players,
    pupils,
    puzzles,
    replays,
    rooms,
)
from multilife.web.sockets import endpoint as sockets
from multilife.web.sockets import origins


def create_app() -> FastAPI:
    """Set its `state.services` before it serves."""
    # This also turns off the interactive docs, which load scripts from another host.
    app = FastAPI(title="Multilife", openapi_url=None)
    app.state.assets = Assets()
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.add_middleware(app.state.assets.before)
    app.add_middleware(gated, app.state)
    app.add_middleware(SecurityHeaders)
    errors.install(app)
    app.router.add_websocket_route("/ws/{room_id}", sockets.attend)
    for module in (
        rooms,
        codes,
        play,
        maps,
        missions,
        players,
        devices,
        cookie,
        puzzles,
        classes,
        pupils,
        patterns,
        replays,
        images,
        invites,
        admin,
        origins,
        operations,
        openapi,
        pages,
    ):
        app.router.routes += module.router.routes  # an included router is slow to search
    list(iter_route_contexts(app.routes))  # or the first requests build them, while rooms wait
    return app
