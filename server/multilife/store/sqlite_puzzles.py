"""Puzzles, classes and their sheets in SQLite."""

from multilife.store.base import Documents, SheetEntry
from multilife.store.sqlite_connection import SqliteConnection

TOUCH_SECONDS = 3600


class SqlitePuzzles:
    def __init__(self, db: SqliteConnection) -> None:
        self._db = db

    async def add(self, table: Documents, key: str, data: bytes, used_at: float) -> None:
        sql = f"INSERT OR IGNORE INTO {table} VALUES (?, ?, ?)"
        await self._db.transact(lambda: self._db.all(sql, key, used_at, data))

    async def load(self, table: Documents, keys: list[str], used_at: float = 0) -> dict[str, bytes]:
        where = f"WHERE id IN ({', '.join('?' * len(keys))})"
        rows = await self._db.query(f"SELECT id, data, used_at FROM {table} {where}", *keys)
        if any(used_at - row[2] > TOUCH_SECONDS for row in rows) and not self._db.failing:
            sql = f"UPDATE {table} SET used_at = ? {where}"
            await self._db.transact(lambda: self._db.all(sql, used_at, *keys))
        return {key: data for key, data, _ in rows}

    async def entries_of(self, player_id: str, sheets: list[str]) -> dict[str, SheetEntry]:
        where = f"WHERE player = ? AND sheet IN ({', '.join('?' * len(sheets))})"
        rows = await self._db.query(
            f"SELECT sheet, data, score FROM entries {where}", player_id, *sheets
        )
        return {sheet: SheetEntry(data, score) for sheet, data, score in rows}

    async def entries_on(self, sheet: str, least: int, limit: int) -> dict[str, SheetEntry]:
        sql = "SELECT player, data, score FROM entries WHERE sheet = ? AND score >= ? LIMIT ?"
        rows = await self._db.query(sql, sheet, least, limit)
        return {player_id: SheetEntry(data, score) for player_id, data, score in rows}

    async def sheets_of(self, player_id: str) -> list[str]:
        rows = await self._db.query("SELECT sheet FROM entries WHERE player = ?", player_id)
        return [sheet for (sheet,) in rows]

    async def replace(self, sheet: str, player_id: str, old: bytes, new: SheetEntry | None) -> bool:
        def write() -> bool:
            where = "WHERE player = ? AND sheet = ?"
            stored = self._db.all(f"SELECT data FROM entries {where}", player_id, sheet)
            if (stored[0][0] if stored else b"") != old:
                return False
            if new is None:
                self._db.all(f"DELETE FROM entries {where}", player_id, sheet)
            elif self._db.changes("UPDATE players SET established = 1 WHERE id = ?", player_id):
                self._db.all("REPLACE INTO entries VALUES (?, ?, ?, ?)", player_id, sheet, *new)
            return True

        return await self._db.transact(write)

    async def standing(self, sheet: str, score: int) -> tuple[int, int]:
        sql = "SELECT total(score > ?), count(*) FROM entries WHERE sheet = ?"
        [(higher, count)] = await self._db.query(sql, score, sheet)
        return int(higher), count
