"""Serves the built client from memory. Its files were named by their hashes and compressed."""

import re
from pathlib import Path

import orjson
from fastapi import Request, Response
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from multilife.refusals import Note
from multilife.web.http.headers import FOR_FILES
from multilife.web.http.languages import language_of

BUILT = Path(__file__).parents[1] / "static"

# Python would ask Windows's registry, where other programs may have called a script plain text.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
ENCODINGS = {"br": ".br", "gzip": ".gz"}  # the smallest first


class Assets:
    def __init__(self) -> None:
        files = (file for file in BUILT.rglob("*") if file.is_file())
        self._files = {file.relative_to(BUILT).as_posix(): file.read_bytes() for file in files}
        self._answers: dict[tuple[str, tuple[str, ...]], Response] = {}
        self._sentences: dict[str, dict[str, str]] = {
            file.parent.name: orjson.loads(file.read_bytes())
            for file in BUILT.glob("pages/*/sentences.json")
        }

    def page(self, request: Request, name: str, status: int = 200, head: str = "") -> Response:
        """`head` is more HTML for the page's head."""
        # Firefox gives a page that it kept for Back a stale copy of the pupil who is there.
        caching = "no-store" if name == "class" or "class" in request.query_params else "no-cache"
        file = f"pages/{language_of(request, self._sentences)}/{name}.html"
        if not head:
            return self._response(_accepted(request.scope), file, status, caching)
        page = self._files[file].replace(b"</head>", f"{head}</head>".encode())
        return Response(page, status, {"Cache-Control": caching}, MEDIA_TYPES[".html"])

    def named_by(self, page: str) -> list[str]:
        """The addresses of all the files that a page starts with, in any language."""
        pages = b"".join(self._files[f"pages/{each}/{page}.html"] for each in self._sentences)
        return re.findall(r'"(/static/[^" ]+)"', pages.decode())

    def worded(self, note: Note, language: str) -> str:
        """For what no page shows. A figure is translated too, if it is one of the game's titles."""
        known = self._sentences.get(language, {})
        figures = {name: known.get(str(each), each) for name, each in note.figures.items()}
        return known.get(note.template, note.template).format_map(figures)

    def before(self, app: ASGIApp) -> ASGIApp:
        """Answers for the files that pages name, which are most requests, and so need no route."""

        async def serve(scope: Scope, receive: Receive, send: Send) -> None:
            folder, _, name = scope["path"].rpartition("/")
            answer = app
            if folder == "/static" and scope.get("method") in ("GET", "HEAD"):
                answer = self._file(name, _accepted(scope)) or app
            await answer(scope, receive, send)

        return serve

    def _file(self, name: str, encodings: tuple[str, ...]) -> Response | None:
        if (name, encodings) not in self._answers:
            if name not in self._files or Path(name).suffix not in MEDIA_TYPES:
                return None
            response = self._response(encodings, name, 200, "max-age=31536000, immutable")
            response.headers.update(FOR_FILES)
            self._answers[name, encodings] = response
        return self._answers[name, encodings]

    def _response(
        self, encodings: tuple[str, ...], name: str, status: int, caching: str
    ) -> Response:
        headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
        media_type = MEDIA_TYPES[Path(name).suffix]
        for encoding in encodings:
            if packed := self._files.get(name + ENCODINGS[encoding]):
                headers["Content-Encoding"] = encoding
                return Response(packed, status, headers, media_type)
        return Response(self._files[name], status, headers, media_type)


def _accepted(scope: Scope) -> tuple[str, ...]:
    given = Headers(scope=scope).get("accept-encoding", "")
    return tuple(encoding for encoding in ENCODINGS if encoding in given)
