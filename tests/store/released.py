"""Where the released data is, and a Redis that starts with it."""

import shutil
from pathlib import Path

from tests.servers import Redis

FORMAT_1, FORMAT_2, FORMAT_3 = (Path(__file__).parent / f"format-{n}" for n in (1, 2, 3))


class DumpedRedis(Redis):
    def __init__(self, folder):
        self._dump = folder / "redis/dump.rdb"
        super().__init__()

    def start(self):
        """Redis ignores a dump when it has a log, but a log may begin with a dump."""
        shutil.copy(self._dump, Path(self.folder.name, "appendonly.aof"))
        super().start()

    def contents(self):
        return {key: self.client.dump(key) for key in self.client.scan_iter(count=10_000)}
