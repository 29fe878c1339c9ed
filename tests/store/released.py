"""Where the released data is, and a Redis that starts with it."""

import shutil
from pathlib import Path

from tests.servers import Redis

FORMAT_1 = Path(__file__).parent / "format-1"


class DumpedRedis(Redis):
    def start(self):
        """Redis ignores a dump when it has a log, but a log may begin with a dump."""
        shutil.copy(FORMAT_1 / "redis/dump.rdb", Path(self.folder.name, "appendonly.aof"))
        super().start()
