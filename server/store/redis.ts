import type { Redis, RedisOptions } from "ioredis";
import type { Save, Store } from "./store.ts";

/**
 * A write waits out a short outage and then fails, so that players hear of it. One whose answer was lost is not sent
 * again: it may have been done, and a command must not be in a journal twice.
 */
export const STORE_CONNECTION: RedisOptions = {
  commandTimeout: 3000,
  maxRetriesPerRequest: 15,
  autoResendUnfulfilledCommands: false,
};

/** Room ids by time of last use. */
const USED = "hearthmaze:used";
const TOTAL_BYTES = "hearthmaze:bytes";
const EXPIRE_BATCH = 500;

/** What every script starts with. A save is a hash of its epoch, snapshot and size, and a list for its journal. */
const PRELUDE = `
  local save, journal, used, totalBytes = unpack(KEYS)
  local id, now = ARGV[1], ARGV[2]
  local epoch, size = unpack(redis.call("HMGET", save, "epoch", "size"))
  local function resize(newSize)
    redis.call("INCRBY", totalBytes, newSize - (size or 0))
    redis.call("HSET", save, "size", newSize)
  end
  local function contents()
    return { tonumber(epoch), redis.call("HGET", save, "snapshot"), redis.call("LRANGE", journal, 0, -1) }
  end
  local function touch() redis.call("ZADD", used, now, id) end`;

const SCRIPTS = {
  readSave: `
    if epoch then return contents() end`,
  claimSave: `
    if not epoch then return nil end
    epoch = redis.call("HINCRBY", save, "epoch", 1)
    touch()
    return contents()`,
  writeSnapshot: `
    if epoch and tonumber(epoch) > tonumber(ARGV[3]) then return 0 end
    redis.call("HSET", save, "epoch", ARGV[3], "snapshot", ARGV[4])
    redis.call("DEL", journal)
    resize(#ARGV[4])
    touch()
    return 1`,
  appendEntries: `
    if not epoch then return redis.error_reply("there is no save to add to") end
    if tonumber(epoch) > tonumber(ARGV[3]) then return 0 end
    local added = 0
    for entry = 4, #ARGV do
      redis.call("RPUSH", journal, ARGV[entry])
      added = added + #ARGV[entry]
    end
    resize(size + added)
    touch()
    return 1`,
  // The time is checked again, because the match may have been revived since it was picked.
  expireSave: `
    if tonumber(redis.call("ZSCORE", used, id) or now) >= tonumber(ARGV[3]) then return end
    resize(0)
    redis.call("DEL", save, journal)
    redis.call("ZREM", used, id)`,
};

type Script = keyof typeof SCRIPTS;
type Contents = [epoch: number, snapshot: string, journal: string[]] | null;

/** Saves that every process of a cluster can reach. Each method is one script, which Redis runs atomically. */
export class RedisStore implements Store {
  constructor(private readonly redis: Redis) {
    for (const [name, body] of Object.entries(SCRIPTS))
      redis.defineCommand(name, { numberOfKeys: 4, lua: PRELUDE + body });
  }

  async read(id: string): Promise<Save | undefined> {
    const contents = await this.run<Contents>("readSave", id);
    return contents ? { snapshot: contents[1], journal: contents[2] } : undefined;
  }

  async claim(id: string): Promise<(Save & { epoch: number }) | undefined> {
    const contents = await this.run<Contents>("claimSave", id);
    return contents ? { epoch: contents[0], snapshot: contents[1], journal: contents[2] } : undefined;
  }

  async writeSnapshot(id: string, epoch: number, snapshot: string): Promise<boolean> {
    return (await this.run("writeSnapshot", id, [epoch, snapshot])) === 1;
  }

  async append(id: string, epoch: number, entries: string[]): Promise<boolean> {
    return (await this.run("appendEntries", id, [epoch, ...entries])) === 1;
  }

  async expire(usedBefore: number): Promise<void> {
    let ids: string[];
    do {
      ids = await this.redis.zrangebyscore(USED, "-inf", `(${usedBefore}`, "LIMIT", 0, EXPIRE_BATCH);
      await Promise.all(ids.map((id) => this.run("expireSave", id, [usedBefore])));
    } while (ids.length === EXPIRE_BATCH);
  }

  async bytes(): Promise<number> {
    return Number(await this.redis.get(TOTAL_BYTES));
  }

  async ping(): Promise<void> {
    await this.redis.ping();
  }

  async close(): Promise<void> {
    this.redis.disconnect();
  }

  private run<Result>(script: Script, id: string, args: (string | number)[] = []): Promise<Result> {
    const commands = this.redis as unknown as Record<Script, (...args: unknown[]) => Promise<Result>>;
    return commands[script](
      `hearthmaze:save:${id}`,
      `hearthmaze:journal:${id}`,
      USED,
      TOTAL_BYTES,
      id,
      Date.now(),
      args,
    );
  }
}
