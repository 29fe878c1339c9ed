"""The server, with the media types of a bad Windows registry and the file limits of macOS."""

import mimetypes
import resource

from multilife.cli import app

set_limit = resource.setrlimit


def set_as_macos(kind, limits):
    if not 0 <= limits[0] <= 4096:
        raise ValueError("current limit exceeds maximum limit")
    set_limit(kind, (limits[0], 4096))


if __name__ == "__main__":
    for suffix in (".js", ".css", ".svg"):
        mimetypes.add_type("text/plain", suffix)
    set_limit(resource.RLIMIT_NOFILE, (256, 4096))
    resource.getrlimit = lambda _: (256, resource.RLIM_INFINITY)
    resource.setrlimit = set_as_macos
    app()
