"""The Lua that Redis runs for us. Each script is atomic."""

import hashlib

from holecard.store.interface import COMMIT_ID_SIZE


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()


def commit_script(*, sharded: bool) -> Script:
    """KEYS: the table, its records, its channel.

    ARGV: parent, value, time to live, not after, our own subscriptions, records to keep, then a
    round number and a record for each round that ends.

    Redis does not undo a script that fails halfway. The only writes that can fail (out of memory,
    a key of the wrong type) therefore come first.
    """
    count, publish = ("SHARDNUMSUB", "SPUBLISH") if sharded else ("NUMSUB", "PUBLISH")
    return Script(f"""
if redis.call('GETRANGE', KEYS[1], '0', '{COMMIT_ID_SIZE - 1}') ~= ARGV[1] then return 0 end
if ARGV[4] ~= '0' then
  local time = redis.call('TIME')
  if time[1] * 1000 + time[2] / 1000 > tonumber(ARGV[4]) then return 0 end
end
local others = redis.call('PUBSUB', '{count}', KEYS[3])[2] > tonumber(ARGV[5])
if #ARGV > 6 then
  for i = 7, #ARGV, 2 do redis.call('ZADD', KEYS[2], ARGV[i], ARGV[i + 1]) end
  redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', ARGV[#ARGV - 1] - ARGV[6])
end
redis.call('SET', KEYS[1], ARGV[2], 'PX', ARGV[3])
redis.call('PEXPIRE', KEYS[2], ARGV[3])
if others then redis.call('{publish}', KEYS[3], ARGV[2]) end
return 1
""")


# KEYS: a sorted set. ARGV: a member to stamp with the time, how many milliseconds a stamp lasts,
# and how many members to return after the time. Removing first lets it run on a full Redis.
STAMP = Script("""
local time = redis.call('TIME')
local now = time[1] * 1000000 + time[2]
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now - ARGV[2] * 1000)
redis.call('ZADD', KEYS[1], now, ARGV[1])
redis.call('PEXPIRE', KEYS[1], ARGV[2])
return {now, redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', '+inf', 'LIMIT', 0, ARGV[3])}
""")
