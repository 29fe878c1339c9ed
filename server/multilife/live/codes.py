"""Short codes that stand for a page for a while, to be read off a projector and typed."""

import secrets

from multilife.store.base import Store

# No vowels, so that no code is a word, and only one of each set of characters that look alike.
ALPHABET = "BCFGHJKMNPQRSTVWXZ3479"
LOOKALIKES = str.maketrans("8526U0OD", "BSZGVQQQ", " -")
LENGTH = 6
LIFETIME_SECONDS = 3600  # from when it was last asked for


async def code_for(store: Store, path: str) -> str:
    """The page's code, which stays the same for as long as it is asked for in time."""
    code = await store.look_up(f"code-of:{path}")
    while not code or await store.hold(f"code:{code}", path, LIFETIME_SECONDS) != path:
        code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
    return await store.hold(f"code-of:{path}", code, LIFETIME_SECONDS)


async def path_for(store: Store, typed: str) -> str | None:
    return await store.look_up(f"code:{typed.upper().translate(LOOKALIKES)}")
