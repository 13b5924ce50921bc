import { randomUUID } from "node:crypto";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FIRST_EPOCH, type Store } from "../store.ts";

/** What every store must do. `open` is called for each test, and may give the same saves each time. */
export function testStore(open: () => Store | Promise<Store>): void {
  let store: Store;
  let id: string;
  beforeEach(async () => {
    store = await open();
    id = randomUUID();
  });
  afterEach(() => store.close());

  test("an unknown match has no save, and a claim makes none", async () => {
    expect(await store.claim(id)).toBeUndefined();
    expect(await store.read(id)).toBeUndefined();
    await expect(store.ping()).resolves.toBeUndefined();
  });

  test("the journal keeps its order, and a snapshot replaces it", async () => {
    const entries = Array.from({ length: 12 }, (_, index) => `entry ${index} 雪 '"\n`);
    expect(await store.writeSnapshot(id, FIRST_EPOCH, "first")).toBe(true);
    expect(await store.append(id, FIRST_EPOCH, entries.slice(0, 11))).toBe(true);
    expect(await store.append(id, FIRST_EPOCH, entries.slice(11))).toBe(true);
    expect(await store.read(id)).toEqual({ snapshot: "first", journal: entries });
    await store.writeSnapshot(id, FIRST_EPOCH, "second");
    expect(await store.read(id)).toEqual({ snapshot: "second", journal: [] });
  });

  test("there is no journal without a snapshot, which fails no other match's write", async () => {
    const other = randomUUID();
    await store.writeSnapshot(other, FIRST_EPOCH, "first");
    const written = await Promise.allSettled([id, other].map((each) => store.append(each, FIRST_EPOCH, ["entry"])));
    expect(written).toMatchObject([{ status: "rejected" }, { value: true }]);
    expect(await store.read(id)).toBeUndefined();
    expect(await store.read(other)).toEqual({ snapshot: "first", journal: ["entry"] });
  });

  test("a claim shuts out every earlier epoch, and a read shuts out none", async () => {
    await store.writeSnapshot(id, FIRST_EPOCH, "first");
    await store.read(id);
    expect(await store.append(id, FIRST_EPOCH, ["kept"])).toBe(true);
    const claimed = await store.claim(id);
    expect(claimed).toEqual({ snapshot: "first", journal: ["kept"], epoch: FIRST_EPOCH + 1 });
    expect(await store.append(id, FIRST_EPOCH, ["late"])).toBe(false);
    expect(await store.writeSnapshot(id, FIRST_EPOCH, "late")).toBe(false);
    expect(await store.append(id, FIRST_EPOCH + 1, ["next"])).toBe(true);
    expect(await store.read(id)).toEqual({ snapshot: "first", journal: ["kept", "next"] });
  });

  test("of eight claims at once, one may write", async () => {
    await store.writeSnapshot(id, FIRST_EPOCH, "first");
    const claims = await Promise.all(Array.from({ length: 8 }, () => store.claim(id)));
    const written = await Promise.all(claims.map((claim) => store.append(id, claim?.epoch ?? -1, ["entry"])));
    expect(written.filter(Boolean)).toHaveLength(1);
  });

  test("saves expire from their last use, and give their space back", async () => {
    const [claimed, rewritten] = [randomUUID(), randomUUID()];
    const empty = await store.bytes();
    await store.writeSnapshot(id, FIRST_EPOCH, "x".repeat(500_000));
    await store.append(id, FIRST_EPOCH, ["entry"]);
    for (const other of [claimed, rewritten]) await store.writeSnapshot(other, FIRST_EPOCH, "other");
    const full = await store.bytes();
    expect(full - empty).toBeGreaterThan(400_000);

    const cutOff = Date.now() + 1;
    await vi.waitUntil(() => Date.now() > cutOff, { interval: 1 });
    await store.read(id);
    await store.claim(claimed);
    await store.writeSnapshot(rewritten, FIRST_EPOCH, "again");
    await store.expire(cutOff);

    expect(await store.read(id)).toBeUndefined();
    for (const other of [claimed, rewritten]) expect(await store.read(other)).toBeDefined();
    expect(full - (await store.bytes())).toBeGreaterThan(400_000);
  });
}
