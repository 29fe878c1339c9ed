"""Only the digests of tokens are stored, so nothing in the store can open a room or a player."""

import hashlib
import hmac

ID_LENGTH = 16
LINKED_KEY_LENGTH = 48


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def player_id(key: str) -> str:
    """A player's public id follows from their first key, and each later key starts with it."""
    return (key if len(key) == LINKED_KEY_LENGTH else digest(key))[:ID_LENGTH]


def device_id(key: str) -> str:
    return digest(key)[-ID_LENGTH:]


def matches(token: str | None, expected: str | None) -> bool:
    if token is None or expected is None:
        return False
    return hmac.compare_digest(digest(token), expected)
