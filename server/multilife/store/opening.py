"""Opens the store that the settings name, and migrates it if it has an older format."""

from contextlib import suppress

from multilife.settings import Settings
from multilife.store.base import Full, Store, Unavailable, Unusable
from multilife.store.sqlite import SqliteStore


async def open_store(settings: Settings, exclusive: bool = True) -> Store:
    """A server is exclusive. An operator's command is not, and asks less of the store."""
    if not settings.redis:
        return SqliteStore(settings.data_dir, exclusive)
    try:
        from multilife.store.migrations.redis import migrate
        from multilife.store.redis import RedisStore
        from multilife.store.redis_faults import BAD_URL
    except ModuleNotFoundError:
        raise Unusable("Redis needs the redis extra: pip install '.[redis]'.") from None
    try:
        store = RedisStore(settings.redis)
        store.redis.pool.make_connection()  # the URL's options are checked only by this
    except (ValueError, TypeError):  # their messages quote the URL
        raise Unusable(BAD_URL) from None
    await migrate(settings.redis)
    try:
        await store.check_format()
        if exclusive:
            await store.redis.try_subscribing()
            with suppress(Full):  # that is logged, and the sweep may be what makes room
                await store.check()
    except (Unavailable, Unusable) as error:
        await store.close()
        raise Unusable(str(error)) from None
    return store
