import { Redis } from "ioredis";
import { afterAll, describe, expect, test } from "vitest";
import { RedisStore, STORE_CONNECTION } from "../server/store/redis.ts";
import { FIRST_EPOCH } from "../server/store/store.ts";
import { testStore } from "../server/store/testing/contract.ts";
import { startRedis } from "./testing/redis.ts";

const redis = await startRedis();
afterAll(() => redis.stop());
const open = () => new RedisStore(new Redis(redis.url, STORE_CONNECTION).on("error", () => {}));

describe("the Redis store", () => testStore(open));

test("a write fails while Redis is away, and what was written outlives a kill", async () => {
  const store = open();
  await store.writeSnapshot("match", FIRST_EPOCH, "snapshot");
  await store.append("match", FIRST_EPOCH, ["entry"]);
  await redis.stop();
  await expect(store.writeSnapshot("other", FIRST_EPOCH, "snapshot")).rejects.toThrow();
  await redis.start();
  await expect.poll(() => store.read("match")).toEqual({ snapshot: "snapshot", journal: ["entry"] });
  await store.close();
});
