import { expect, test } from "vitest";
import { seconds } from "../core/time.ts";
import { BUILD_SECONDS } from "../defence/content/waves.ts";
import { startPlaying } from "./testing/table.ts";

/** Plays the tenth wave, of which the first nine are taken as read. */
function finishWaveTen(settings = {}, seed = 7) {
  const table = startPlaying(2, settings, seed);
  table.match.game.world.wave = 9;
  table.playWave();
  return table;
}

function reach(mode: string) {
  for (let seed = 0; seed < 20; seed++) {
    const table = finishWaveTen({}, seed);
    if (table.match.bonus.game.mode === mode) return table;
  }
  throw new Error(`No seed gave ${mode}`);
}

test.each(["sleigh", "paint"])("after a lost round of %s, Defence goes on exactly as it was", (mode) => {
  const { match, send, waitOut, events } = reach(mode);
  const before = structuredClone(match.game.world);
  expect(match.phase).toBe("bonus");
  expect(send("star", "pick", { card: 0 })).toEqual({ code: "wrong-phase" });
  match.bonus.target = 1e6;
  waitOut("bonus");
  expect([match.phase, match.buildTicks]).toEqual(["build", seconds(BUILD_SECONDS.normal.afterBoss)]);
  expect(match.game.world).toEqual(before);
  expect(events.at(-1)).toMatchObject({ type: "bonus-over", won: false });
});

test("the round lasts 40 s at most, at any speed, and the target pays everyone a present", () => {
  const { match, send, wait, beat, events } = reach("sleigh");
  const { kits } = match.game.world;
  const had = kits.star.presents;
  const { game, target } = match.bonus;
  game.world.santas.star.lives = 100;
  game.world.score = target;
  send("star", "speed", { speed: 3 });
  wait(40 - 1 / 30);
  expect(match.phase).toBe("bonus");
  beat();
  expect(match.phase).toBe("build");
  expect([kits.star.presents, kits.moon.presents]).toEqual([had + 1, had + 1]);
  expect(events.at(-1)).toMatchObject({ type: "bonus-over", won: true });
});

test("someone who joins in mid-round is in both games", () => {
  const { match, send } = reach("sleigh");
  send("tree", "sit", { name: "Cy" });
  expect(match.bonus.game.world.santas.tree).toBeDefined();
  expect(match.game.world.kits.tree).toBeDefined();
  expect(send("tree", "keys", { tick: 1, held: ["jump"] })).toEqual({});
});

test("the host can skip it or turn it off, and it comes only once", () => {
  const { match, send, playWave } = finishWaveTen();
  expect(send("star", "skip-bonus")).toEqual({});
  playWave();
  expect([match.phase, match.game.world.wave]).toEqual(["build", 11]);
  expect(finishWaveTen({ bonusRound: false }).match.phase).toBe("build");
});
