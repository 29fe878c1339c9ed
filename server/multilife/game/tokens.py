"""A room keeps only the digests of its tokens, so nothing that it stores can open it."""

import hashlib
import hmac


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def matches(token: str | None, expected: str | None) -> bool:
    if token is None or expected is None:
        return False
    return hmac.compare_digest(digest(token), expected)
