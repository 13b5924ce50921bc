import Database from "libsql";
import { expect, test, vi } from "vitest";
import { seconds } from "../../shared/core/time.ts";
import { restore } from "./format.ts";
import { sqliteStore } from "./sqlite.ts";
import { playAndSave } from "./testing/play-and-save.ts";

function start(settings = {}) {
  const store = sqliteStore(new Database(":memory:"));
  return { store, read: () => store.read("room"), ...playAndSave(store, "room", settings) };
}

test.each(["defence", "sleigh", "paint"])("%s is restored exactly as it was at its last command", async (mode) => {
  const { match, keys, saver, send, run, read } = start({ mode });
  let replayed = 0;
  for (let round = 0; round < 30; round++) {
    await run(47);
    if (round > 10) send("star", { type: "ready", ready: true });
    send("star", { type: "rename", name: `Ada ${round}` });
    await saver.commit();
    const save = await read();
    replayed += save.journal.length;
    expect(restore(save)).toEqual({ match, keys });
  }
  expect(replayed).toBeGreaterThan(30);
  if (mode === "defence") expect(match.game.world.wave).toBeGreaterThan(0);
});

test("with no command at all, a crash loses at most 10 s and no change of phase", async () => {
  const { match, send, run, read } = start();
  send("star", { type: "ready", ready: true });
  for (let second = 0; second < 40; second++) {
    await run(seconds(1));
    await new Promise(setImmediate);
    const saved = restore(await read()).match;
    expect(match.beat - saved.beat).toBeLessThanOrEqual(seconds(10));
    expect(saved.phase).toBe(match.phase);
  }
});

test("commands that arrive together share a write, and a journal that grows in a pause is folded up", async () => {
  const { store, saver, send, read } = start();
  await saver.commit();
  const append = vi.spyOn(store, "append");
  const rename = () => {
    send("star", { type: "rename", name: "Ada" });
    return saver.commit();
  };
  await Promise.all([rename(), rename(), rename()]);
  expect(append).toHaveBeenCalledOnce();
  for (let count = 0; count < 2000; count++) await rename();
  expect((await read()).journal.length).toBeLessThanOrEqual(500);
});
