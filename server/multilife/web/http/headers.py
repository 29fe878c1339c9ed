"""Security headers for every response, and the headers of one that is already gzipped."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self' data: blob:; font-src 'self'; base-uri 'none'; form-action 'self'; "
    "manifest-src 'self'"
)
FRAMEABLE = {"Content-Security-Policy": POLICY}  # for a page on which a press can change nothing
FOR_FILES = {"Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'"}
UNFRAMEABLE = b"content-security-policy", f"{POLICY}; frame-ancestors 'none'".encode()
HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),  # a room's address is its invitation
]
GZIPPED = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}


def takes_gzip(scope: Scope) -> bool:
    return "gzip" in Headers(scope=scope).get("accept-encoding", "")


class SecurityHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def add_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = message["headers"] = [*message.get("headers", ()), *HEADERS]
                if all(name != UNFRAMEABLE[0] for name, _ in headers):
                    headers.append(UNFRAMEABLE)
            await send(message)

        await self._app(scope, receive, add_headers if scope["type"] == "http" else send)
