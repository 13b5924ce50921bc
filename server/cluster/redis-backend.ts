import { matchMaker } from "@colyseus/core";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis, type RedisOptions } from "ioredis";
import type { Logger } from "pino";
import type { Backend } from "../backend.ts";
import { StartError } from "../config.ts";
import { RedisStore, STORE_CONNECTION } from "../store/redis.ts";
import { OwnedDriver } from "./owned-driver.ts";

/** Each process says here which room it has just taken. One that was stalled hears it as it wakes. */
const CLAIMS = "hearthmaze:claims";
const RETRY_MS = 200;
const AUDIT_MS = 15_000;

interface Claim {
  roomId: string;
  processId: string;
}

async function connect(url: string, options: RedisOptions): Promise<Redis> {
  const redis = new Redis(url, { ...options, lazyConnect: true, retryStrategy: () => RETRY_MS });
  let cause = "no answer";
  redis.on("error", (error) => {
    cause = error.message;
  });
  try {
    await redis.connect();
    return redis;
  } catch {
    redis.disconnect();
    // Only the host is named: the rest of the address may hold a password.
    throw new StartError(`Cannot use Redis at ${new URL(url).host} (${cause}).`);
  }
}

async function isRunning(roomId: string): Promise<boolean> {
  let listing = await matchMaker.getRoomById(roomId);
  if (!listing && matchMaker.getLocalRoomById(roomId)) {
    await matchMaker.restoreMissingRoomCaches();
    listing = await matchMaker.getRoomById(roomId);
  }
  if (!listing) return false;
  // A killed process leaves its listings behind. A failed check sweeps them away.
  return listing.processId === matchMaker.processId || matchMaker.healthCheckProcessId(listing.processId);
}

export async function openRedisBackend(url: string, log: Logger): Promise<Backend> {
  // Colyseus does not catch a failed Redis call, so on this connection calls wait out any outage.
  const redis = await connect(url, { maxRetriesPerRequest: null });
  const store = new RedisStore(await connect(url, STORE_CONNECTION));
  const presence = new RedisPresence(redis);
  const driver = new OwnedDriver(redis, (roomId) =>
    presence.publish(CLAIMS, { roomId, processId: matchMaker.processId } satisfies Claim),
  );

  async function watch(displace: (roomId: string) => void) {
    function yieldTo({ roomId, processId }: Claim) {
      if (processId !== matchMaker.processId && matchMaker.getLocalRoomById(roomId)) displace(roomId);
    }

    /** Claims that were made during an outage were not heard, and a restarted Redis may have lost listings. */
    async function catchUp() {
      log.info("Redis is back");
      await matchMaker.stats.persist(true);
      await matchMaker.restoreMissingRoomCaches();
      for (const listing of await matchMaker.query()) yieldTo(listing);
    }

    /** Sweeps up after dead processes whose matches nobody has asked for, so that they stop counting against limits. */
    async function audit() {
      if (redis.status === "ready") await matchMaker.healthCheckAllProcesses();
    }

    const logged = (task: () => Promise<void>) => () =>
      task().catch((err) => log.error({ err }, "a Redis call failed"));
    await presence.subscribe(CLAIMS, yieldTo);
    redis.on("ready", logged(catchUp));
    setInterval(logged(audit), AUDIT_MS).unref();
  }

  return { store, presence, driver, isRunning, watch, reachable: () => redis.status === "ready" };
}
