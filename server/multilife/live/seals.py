"""Stores a secret of up to 32 bytes so that only the holder of another can read it."""

import hmac
import secrets


def seal(secret: str, key: str, about: str) -> str:
    salt = secrets.token_hex(8)
    return f"{salt}:{_pad(secret.encode(), key, about + salt).hex()}"


def unseal(sealed: str, key: str, about: str) -> str:
    salt, _, data = sealed.rpartition(":")  # format 2 had no salt
    return _pad(bytes.fromhex(data), key, about + salt).decode()


def _pad(data: bytes, key: str, about: str) -> bytes:
    pad = hmac.digest(key.encode(), about.encode(), "sha256")[: len(data)]
    return bytes(a ^ b for a, b in zip(data, pad, strict=True))
