import { expect, test } from "vitest";
import { seconds } from "../core/time.ts";
import { paint, paintScore, paintTarget } from "../paint/mode.ts";
import { sleigh, sleighTarget } from "../sleigh/mode.ts";
import { createPaintBot } from "./paint.ts";
import { createSleighBot } from "./sleigh.ts";
import { seatBots } from "./testing/side-games.ts";

function botsPlay(mode, createBot, players: number, seed: number, ticks: number, prepare = (_world) => {}) {
  const { world, events, play } = seatBots(mode, createBot, players, seed);
  prepare(world);
  while (world.tick < ticks && !mode.result(world)) play();
  return { world, events };
}

test("a bot survives ten minutes of the ground and its holes on each of 100 seeds", { timeout: 120_000 }, () => {
  for (let seed = 0; seed < 100; seed++) {
    const { world, events } = botsPlay(sleigh, createSleighBot, 1, seed, seconds(600), (quiet) => {
      quiet.monsterDue = Number.MAX_SAFE_INTEGER;
    });
    expect({ seed, tick: world.tick, events }).toEqual({ seed, tick: seconds(600), events: [] });
  }
});

test.each([1, 2, 4, 8])("%d bots reach both bonus targets on most seeds", (players) => {
  const won = { sleigh: 0, paint: 0 };
  for (let seed = 0; seed < 10; seed++) {
    const run = botsPlay(sleigh, createSleighBot, players, seed, seconds(40)).world;
    if (run.score >= sleighTarget(run)) won.sleigh++;
    const field = botsPlay(paint, createPaintBot, players, seed, seconds(40)).world;
    if (paintScore(field) >= paintTarget(field)) won.paint++;
  }
  expect(Math.min(won.sleigh, won.paint)).toBeGreaterThanOrEqual(7);
});
