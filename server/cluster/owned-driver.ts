import { type IRoomCache, matchMaker } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import type { Redis } from "ioredis";

/** The hash in which RedisDriver keeps a listing for each room. */
const LISTINGS = "roomcaches";

// Each script takes a room id and the text by which a listing names its process. Quotes in players' text are escaped
// in the listing, so nothing else can match.
const LOOK_UP = `
  local listing = redis.call("HGET", KEYS[1], ARGV[1])
  local owned = listing and string.find(listing, ARGV[2], 1, true)`;
const REPLACE = `${LOOK_UP}
  if not owned then return 0 end
  redis.call("HSET", KEYS[1], ARGV[1], ARGV[3])
  return 1`;
const REMOVE = `${LOOK_UP}
  if not owned then return 0 end
  return redis.call("HDEL", KEYS[1], ARGV[1])`;

type Changes = Parameters<RedisDriver["update"]>[1];

/**
 * Colyseus's Redis driver, with one owner for each listing. The stock driver overwrites and deletes blindly, so
 * revivals in two processes both succeed, and a process that wakes from a stall deletes the listing of its successor.
 */
export class OwnedDriver extends RedisDriver {
  constructor(
    private readonly redis: Redis,
    private readonly onInserted: (roomId: string) => void,
  ) {
    super(redis);
  }

  async insert(room: IRoomCache): Promise<boolean> {
    const inserted = (await this.redis.hsetnx(LISTINGS, room.roomId, JSON.stringify(room))) === 1;
    if (inserted) this.onInserted(room.roomId);
    return inserted;
  }

  /** `create` restores a listing that was lost. It claims nothing from anyone, so it is not announced. */
  override async persist(room: IRoomCache, create = false): Promise<boolean> {
    if (!room.roomId) return false;
    const listing = JSON.stringify(room);
    if (create) return (await this.redis.hsetnx(LISTINGS, room.roomId, listing)) === 1;
    // Not awaited: Colyseus waits for this before it closes a socket, and a room must play on while Redis is away.
    void this.ifOwned(REPLACE, room.roomId, room.processId, listing);
    return true;
  }

  override update(room: IRoomCache, { $set, $inc }: Changes): Promise<boolean> {
    Object.assign(room, $set);
    // The number of clients is all that Colyseus ever increments.
    room.clients += $inc?.clients ?? 0;
    return this.persist(room);
  }

  override remove(roomId: string): Promise<boolean> {
    return this.ifOwned(REMOVE, roomId, matchMaker.processId);
  }

  override async cleanup(processId: string): Promise<void> {
    const rooms = await this.query({ processId });
    await Promise.all(rooms.map(({ roomId }) => this.ifOwned(REMOVE, roomId, processId)));
  }

  /** The presence shares this connection, and closes it. */
  override async shutdown(): Promise<void> {}

  private async ifOwned(script: string, roomId: string, processId: string, listing = ""): Promise<boolean> {
    return (await this.redis.eval(script, 1, LISTINGS, roomId, `"processId":"${processId}"`, listing)) === 1;
  }
}
