"""The one connection that carries a node's calls to Redis, in order and in batches."""

import asyncio
import logging
from typing import Any, Literal

from redis.asyncio import Connection, ConnectionPool
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError, ResponseError

from multilife.store.base import Unavailable
from multilife.store.batches import Batches
from multilife.store.redis_faults import fault_of, require_whole_password

logger = logging.getLogger(__name__)

TIMEOUT = 1.5  # seconds

Argument = str | bytes | float
Call = tuple[Argument, ...]


class RedisConnection:
    def __init__(self, url: str) -> None:
        require_whole_password(url)
        self.pool = ConnectionPool.from_url(
            url,
            protocol=2,
            retry=Retry(NoBackoff(), 0),  # a room has to know when a write's fate is in doubt
            socket_timeout=None,  # it uses asyncio.wait_for, which loses cancellations on 3.11
        )
        self._calls = Batches(self._pipeline)
        self._db = self.pool.connection_kwargs.get("db", 0)
        self._failing = False
        self._refusing = False  # it answers, so only a write can show that it has recovered

    async def call(self, *call: Argument) -> Any:
        result = await self._calls.submit(call)
        if isinstance(result, Exception):
            raise self._failure(result)
        return result

    def channel(self, listener: Literal["owner", "followers"], room_id: str = "") -> str:
        return (
            f"multilife:v2:{self._db}:{listener}:{room_id}"  # unlike keys, channels span databases
        )

    def sample_channels(self) -> list[str]:
        """One of each kind, and no room's."""
        return [self.channel("owner", "check"), self.channel("followers", "check")]

    async def try_subscribing(self) -> None:
        connection = self.pool.make_connection()
        try:
            async with asyncio.timeout(TIMEOUT):
                await connection.send_command("SUBSCRIBE", *self.sample_channels())
                await connection.read_response()
        except (RedisError, OSError) as error:
            raise fault_of(error) from None
        finally:
            await connection.disconnect(nowait=True)

    def wrote(self) -> None:
        if self._failing:
            logger.warning("Redis works again.")
        self._failing = self._refusing = False

    async def close(self) -> None:
        await self._calls.finish()
        await self.pool.aclose()

    async def _pipeline(self, calls: list[Call]) -> list[Any]:
        """No reply is reshaped on the way."""
        try:
            async with asyncio.timeout(TIMEOUT):
                connection = await self.pool.get_connection()
                try:
                    await connection.send_packed_command(connection.pack_commands(calls))
                    results = [await _reply(connection) for _ in calls]
                except BaseException:
                    await connection.disconnect(nowait=True)  # late replies would be mismatched
                    raise
                finally:
                    await self.pool.release(connection)
        except (RedisError, OSError) as error:
            raise self._failure(error) from None
        if (
            self._failing
            and not self._refusing
            and not any(isinstance(r, Exception) for r in results)
        ):
            self.wrote()
        return results

    def _failure(self, error: Exception) -> Unavailable:
        if not self._failing:
            logger.error("Redis failed: %s", str(error) or "silence")
        self._failing, self._refusing = True, isinstance(error, ResponseError)
        return fault_of(error)


def flat(pairs: list[tuple[str, bytes]]) -> list[Argument]:
    return [part for pair in pairs for part in pair]


async def _reply(connection: Connection) -> Any:
    try:
        return await connection.read_response()
    except ResponseError as error:
        return error
