import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "libsql";
import { afterAll, describe, expect, test } from "vitest";
import { openSqliteStore, sqliteStore } from "./sqlite.ts";
import { FIRST_EPOCH } from "./store.ts";
import { testStore } from "./testing/contract.ts";

const folder = mkdtempSync(join(tmpdir(), "hearthmaze-store-"));
afterAll(() => rmSync(folder, { recursive: true }));

describe("the SQLite store", () => testStore(() => openSqliteStore(join(folder, "not", "yet", "made"))));

test("a full disk fails the write, keeps the last save, and works again once there is room", async () => {
  const database = new Database(join(folder, "small.db"));
  const store = sqliteStore(database);
  await store.writeSnapshot("room", FIRST_EPOCH, "small");
  await store.append("room", FIRST_EPOCH, ["entry"]);

  database.exec("PRAGMA max_page_count = 20");
  const large = "x".repeat(500_000);
  await expect(store.writeSnapshot("room", FIRST_EPOCH, large)).rejects.toThrow(/full/);
  await expect(store.append("room", FIRST_EPOCH, ["fits", large])).rejects.toThrow(/full/);
  expect(await store.read("room")).toEqual({ snapshot: "small", journal: ["entry"] });

  database.exec("PRAGMA max_page_count = 10000");
  expect(await store.writeSnapshot("room", FIRST_EPOCH, large)).toBe(true);
  await store.close();
});

test("every kind of write works again once another program has let go of the file", async () => {
  const path = join(folder, "shared.db");
  const store = sqliteStore(new Database(path));
  await store.writeSnapshot("room", FIRST_EPOCH, "first");
  const writes = [
    () => store.writeSnapshot("room", FIRST_EPOCH, "second"),
    () => store.append("room", FIRST_EPOCH, ["entry"]),
    () => store.expire(0),
    () => store.claim("room"),
  ];

  const other = new Database(path);
  other.exec("BEGIN IMMEDIATE");
  for (const write of writes) await expect(write()).rejects.toThrow(/locked/);
  expect(await store.read("room")).toEqual({ snapshot: "first", journal: [] });
  other.exec("ROLLBACK");

  for (const write of writes) await write();
  expect(await store.read("room")).toEqual({ snapshot: "second", journal: ["entry"] });
  await store.close();
});
