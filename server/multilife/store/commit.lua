-- Stores one change to a room and tells its followers, if the writer still holds the lease.
-- With no lease it adds a new room. Returns 1, or 0 if it wrote nothing.
-- It names its own keys, which a single Redis allows, so that a tick sends few bytes.
local id, lease, lease_ms, channel, progress, used_at, header, listing, checkpoint, broadcast,
  entries = unpack(ARGV, 1, 11)
local room, journal = "multilife:v2:rooms:" .. id, "multilife:v2:journal:" .. id
local lease_key, deleted = "multilife:v2:lease:" .. id, "multilife:v2:deleted:" .. id

local stored = redis.call("HGET", room, "progress")
if lease == "" then
  if stored then return 0 end
else
  local holder = redis.call("HGET", lease_key, "lease")
  if holder ~= lease then return 0 end
  -- Only a whole room may take the place of a lost one, and nothing that of a deleted one.
  if not stored and (checkpoint == "" or redis.call("EXISTS", deleted) == 1) then return 0 end
  if stored == progress then -- a retry of a change that did land
    return redis.call("PEXPIRE", lease_key, lease_ms)
  end
end

-- A full Redis stops a script only at its first write, and only if that one could take memory.
redis.call("HSET", room, "progress", progress, "used_at", used_at)
if lease ~= "" then redis.call("PEXPIRE", lease_key, lease_ms) end
if header ~= "" then
  redis.call("HSET", room, "header", header, "listing", listing)
  redis.call("ZADD", "multilife:v2:rooms", used_at, id)
  for _, name in ipairs({ "listed", "public", "unfinished" }) do
    local key = "multilife:v2:listing:" .. name
    if name == listing then redis.call("ZADD", key, used_at, id) else redis.call("ZREM", key, id) end
  end
end
if checkpoint ~= "" then
  redis.call("HSET", room, "checkpoint", checkpoint)
  redis.call("DEL", journal)
end
local ending = 12 + entries -- a match's last commit has more after the journal's entries
for n = 12, ending - 1 do
  redis.call("RPUSH", journal, ARGV[n])
end
if ARGV[ending] then
  local replay_id, replay_data, max_played = unpack(ARGV, ending, ending + 2)
  redis.call("SET", "multilife:v2:replays:" .. replay_id, replay_data)
  redis.call("ZADD", "multilife:v2:replays", used_at, replay_id)
  for n = ending + 3, #ARGV, 3 do -- a player, their match, and any change to their rating
    local player = ARGV[n]
    local played, order = "multilife:v2:played:" .. player, "multilife:v2:played-order:" .. player
    if
      redis.call("EXISTS", "multilife:v2:players:" .. player) == 1
      and redis.call("HSETNX", played, replay_id, ARGV[n + 1]) == 1
    then
      if ARGV[n + 2] ~= "" then change_rating(player, ARGV[n + 2]) end
      redis.call("ZREM", "multilife:v2:newcomers", player)
      redis.call("ZADD", "multilife:v2:players", "GT", used_at, player)
      if redis.call("LPUSH", order, replay_id) > tonumber(max_played) then
        redis.call("HDEL", played, redis.call("RPOP", order))
      end
    end
  end
end
if broadcast ~= "" then redis.call("PUBLISH", channel .. id, broadcast) end
return 1
