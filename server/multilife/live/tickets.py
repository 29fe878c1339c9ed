"""Tickets, which are links and recovery codes, and each make one new device."""

import hmac
import secrets
import time

from multilife.game import tokens
from multilife.live.codes import read_code
from multilife.live.players import Caller
from multilife.live.seals import seal, unseal
from multilife.protocol.players import NewDevice
from multilife.refusals import Refusal
from multilife.store.database import Database
from multilife.store.queries import devices
from multilife.store.queries.codes import ALPHABET
from multilife.store.queries.devices import Device, Ticket

LINK_SECONDS = 600
GROUPS, GROUP_LENGTH = 5, 4  # 89 bits, which nobody can guess


async def issue(database: Database, player: Caller, seconds: float | None) -> str:
    """A link's token, or with no `seconds` a recovery code."""
    token = _token(secrets.token_bytes(32))
    made = _ticket(token, player.id, player.secret, seconds)
    await database.write(devices.add_ticket, made, player.device)
    return token


async def redeem(database: Database, typed: str, attempt: str, device_name: str) -> NewDevice:
    """All that is new follows from the token and the attempt's id. So if an answer is lost, the
    same request gets it again, and nobody is left with a spent code and no key.
    """
    token = read_code(typed)
    if len(token) != GROUPS * GROUP_LENGTH:
        raise Refusal(
            "bad_request",
            "A code has {length} letters and digits, and this has {count}.",
            length=GROUPS * GROUP_LENGTH,
            count=len(token),
        )
    seed = hmac.digest(token.encode(), attempt.encode(), "sha512")
    key_end, code = seed[:16].hex(), _token(seed[32:])
    attempt_digest = tokens.digest(key_end)
    used = await database.read(devices.find_ticket, tokens.digest(token))
    if used and (used.until is None or time.time() < used.until):
        secret, key = unseal(used.sealed_secret, token, used.player), used.player + key_end
        sealed, now = seal(secret, key, used.player), time.time()
        device = Device(tokens.digest(key), used.player, sealed, device_name, now, attempt_digest)
        successor = None if used.until else _ticket(code, used.player, secret, None)
        await database.write(devices.redeem, used, device, successor)
    if not (player := await database.read(devices.owner_of_attempt, attempt_digest)):
        raise Refusal(
            "forbidden",
            "That link or code is mistyped, used or replaced. A link lasts only ten minutes.",
        )
    is_new_code = await database.read(devices.find_ticket, tokens.digest(read_code(code)))
    return {
        "id": player.id,
        "name": player.name,
        "key": player.id + key_end,
        "recovery_code": code if is_new_code else None,
    }


def _token(randomness: bytes) -> str:
    number, marks = int.from_bytes(randomness), ""
    for _ in range(GROUPS * GROUP_LENGTH):
        number, digit = divmod(number, len(ALPHABET))
        marks += ALPHABET[digit]
    return "-".join(marks[at : at + GROUP_LENGTH] for at in range(0, len(marks), GROUP_LENGTH))


def _ticket(token: str, player_id: str, secret: str, seconds: float | None) -> Ticket:
    token, now = read_code(token), time.time()
    sealed = seal(secret, token, player_id)
    return Ticket(tokens.digest(token), player_id, sealed, now, seconds and now + seconds)
