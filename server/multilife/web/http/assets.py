"""Serves the built client from memory. Its files were named by their hashes and compressed."""

import re
from pathlib import Path

import orjson
from fastapi import HTTPException, Request, Response
from starlette.types import Receive, Scope, Send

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
    """As an application, it serves the files that pages name."""

    def __init__(self) -> None:
        files = (file for file in BUILT.rglob("*") if file.is_file())
        self._files = {file.relative_to(BUILT).as_posix(): file.read_bytes() for file in files}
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
            return self._response(request, file, status, caching)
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

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, name = Request(scope), scope["path"].rpartition("/static/")[2]
        if name not in self._files or "/" in name or Path(name).suffix not in MEDIA_TYPES:
            raise HTTPException(404)
        if request.method not in ("GET", "HEAD"):
            raise HTTPException(405, headers={"Allow": "GET, HEAD"})
        response = self._response(request, name, 200, "max-age=31536000, immutable")
        response.headers.update(FOR_FILES)
        await response(scope, receive, send)

    def _response(self, request: Request, name: str, status: int, caching: str) -> Response:
        headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
        media_type = MEDIA_TYPES[Path(name).suffix]
        for encoding, suffix in ENCODINGS.items():
            packed = self._files.get(name + suffix)
            if packed and encoding in request.headers.get("accept-encoding", ""):
                headers["Content-Encoding"] = encoding
                return Response(packed, status, headers, media_type)
        return Response(self._files[name], status, headers, media_type)
