"""A room keeps only the digests of its tokens, so nothing that it stores can open it."""

import hashlib
import hmac


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def player_id(key: str) -> str:
    """A player's public id follows from their key, so a key finds its player with no index."""
    return digest(key)[:16]


def matches(token: str | None, expected: str | None) -> bool:
    if token is None or expected is None:
        return False
    return hmac.compare_digest(digest(token), expected)
