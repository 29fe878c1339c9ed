-- Stores one change to a room and tells its followers, if the writer still holds the lease.
-- With no lease it adds a new room. Returns 1, or 0 if it wrote nothing.
-- It names its own keys, which a single Redis allows, so that a tick sends few bytes.
local id, lease, lease_ms, channel, progress, used_at, header, summary, shelf, checkpoint,
  replay_id, replay_data, bulletin = unpack(ARGV, 1, 13)
local room, journal = "multilife:rooms:" .. id, "multilife:journal:" .. id
local lease_key, deleted = "multilife:lease:" .. id, "multilife:deleted:" .. id

local stored = redis.call("HGET", room, "progress")
if lease == "" then
  if stored then return 0 end
else
  local holder = redis.call("HGET", lease_key, "lease")
  if holder ~= lease then return 0 end
  -- Only a whole room may take the place of a lost one, and nothing that of a deleted one.
  if not stored and (checkpoint == "" or redis.call("EXISTS", deleted) == 1) then return 0 end
  redis.call("PEXPIRE", lease_key, lease_ms)
  if stored == progress then return 1 end -- a retry of a change that did land
end

redis.call("HSET", room, "progress", progress)
if header ~= "" then
  redis.call("HSET", room, "used_at", used_at, "header", header, "summary", summary, "shelf", shelf)
  redis.call("ZADD", "multilife:rooms", used_at, id)
  for _, name in ipairs({ "listed", "public" }) do
    local key = "multilife:shelf:" .. name
    if name == shelf then redis.call("ZADD", key, used_at, id) else redis.call("ZREM", key, id) end
  end
end
if checkpoint ~= "" then
  redis.call("HSET", room, "checkpoint", checkpoint)
  redis.call("DEL", journal)
end
for n = 14, #ARGV do
  redis.call("RPUSH", journal, ARGV[n])
end
if replay_id ~= "" then
  redis.call("SET", "multilife:replays:" .. replay_id, replay_data)
  redis.call("ZADD", "multilife:replays", used_at, replay_id)
end
if bulletin ~= "" then redis.call("PUBLISH", channel .. id, bulletin) end
return 1
