"""Runs queries on threads, each in a transaction, and says when the database has failed."""

import asyncio
import logging
import math
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError, ProgrammingError

from multilife.store.faults import Unavailable

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

FEW = 2  # queries that are not urgent, in one transaction
MOST_GIVEN = 20  # milliseconds for which those give way at a time
TRIES = 3  # of a transaction that another one got in the way of
CLASHES = "40001", "40P01"  # SQL's own codes for that


@dataclass(slots=True)
class Job:
    query: Callable[[Connection], Any]
    future: Future[Any] = field(default_factory=Future)
    connection: Any = None  # the driver's, while it runs


@dataclass
class Lane:
    """Threads, each with a connection. If `together`, queries that wait share one transaction.

    Urgent ones go first, so they wait for at most a few others.
    """

    engine: Engine
    threads: int = 1
    together: bool = False
    seconds: float | None = None  # after which a query is given up on, by calling `sever`
    sever: Callable[[Any], None] | None = None
    gives_way: Callable[[], bool] = bool  # while it is true, only urgent queries begin

    def __post_init__(self) -> None:
        self._urgent, self._others = deque[Job](), deque[Job]()
        self._pool = ThreadPoolExecutor(self.threads, "database")

    async def run(self, query: Callable[[Connection], T], is_urgent: bool = False) -> T:
        (self._urgent if is_urgent else self._others).append(job := Job(query))
        self._pool.submit(self._work)
        try:
            async with asyncio.timeout(self.seconds):
                result: T = await asyncio.wrap_future(job.future)
        except TimeoutError:
            if self.sever and (connection := job.connection):
                self.sever(connection)
            raise
        return result

    def close(self) -> None:
        self._pool.shutdown()
        self.engine.dispose()

    def _work(self) -> None:
        for _ in range(MOST_GIVEN):
            if self._urgent or not (self._others and self.gives_way()):
                break
            time.sleep(0.001)
        jobs: list[Job] = []
        waiting, most = (self._urgent, math.inf) if self._urgent else (self._others, FEW)
        with suppress(IndexError):
            while len(jobs) < (most if self.together else 1):
                if (job := waiting.popleft()).future.set_running_or_notify_cancel():
                    jobs.append(job)
        try:
            outcomes = self._transact(jobs) if jobs else []
        except Exception as error:
            outcomes = [error] * len(jobs)
        for job, outcome in zip(jobs, outcomes, strict=True):
            if isinstance(outcome, Exception):
                job.future.set_exception(outcome)
            else:
                job.future.set_result(outcome)

    def _transact(self, jobs: list[Job], tries: int = TRIES) -> list[Any]:
        try:
            with self.engine.connect() as db:
                jobs[0].connection = db.connection.dbapi_connection
                try:
                    with db.begin():
                        if len(jobs) == 1:
                            return [jobs[0].query(db)]
                        return [_apart(db, job) for job in jobs]
                finally:
                    jobs[0].connection = None
        except DBAPIError as error:
            is_clash = getattr(error.orig, "sqlstate", None) in CLASHES
            if tries > 1 and (is_clash or isinstance(error, IntegrityError)):
                return self._transact(jobs, tries - 1)
            raise


def _apart(db: Connection, job: Job) -> Any:
    """A query that fails takes none of the others with it, unless the database itself has."""
    db.exec_driver_sql("SAVEPOINT job")  # the next takes its name, and the commit ends them all
    try:
        return job.query(db)
    except Exception as error:
        if _is_outage(error):
            raise
        db.exec_driver_sql("ROLLBACK TO job")
        return error


def _is_outage(error: Exception) -> bool:
    is_ours = isinstance(error, IntegrityError | ProgrammingError)
    return isinstance(error, DBAPIError | TimeoutError) and not is_ours


class Database:
    """Every call may raise Unavailable. If it `is_shared`, such a write may still have landed."""

    def __init__(self, reads: Lane, writes: Lane, rooms: Lane, is_shared: bool) -> None:
        self._reads, self._writes, self._rooms = reads, writes, rooms
        self.is_shared = is_shared  # with other nodes
        self.failing = False
        self._writing: list[float] = []  # when each unfinished write was asked for

    def give_way(self, is_wanted: Callable[[], bool]) -> None:
        """A query's thread takes the GIL from the event loop each time that a kernel frees it."""
        self._reads.gives_way = self._writes.gives_way = is_wanted

    def stored_until(self) -> float:
        """A read that begins now sees every write that this node was asked for before then."""
        return self._writing[0] if self._writing else time.time()

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        """All as of one moment. No read delays a write."""
        try:
            return await self._run(self._reads, lambda db: query(db, *args, **named))
        except Unavailable as error:
            if not getattr(error.__cause__, "connection_invalidated", False):
                raise
        return await self._run(self._reads, lambda db: query(db, *args, **named))

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        """All or nothing."""
        self._writing.append(asked_at := time.time())
        try:
            return await self._run(self._writes, lambda db: query(db, *args, **named))
        finally:
            self._writing.remove(asked_at)

    async def write_for_rooms(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        """The same for what a running room waits for, which is done in the order that it came."""
        return await self._run(self._rooms, lambda db: query(db, *args, **named), is_urgent=True)

    def recovered(self) -> None:
        """Call it after a write that certainly changed something: an empty one proves nothing."""
        if self.failing:
            logger.warning("Storage works again.")
        self.failing = False

    async def close(self) -> None:
        """The writer goes last, and so folds SQLite's log into its file."""
        for lane in self._reads, self._writes, self._rooms:
            await asyncio.to_thread(lane.close)

    async def _run(
        self, lane: Lane, query: Callable[[Connection], T], is_urgent: bool = False
    ) -> T:
        try:
            return await lane.run(query, is_urgent)
        except (DBAPIError, TimeoutError) as error:
            if not _is_outage(error):
                raise
            if not self.failing:
                cause = str(getattr(error, "orig", "it does not answer")).partition("\n")[0]
                logger.error("Storage failed, so rooms pause until it works: %s", cause)
            self.failing = True
            raise cannot_save() from error


def cannot_save() -> Unavailable:
    return Unavailable("unavailable", "The server cannot save just now.")
