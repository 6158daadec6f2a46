"""The Lua that Redis runs for us. Each script is atomic."""

import hashlib

from holecard.store.clock import JUMP_MS
from holecard.store.envelope import STAMP_SIZE
from holecard.store.interface import COMMIT_ID_SIZE, DAY_MS


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()


# Redis expires keys by its machine's clock, which someone may set. So for as long as any server
# listens to a document, its keys have this much longer to live.
_SPARE_MS = 365 * DAY_MS

# A commit was stored; or stored, and sent to other servers.
STORED, PUBLISHED = 1, 2


class Scripts:
    """Those about documents, whose channels are sharded in a cluster.

    A channel is never declared as a key, and nor are records unless they must be reached: while a
    slot is on the move, a cluster refuses a call of which only some keys exist.
    """

    def __init__(self, *, sharded: bool) -> None:
        count, publish = ("SHARDNUMSUB", "SPUBLISH") if sharded else ("NUMSUB", "PUBLISH")

        # Gives, for each of some commits, `STORED`, `PUBLISHED`, 0 or Redis's error.
        #
        # KEYS begins with their documents. ARGV has their number and their channels; then for each
        # its parent, its value, our own subscriptions, and how many arguments more: none; or one,
        # its patch; or not after, time to live, the records' key, how many records to keep, and a
        # number and a record for each that it adds.
        #
        # Redis does not undo a script that fails halfway. The only writes of a commit that can fail
        # (out of memory, a key of the wrong type) therefore come first.
        self.commit = Script(f"""
local call = redis.call

local function commit(key, channel, subscribers, first, last)
  local parent, value, own = unpack(ARGV, first, first + 2)
  local private, heard = #parent == {STAMP_SIZE}, subscribers > (own == '1' and 1 or 0)
  if private and heard then return 0 end
  local compared = private and '{STAMP_SIZE - 1}' or '{COMMIT_ID_SIZE - 1}'
  if call('GETRANGE', key, '0', compared) ~= parent then return 0 end
  if last == first + 4 then
    call('APPEND', key, ARGV[last])
    call('SETRANGE', key, '0', value)
  elseif last == first + 3 then
    call('SET', key, value, 'KEEPTTL')
  else
    local not_after, ttl, records, kept = unpack(ARGV, first + 4, first + 7)
    if not_after ~= '0' then
      local time = call('TIME')
      if time[1] * 1000 + time[2] / 1000 > tonumber(not_after) then return 0 end
    end
    if last > first + 7 then
      for i = first + 8, last, 2 do call('ZADD', records, ARGV[i], ARGV[i + 1]) end
      call('ZREMRANGEBYSCORE', records, '-inf', ARGV[last - 1] - kept)
    end
    if subscribers > 0 then ttl = ttl + {_SPARE_MS} end
    call('SET', key, value, 'PX', ttl)
    redis.pcall('PEXPIRE', records, ttl)
  end
  if not heard then return {STORED} end
  call('{publish}', channel, value)
  return {PUBLISHED}
end

local results, last = {{}}, ARGV[1] + 1
local counts = call('PUBSUB', '{count}', unpack(ARGV, 2, last))
for n = 1, ARGV[1] do
  local first = last + 1
  last = first + 3 + ARGV[first + 3]
  local _, result = pcall(commit, KEYS[n], ARGV[n + 1], counts[2 * n], first, last)
  results[n] = type(result) == 'table' and result.err or result
end
return results
""")

        # Takes back the spare time. KEYS: a document, its records. ARGV: its channel, time to live.
        self.release = Script(f"""
if redis.call('PUBSUB', '{count}', ARGV[1])[2] > 0 then return end
if redis.call('PTTL', KEYS[1]) <= tonumber(ARGV[2]) then return end
for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, ARGV[2]) end
""")

        # KEYS: a document, its records. ARGV: its channel. A room that hears what it cannot read
        # looks in the store.
        self.delete = Script(f"""
local found = redis.call('UNLINK', KEYS[1])
redis.call('UNLINK', KEYS[2])
redis.pcall('{publish}', ARGV[1], 'deleted')
return found
""")

        # Needs the rights and the room that a commit does. KEYS: a spare key. ARGV: a channel.
        self.probe = Script(f"""
redis.call('SET', KEYS[1], '', 'PX', 1000)
redis.call('PUBSUB', '{count}', ARGV[1])
redis.call('{publish}', ARGV[1], '')
""")


# Stamps ARGV[1] in the sorted set KEYS[1], where a stamp lasts ARGV[2] milliseconds, with the time
# less ARGV[3] milliseconds.
# Removing first lets it run on a full Redis. A stamp far ahead is from before a clock was set back.
_STAMP = """
local time = redis.call('TIME')
local now, lasts = time[1] * 1000000 + time[2], ARGV[2] * 1000
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now - lasts)
redis.call('ZREMRANGEBYSCORE', KEYS[1], now + lasts, '+inf')
redis.call('ZADD', KEYS[1], now - math.min(ARGV[3] * 1000, lasts / 2), ARGV[1])
redis.call('PEXPIRE', KEYS[1], ARGV[2])
"""
STAMP = Script(_STAMP)

# A stamp, which also gives the game's time, how far Redis's clock is ahead of that, who has a
# stamp, and whether the time has leapt since the last heartbeat of any server. KEYS[2] holds that
# gap, and the time of that heartbeat.
#
# Only a server can tell whether a leap was an outage or a jump of Redis's clock. It answers with
# another heartbeat, whose ARGV[4] is what the gap should be. The first answer settles it for all.
HEARTBEAT = Script(f"""{_STAMP}
local kept = redis.call('HMGET', KEYS[2], 'gap', 'last')
local theirs, gap = math.floor(now / 1000), tonumber(kept[1]) or 0
local leapt = math.abs(theirs - gap - (kept[2] or 0)) > {JUMP_MS}
if leapt and ARGV[4] then gap, leapt = tonumber(ARGV[4]), false end
if not leapt then redis.call('HSET', KEYS[2], 'gap', gap, 'last', theirs - gap) end
return {{theirs - gap, gap, redis.call('ZRANGE', KEYS[1], 0, -1), leapt and 1 or 0}}
""")
