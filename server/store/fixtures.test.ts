// Saves that earlier builds wrote, which every later one must still play.
// A new format version has none yet: running this test writes them, to be committed beside the old ones.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import Database from "libsql";
import { expect, test } from "vitest";
import { MODE_NAMES } from "../../shared/core/settings.ts";
import { roomOf, useServer } from "../rooms/testing/fixture.ts";
import { joinMatch, until } from "../rooms/testing/guests.ts";
import { FORMAT_VERSION } from "./format.ts";
import { openSqliteStore, sqliteStore } from "./sqlite.ts";
import { FIRST_EPOCH } from "./store.ts";
import { playAndSave } from "./testing/play-and-save.ts";

const FOLDER = join(import.meta.dirname, "fixtures");
const PLACED = { kind: "santa", x: 0, y: 9 };

/** In mid-play, with a journal that ends in a pause. */
async function makeFixture(mode) {
  const store = sqliteStore(new Database(":memory:"));
  const { saver, seat, send, run } = playAndSave(store, "room", { mode });
  await run(mode === "defence" ? 600 : 100);
  send("star", { type: "ready", ready: true });
  await run(mode === "defence" ? 320 : 20);
  if (mode === "defence") send("star", { type: "place", ...PLACED });
  send("star", { type: "rename", name: "エイダ" });
  send("star", { type: "speed", speed: 0 });
  await saver.commit();
  return { mode, seat, ...(await store.read("room")) };
}

mkdirSync(FOLDER, { recursive: true });
for (const mode of MODE_NAMES) {
  const file = join(FOLDER, `${mode}-${FORMAT_VERSION}.json`);
  if (!existsSync(file)) writeFileSync(file, `${JSON.stringify(await makeFixture(mode), null, 2)}\n`);
}

const server = useServer();

test.each(readdirSync(FOLDER))("the save %s comes back and plays on", async (file) => {
  const { mode, seat, snapshot, journal } = JSON.parse(readFileSync(join(FOLDER, file), "utf8"));
  const roomId = file.replace(".json", "");
  const store = openSqliteStore(server.data);
  await store.writeSnapshot(roomId, FIRST_EPOCH, snapshot);
  await store.append(roomId, FIRST_EPOCH, journal);
  await store.close();

  const ada = await joinMatch(server, roomId, { seat });
  expect(ada.me).toEqual({ role: "player", player: "star", invite: "the-invite", seat });
  expect(ada.state.toJSON()).toMatchObject({
    phase: mode === "defence" ? "wave" : "playing",
    host: "star",
    speed: 0,
    players: { star: { name: "エイダ" }, moon: { bot: true }, tree: { bot: true } },
    [mode]: {},
  });
  if (mode === "defence") {
    expect(ada.state.defence.enemies.size).toBeGreaterThan(0);
    expect(Object.values(ada.state.defence.friends.toJSON())).toContainEqual(expect.objectContaining(PLACED));
  }

  const { live } = roomOf(ada);
  const { phase } = live.match;
  await ada.ask("speed", { speed: 1 });
  for (let beat = 0; beat < 3000 && live.match.phase === phase; beat++) live.advance(1);
  // A field that the save lacks would have spread as NaN.
  expect(inspect(live.match, { depth: null, maxArrayLength: null })).not.toContain("NaN");
  await until(() => ada.state.phase !== phase || ada.state.tick > 3000);
});
