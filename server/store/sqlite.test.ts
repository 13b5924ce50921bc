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
