"""Players in Redis. commit.lua adds their matches, and changes their ratings."""

import asyncio
from importlib.resources import files

import orjson

from multilife.store.base import LEADER_MATCHES, SavedPlayer, SavedRating
from multilife.store.redis_connection import RedisConnection, flat

RATING = f"""local LEADER_MATCHES = {LEADER_MATCHES}
{files(__package__).joinpath("rating.lua").read_text()}"""
NAMES = """
local id = ARGV[1]
local player, played = "multilife:v2:players:" .. id, "multilife:v2:played:" .. id
local order = "multilife:v2:played-order:" .. id
local players, newcomers = "multilife:v2:players", "multilife:v2:newcomers"
"""
ADD = f"""{RATING}{NAMES}
local record, used_at, established, rating = unpack(ARGV, 2, 5)
if not redis.call("SET", player, record, "NX") then return end
redis.call("ZADD", players, used_at, id)
if established == "0" then redis.call("ZADD", newcomers, used_at, id) end
if rating ~= "" then write_rating(id, cjson.decode(rating)) end
for n = 6, #ARGV, 2 do
  redis.call("HSET", played, ARGV[n], ARGV[n + 1])
  redis.call("RPUSH", order, ARGV[n])
end
"""
LOAD = f"""{NAMES}
local matches = {{}}
if ARGV[2] == "whole" then
  for n, replay in ipairs(redis.call("LRANGE", order, 0, -1)) do
    matches[n] = {{ replay, redis.call("HGET", played, replay) }}
  end
end
local used_at, newcomer = redis.call("ZSCORE", players, id), redis.call("ZSCORE", newcomers, id)
local rating = redis.call("GET", "multilife:v2:rating:" .. id)
return {{ redis.call("GET", player), used_at, newcomer, rating, matches }}
"""
HIDE = f"""{RATING}
local rating = read_rating(ARGV[1])
if not rating then return 0 end
rating[HIDDEN] = ARGV[2] == "1"
write_rating(ARGV[1], rating)
return 1
"""
REPLACE = f"""{NAMES}
local old_record, record, used_at, established = unpack(ARGV, 2, 5)
if redis.call("GET", player) ~= old_record then return 0 end
redis.call("SET", player, record)
redis.call("ZADD", players, used_at, id)
if established == "0" then
  redis.call("ZADD", newcomers, "XX", used_at, id)
else
  redis.call("ZREM", newcomers, id)
end
return 1
"""


class RedisPlayers:
    def __init__(self, redis: RedisConnection) -> None:
        self._call = redis.call

    async def add(self, player_id: str, saved: SavedPlayer) -> None:
        rating = b""
        if saved.rating:  # SQLite gives its two flags as numbers, and 0 is true in Lua
            rating = orjson.dumps((*saved.rating[:4], *map(bool, saved.rating[4:])))
        await self._call("EVAL", ADD, 0, player_id, *_fields(saved), rating, *flat(saved.played))

    async def load(self, player_id: str, whole: bool = True) -> SavedPlayer | None:
        fields = await self._call("EVAL", LOAD, 0, player_id, "whole" if whole else "")
        record, used_at, newcomer, rating, matches = fields
        if record is None:
            return None
        played = [(replay_id.decode(), data) for replay_id, data in matches]
        rated = SavedRating(*orjson.loads(rating)[: len(SavedRating._fields)]) if rating else None
        return SavedPlayer(record, float(used_at or 0), newcomer is None, rated, played)

    async def replace(self, player_id: str, old_record: bytes, new: SavedPlayer) -> bool:
        return bool(await self._call("EVAL", REPLACE, 0, player_id, old_record, *_fields(new)))

    async def newcomers(self, before: float, limit: int) -> list[str]:
        span = "-inf", f"({before}", "LIMIT", 0, limit
        return [
            key.decode()
            for key in await self._call("ZRANGEBYSCORE", "multilife:v2:newcomers", *span)
        ]

    async def leaders(self, programs: bool, limit: int) -> list[tuple[str, SavedPlayer]]:
        key = f"multilife:v2:leaders:{'programs' if programs else 'people'}"
        ids = [found.decode() for found in await self._call("ZREVRANGE", key, 0, limit - 1)]
        players = await asyncio.gather(*(self.load(player_id, whole=False) for player_id in ids))
        return [(key, saved) for key, saved in zip(ids, players, strict=True) if saved]

    async def hide(self, player_id: str, hidden: bool) -> bool:
        return bool(await self._call("EVAL", HIDE, 0, player_id, int(hidden)))


def _fields(saved: SavedPlayer) -> tuple[bytes, float, int]:
    return saved.record, saved.used_at, int(saved.established)
