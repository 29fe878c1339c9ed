"""A SQLite file's two connections, each with its own thread: one writes, and one only reads.

With a write-ahead log neither waits for the other, so no read delays a commit.
"""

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
    """`all` and `changes` are for the work that `transact` runs on the writing thread."""

    def __init__(self, writer: sqlite3.Connection, reader: sqlite3.Connection) -> None:
        reader.execute("PRAGMA query_only = ON")
        self._writer, self._writing = writer, ThreadPoolExecutor(1, "sqlite writer")
        self._reader, self._reading = reader, ThreadPoolExecutor(1, "sqlite reader")
        self.failing = False

    def all(self, sql: str, *parameters: object) -> list[Any]:
        return self._writer.execute(sql, parameters).fetchall()

    def changes(self, sql: str, *parameters: object) -> bool:
        """Run a statement, and say whether it changed a row."""
        return self._writer.execute(sql, parameters).rowcount > 0

    async def query(self, sql: str, *parameters: object) -> list[Any]:
        return await self._on(
            self._reading, lambda: self._reader.execute(sql, parameters).fetchall()
        )

    async def queries(self, statements: list[str], *parameters: object) -> list[list[Any]]:
        """The rows of several queries that take the same parameters, all as of one moment."""

        def snapshot() -> list[list[Any]]:
            with self._reader:
                self._reader.execute("BEGIN")
                return [self._reader.execute(sql, parameters).fetchall() for sql in statements]

        return await self._on(self._reading, snapshot)

    async def transact(self, work: Callable[[], T]) -> T:
        def transaction() -> T:
            with self._writer:
                self._writer.execute("BEGIN IMMEDIATE")
                return work()

        result = await self._on(self._writing, transaction)
        if self.failing:
            self.failing = False
            logger.warning("Storage works again.")
        return result

    async def copy_to(self, file: str) -> None:
        await self._on(self._writing, lambda: self.all("VACUUM INTO ?", file))

    async def close(self) -> None:
        """The writer goes last, and folds the log into the file."""
        for thread, db in ((self._reading, self._reader), (self._writing, self._writer)):
            await self._on(thread, db.close)
            thread.shutdown()

    async def _on(self, thread: ThreadPoolExecutor, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(thread, work)
        except sqlite3.Error as error:
            if not self.failing:
                logger.error("Storage failed, so rooms pause until it works: %s", error)
            self.failing = True
            raise Unavailable(f"The server cannot save: {error}.") from None
