"""A player's devices, and the links and the recovery code that make new ones."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from multilife.game.tokens import ID_LENGTH
from multilife.protocol.players import Recovery
from multilife.refusals import Refusal
from multilife.store.queries import players
from multilife.store.schema import Stake, devices, tickets

MAX_DEVICES = 50
MAX_LINKS = 10  # waiting at once; past that the oldest lapses

_FIND = select(devices).filter_by(key_digest=bindparam("digest"), player=bindparam("of"))


class Device(NamedTuple):
    key_digest: str
    player: str
    sealed_secret: str | None
    name: str
    last_seen: float
    attempt_digest: str | None = None

    @property
    def id(self) -> str:
        return self.key_digest[-ID_LENGTH:]


class Ticket(NamedTuple):
    token_digest: str
    player: str
    sealed_secret: str
    made_at: float
    until: float | None  # None for the recovery code


def add_with_player(db: Connection, first: Device, name: str, limit: int) -> None:
    players.add(db, first.player, name, first.last_seen, limit)
    db.execute(insert(devices), first._asdict())


def identify(
    db: Connection, player_id: str, key_digest: str
) -> tuple[players.Player, Device | None]:
    row = db.execute(_FIND, {"digest": key_digest, "of": player_id}).first()
    return players.load(db, player_id), Device(*row) if row else None


def of_player(db: Connection, player_id: str) -> list[Device]:
    """The one that was seen last comes first."""
    found = select(devices).where(devices.c.player == player_id)
    return [Device(*row) for row in db.execute(found.order_by(devices.c.last_seen.desc()))]


def note_use(db: Connection, device: Device, now: float) -> None:
    players.note_use(db, device.player, Stake.NOTHING, now)
    seen = update(devices).where(devices.c.key_digest == device.key_digest)
    db.execute(seen.values(last_seen=now))


def remove(db: Connection, player_id: str, device_id: str, now: float) -> None:
    """The links that still wait go too, since it may have made them."""
    players.note_use(db, player_id, Stake.NOTHING, now)
    if not (found := [each for each in of_player(db, player_id) if each.id == device_id]):
        raise Refusal("not_found", "This player has no such device, or not any more.")
    db.execute(delete(devices).where(devices.c.key_digest == found[0].key_digest))
    db.execute(delete(tickets).where(tickets.c.player == player_id, tickets.c.until.is_not(None)))


def add_ticket(db: Connection, made: Ticket, by: Device) -> None:
    """A recovery code takes the place of the last one."""
    players.note_use(db, made.player, Stake.WORK, made.made_at)
    own = of_player(db, made.player)
    if by.key_digest not in (device.key_digest for device in own):
        raise wrong_key()
    if made.until and len(own) >= MAX_DEVICES:
        raise Refusal(
            "bad_request", "A player has up to {most} devices. Remove one first.", most=MAX_DEVICES
        )
    is_alike = tickets.c.until.is_not(None) if made.until else tickets.c.until.is_(None)
    alike = select(tickets.c.token_digest).where(tickets.c.player == made.player, is_alike)
    spare = alike.order_by(tickets.c.made_at.desc()).offset(MAX_LINKS - 1 if made.until else 0)
    db.execute(delete(tickets).where(tickets.c.token_digest.in_(spare)))
    db.execute(insert(tickets), made._asdict())


def find_ticket(db: Connection, token_digest: str) -> Ticket | None:
    row = db.execute(select(tickets).where(tickets.c.token_digest == token_digest)).first()
    return Ticket(*row) if row else None


def recovery(db: Connection, player_id: str) -> Recovery:
    is_it = (tickets.c.player == player_id) & tickets.c.until.is_(None)
    made_at = db.scalar(select(tickets.c.made_at).where(is_it))
    return {"made_at": made_at and int(made_at), "has_work": players.has_work(db, player_id)}


def redeem(db: Connection, used: Ticket, device: Device, successor: Ticket | None) -> None:
    """Unless the ticket has been used meanwhile. At the limit, the device longest unseen goes."""
    players.note_use(db, used.player, Stake.WORK, device.last_seen)
    if not db.execute(delete(tickets).where(tickets.c.token_digest == used.token_digest)).rowcount:
        return
    for spare in of_player(db, used.player)[MAX_DEVICES - 1 :]:
        db.execute(delete(devices).where(devices.c.key_digest == spare.key_digest))
    db.execute(insert(devices), device._asdict())
    if successor:
        db.execute(insert(tickets), successor._asdict())


def owner_of_attempt(db: Connection, attempt_digest: str) -> players.Player | None:
    found = db.scalar(select(devices.c.player).where(devices.c.attempt_digest == attempt_digest))
    return players.load(db, found) if found else None


def wrong_key() -> Refusal:
    return Refusal("forbidden", "That is not this player's key, or its device has been removed.")
