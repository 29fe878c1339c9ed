-- Takes a Redis of format 1 away from the nodes of that format, all at once.
-- Returns how many rooms they still run, and changes nothing unless that is 0.
if redis.call("GET", "multilife:format") ~= "1" then return 0 end
local running = #redis.call("KEYS", "multilife:lease:*")
if running > 0 then return running end

-- Such a node checks the format only as it connects, and one that is idle or frozen has done so.
-- Its keys therefore move, and a string takes the place of each one that it reads before it
-- writes. Its scripts then fail on the key's type, and it tells its visitors to try again.
local function move(name)
  redis.pcall("RENAME", "multilife:" .. name, "multilife:v2:" .. name) -- there may be no such key
end
for _, id in ipairs(redis.call("ZRANGE", "multilife:rooms", 0, -1)) do
  move("rooms:" .. id)
  move("journal:" .. id)
  redis.call("SET", "multilife:rooms:" .. id, "moved", "EX", 30 * 86400)
end
for _, name in ipairs({ "rooms", "replays" }) do
  redis.call("ZUNIONSTORE", "multilife:migrating:" .. name, 1, "multilife:" .. name)
  move(name)
  redis.call("SET", "multilife:" .. name, "moved")
end
for _, name in ipairs({ "listed", "public" }) do
  redis.pcall("RENAME", "multilife:shelf:" .. name, "multilife:v2:listing:" .. name)
  redis.call("SET", "multilife:shelf:" .. name, "moved")
end
redis.call("MSET", "multilife:format", 2, "multilife:migrating", 2)
return 0
