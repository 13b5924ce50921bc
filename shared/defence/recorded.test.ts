// A journal is replayed by whichever version opens it, so the same commands must go on giving the same worlds.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { defence } from "./mode.ts";
import { act, begin } from "./testing/play.ts";

const recordings = JSON.parse(readFileSync(new URL("./testing/recordings.json", import.meta.url), "utf8"));

/** A digest of every event, and of the world after each action's wait. */
function replay({ actions, ...start }) {
  const world = begin(start);
  const digest = createHash("sha256");
  for (const line of actions.split(",")) {
    const [type, by, ...numbers] = line.split(" ");
    const [where, which, wait] = numbers.map(Number);
    const events = [];
    act(world, { type, by, where, which }, events);
    for (let tick = 0; tick < wait; tick++) defence.step(world, events);
    digest.update(JSON.stringify([world, events]));
  }
  return `tick ${world.tick}, ${world.monsters.length} monsters, ${digest.digest("hex").slice(0, 16)}`;
}

it("replays recorded matches to the worlds that they gave before", () => {
  expect(recordings.map(replay)).toMatchInlineSnapshot(`
    [
      "tick 2636, 3 monsters, 93c40f7391ab2694",
      "tick 1964, 0 monsters, f4f58749145a0cd7",
      "tick 2992, 6 monsters, 4c9918fc7f95dba1",
      "tick 1950, 1 monsters, 6da90bebf0ecae88",
      "tick 2382, 0 monsters, 2347c0c9221b3c4c",
      "tick 2974, 6 monsters, ae3dc822b5086e75",
      "tick 2798, 0 monsters, 2514cc6f30f1d67c",
      "tick 2972, 0 monsters, 669806abe01c11cd",
      "tick 2302, 60 monsters, 151c131457136a51",
      "tick 3264, 1 monsters, e9350bc5792c7115",
      "tick 1776, 4 monsters, 4153b049651d9498",
      "tick 1666, 1 monsters, 3ce0c87395d3f542",
    ]
  `);
});
