"""Puzzles, classes and their sheets in Redis."""

from contextlib import suppress

from multilife.store.base import Documents, Full, SheetEntry
from multilife.store.redis_connection import RedisConnection

ADD = """
local name, id, data, used_at = unpack(ARGV)
if redis.call("SET", "multilife:v2:" .. name .. ":" .. id, data, "NX") then
  redis.call("ZADD", "multilife:v2:" .. name, used_at, id)
end
"""
READ_ENTRY = """
local found = {}
local function read(name, sheet, player)
  local data = redis.call("HGET", "multilife:v2:sheet:" .. sheet, player)
  local score = redis.call("ZSCORE", "multilife:v2:scores:" .. sheet, player)
  if data then table.insert(found, { name, data, score }) end
end
"""
ENTRIES_OF = f"{READ_ENTRY} for n = 2, #ARGV do read(ARGV[n], ARGV[n], ARGV[1]) end return found"
ENTRIES_ON = f"""{READ_ENTRY}
local scores = "multilife:v2:scores:" .. ARGV[1]
local players = redis.call("ZRANGEBYSCORE", scores, ARGV[2], "+inf", "LIMIT", 0, ARGV[3])
for _, player in ipairs(players) do
  read(player, ARGV[1], player)
end
return found
"""
REPLACE = """
local sheet, player, old, data, score = unpack(ARGV)
local entries, scores = "multilife:v2:sheet:" .. sheet, "multilife:v2:scores:" .. sheet
if (redis.call("HGET", entries, player) or "") ~= old then return 0 end
if not data then
  redis.call("HDEL", entries, player)
  redis.call("ZREM", scores, player)
elseif redis.call("EXISTS", "multilife:v2:players:" .. player) == 1 then
  redis.call("HSET", entries, player, data)
  redis.call("ZADD", scores, score, player)
  redis.call("SADD", "multilife:v2:sheets-of:" .. player, sheet)
  redis.call("ZREM", "multilife:v2:newcomers", player)
end
return 1
"""
STANDING = 'return { redis.call("ZCOUNT", KEYS[1], ARGV[1], "+inf"), redis.call("ZCARD", KEYS[1]) }'


class RedisPuzzles:
    def __init__(self, redis: RedisConnection) -> None:
        self._call = redis.call

    async def add(self, table: Documents, key: str, data: bytes, used_at: float) -> None:
        await self._call("EVAL", ADD, 0, table, key, data, used_at)

    async def load(self, table: Documents, keys: list[str], used_at: float = 0) -> dict[str, bytes]:
        if not keys:
            return {}
        stored = await self._call("MGET", *(f"multilife:v2:{table}:{key}" for key in keys))
        if used_at:
            with suppress(Full):
                uses = (part for key in keys for part in (str(used_at), key))
                await self._call("ZADD", f"multilife:v2:{table}", "XX", *uses)
        return {key: data for key, data in zip(keys, stored, strict=True) if data}

    async def entries_of(self, player_id: str, sheets: list[str]) -> dict[str, SheetEntry]:
        return _entries(await self._call("EVAL", ENTRIES_OF, 0, player_id, *sheets))

    async def entries_on(self, sheet: str, least: int, limit: int) -> dict[str, SheetEntry]:
        return _entries(await self._call("EVAL", ENTRIES_ON, 0, sheet, least, limit))

    async def sheets_of(self, player_id: str) -> list[str]:
        sheets = await self._call("SMEMBERS", f"multilife:v2:sheets-of:{player_id}")
        return [sheet.decode() for sheet in sheets]

    async def replace(self, sheet: str, player_id: str, old: bytes, new: SheetEntry | None) -> bool:
        return bool(await self._call("EVAL", REPLACE, 0, sheet, player_id, old, *(new or ())))

    async def standing(self, sheet: str, score: int) -> tuple[int, int]:
        key = f"multilife:v2:scores:{sheet}"
        higher, count = await self._call("EVAL", STANDING, 1, key, f"({score}")
        return higher, count


def _entries(found: list[list[bytes]]) -> dict[str, SheetEntry]:
    return {name.decode(): SheetEntry(data, int(score)) for name, data, score in found}
