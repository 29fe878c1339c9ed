"""Opens the store that the settings name, and migrates it if it has an older format."""

from multilife.settings import Settings
from multilife.store.base import Store, Unavailable, Unusable
from multilife.store.sqlite import SqliteStore


async def open_store(settings: Settings, exclusive: bool = True) -> Store:
    if not settings.redis:
        return SqliteStore(settings.data_dir, exclusive)
    try:
        from multilife.store.migrations.redis import migrate
        from multilife.store.redis import RedisStore

        store = RedisStore(settings.redis)
    except ModuleNotFoundError:
        raise Unusable("Redis needs the redis extra: pip install '.[redis]'.") from None
    except ValueError as error:
        raise Unusable(f"{error}.") from None
    await migrate(settings.redis)
    try:
        await store.check()
    except Unavailable:
        raise Unusable("Redis does not answer at that address.") from None
    return store
