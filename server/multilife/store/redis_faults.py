"""Says what is wrong with a Redis, in words that hold no part of its URL."""

import re
from urllib.parse import urlsplit

from redis.exceptions import AuthenticationError, ResponseError

from multilife.store.base import Full, Unavailable

BAD_URL = (
    "The Redis URL cannot be read. Its form is redis://USER:PASSWORD@HOST:PORT/DB, and in a"
    " password / ? # [ ] are written %2F %3F %23 %5B %5D."
)


def require_whole_password(url: str) -> None:
    """A bare / ? or # ends a password early, and its start would be taken for a host or a port."""
    parts = urlsplit(url)
    query = re.sub(r"(^|&)(username|password)=[^&]*", "", parts.query)
    if parts.scheme != "unix" and "@" in parts.path + query + parts.fragment:
        raise ValueError(BAD_URL)


def fault_of(error: Exception) -> Unavailable:
    """Inside a script an error loses its code, so these go by its text."""
    if isinstance(error, AuthenticationError):
        return Unavailable("Redis refuses the server's user name or password.")
    if not isinstance(error, ResponseError) or str(error).startswith(("BUSY", "No matching")):
        return Unavailable("The server cannot reach its storage.")
    if "maxmemory" in str(error):
        return Full("The server cannot save: Redis is full.")
    if "channel" in str(error):
        return Unavailable("The server's Redis user has no right to the channels multilife:*.")
    return Unavailable(f"Redis refused: {str(error)[:200]}")
