"""The passphrase of a closed server, as the server and its clients both spell it."""

import unicodedata
from urllib.parse import unquote

HEADER = "Multilife-Passphrase"


def normalised(typed: str) -> str:
    """The same on any keyboard: however an accent is composed, and whatever spaces are typed."""
    return " ".join(unicodedata.normalize("NFKC", typed).split())


def readings(header: bytes) -> set[str]:
    """curl sends UTF-8, some libraries send Latin-1, and a browser has to percent-encode."""
    text = header.decode(errors="replace")
    return set(map(normalised, (text, header.decode("latin-1"), unquote(text))))
