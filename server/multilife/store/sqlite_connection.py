"""The one connection to a SQLite file, and the thread that uses it."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from multilife.store.base import Unavailable

logger = logging.getLogger(__name__)

T = TypeVar("T")


class SqliteConnection:
    """`all` and `changes` are for the work that `transact` runs on the thread."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self.failing = False

    def all(self, sql: str, *parameters: object) -> list[Any]:
        return self._db.execute(sql, parameters).fetchall()

    def changes(self, sql: str, *parameters: object) -> bool:
        """Run a statement, and say whether it changed a row."""
        return self._db.execute(sql, parameters).rowcount > 0

    async def query(self, sql: str, *parameters: object) -> list[Any]:
        return await self._on_thread(lambda: self.all(sql, *parameters))

    async def transact(self, work: Callable[[], T], writes: bool = True) -> T:
        def transaction() -> T:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                return work()

        result = await self._on_thread(transaction)
        if writes and self.failing:
            self.failing = False
            logger.warning("Storage works again.")
        return result

    async def close(self) -> None:
        await self._on_thread(self._db.close)
        self._thread.shutdown()

    async def _on_thread(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except sqlite3.Error as error:
            if not self.failing:
                logger.error("Storage failed, so rooms pause until it works: %s", error)
            self.failing = True
            raise Unavailable(f"The server cannot save: {error}.") from None
