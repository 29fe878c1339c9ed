"""Players in SQLite."""

from multilife.store.base import MAX_PLAYED, SavedPlayer
from multilife.store.sqlite_connection import SqliteConnection

PLAYER = "SELECT record, used_at, established FROM players WHERE id = ?"
PLAYED = "SELECT replay, data FROM played WHERE player = ? ORDER BY n DESC"
ADD_PLAYED = "INSERT OR IGNORE INTO played (player, replay, data) VALUES (?, ?, ?)"
TRIM_PLAYED = """
DELETE FROM played WHERE n IN (
    SELECT n FROM played WHERE player = ? ORDER BY n DESC LIMIT -1 OFFSET ?
)
"""


class SqlitePlayers:
    def __init__(self, db: SqliteConnection) -> None:
        self._db = db

    async def add(self, player_id: str, saved: SavedPlayer) -> None:
        def insert() -> None:
            sql = "INSERT OR IGNORE INTO players VALUES (?, ?, ?, ?)"
            if self._db.changes(sql, player_id, saved.used_at, saved.established, saved.record):
                for replay_id, data in reversed(saved.played):
                    self._db.all(ADD_PLAYED, player_id, replay_id, data)

        await self._db.transact(insert)

    async def load(self, player_id: str, whole: bool = True) -> SavedPlayer | None:
        rows, *played = await self._db.queries([PLAYER, PLAYED] if whole else [PLAYER], player_id)
        return SavedPlayer(*rows[0], *played) if rows else None

    async def replace(self, player_id: str, old_record: bytes, new: SavedPlayer) -> bool:
        columns = "record = ?, used_at = ?, established = established OR ?"
        sql = f"UPDATE players SET {columns} WHERE id = ? AND record = ?"
        values = new.record, new.used_at, new.established, player_id, old_record
        return await self._db.transact(lambda: self._db.changes(sql, *values))

    async def newcomers(self, before: float, limit: int) -> list[str]:
        sql = "SELECT id FROM players WHERE NOT established AND used_at < ? LIMIT ?"
        return [player_id for (player_id,) in await self._db.query(sql, before, limit)]

    def credit(self, player_id: str, replay_id: str, data: bytes, now: float) -> None:
        """Add a match to a player's, within the transaction that stores its replay."""
        exists = self._db.all("SELECT 1 FROM players WHERE id = ?", player_id)
        if exists and self._db.changes(ADD_PLAYED, player_id, replay_id, data):
            sql = "UPDATE players SET established = 1, used_at = max(used_at, ?) WHERE id = ?"
            self._db.all(sql, now, player_id)
            self._db.all(TRIM_PLAYED, player_id, MAX_PLAYED)
