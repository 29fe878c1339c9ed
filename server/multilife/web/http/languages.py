"""Picks a page's language: the one that the visitor chose, or else their browser's."""

import re
from collections.abc import Collection

from fastapi import Request

COOKIE = "multilife-language"
DEFAULT = "en"
_RANGE = re.compile(r"([A-Za-z][\w-]*)\s*(?:;\s*q=([01](?:\.\d+)?))?")


def language_of(request: Request, known: Collection[str]) -> str:
    """`de-AT` gets `de`, unless it has a catalogue of its own."""
    accepted = _RANGE.findall(request.headers.get("accept-language", "")[:500])
    ranked = sorted(accepted, key=lambda each: -float(each[1] or 1))
    wanted = [request.cookies.get(COOKIE, ""), *(tag for tag, weight in ranked if weight != "0")]
    by_tag = {each.lower(): each for each in known}
    tags = (part for tag in wanted for part in (tag.lower(), tag.lower().partition("-")[0]))
    return next((by_tag[tag] for tag in tags if tag in by_tag), DEFAULT)
