-- What the scripts that change a rating share. A rating is a JSON array, as `SavedRating` has it.
local VALUE, DEVIATION, MATCHES, BEST_LEVEL, PROGRAM, HIDDEN = 1, 2, 3, 4, 5, 6

local function read_rating(player)
  local stored = redis.call("GET", "multilife:v2:rating:" .. player)
  return stored and cjson.decode(stored)
end

local function write_rating(player, rating)
  redis.call("SET", "multilife:v2:rating:" .. player, cjson.encode(rating))
  redis.call("ZREM", "multilife:v2:leaders:people", player)
  redis.call("ZREM", "multilife:v2:leaders:programs", player)
  if rating[MATCHES] >= LEADER_MATCHES and not rating[HIDDEN] then
    local board = rating[PROGRAM] and "programs" or "people"
    redis.call("ZADD", "multilife:v2:leaders:" .. board, rating[VALUE], player)
  end
end

local function change_rating(player, encoded)
  local before, change, deviation, best_level, program = unpack(cjson.decode(encoded))
  local rating = read_rating(player) or { before, 0, 0, 0, false, false }
  rating[VALUE], rating[DEVIATION] = rating[VALUE] + change, deviation
  rating[MATCHES], rating[BEST_LEVEL] = rating[MATCHES] + 1, math.max(rating[BEST_LEVEL], best_level)
  rating[PROGRAM] = rating[PROGRAM] or program
  write_rating(player, rating)
end
