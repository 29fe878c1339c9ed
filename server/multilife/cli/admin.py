import time
from typing import Any

from multilife.cli.data import place_of, write
from multilife.cli.options import DatabaseUrl, DataDir, RedisUrl, plain_errors


def admin(data_dir: DataDir = None, database: DatabaseUrl = None, redis: RedisUrl = None) -> None:
    """Print a link that opens the server's /admin page. It works once, within an hour."""
    from multilife.live.ids import new_secret
    from multilife.store.queries import admins, notes

    def add_link(db: Any) -> str | None:
        admins.add_link(db, token, time.time())
        return notes.read(db, "address")

    with plain_errors():
        settings, token = place_of(data_dir, database, redis), new_secret()
        served_at = write(settings, add_link) or f"http://127.0.0.1:{settings.port}"
    print(f"{settings.public_url or served_at}/admin#{token}")
