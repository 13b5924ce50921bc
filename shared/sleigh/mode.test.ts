import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PLAYER_IDS } from "../core/players.ts";
import { seat } from "../core/testing/table.ts";
import { GROUND_Y, isSolid, scrollAt, TILE } from "./ground.ts";
import { sleigh } from "./mode.ts";
import { BOMB_SIZE, MONSTER_SIZE, monsterAt, PRESENT_SIZE } from "./paths.ts";
import { centreOf, hasFooting, KEYS, SANTA_SIZE } from "./santa.ts";
import { quietRun } from "./testing/run.ts";

describe("two things hit when closer than the sum of their radii", () => {
  const livesAfter = (place) => {
    const run = quietRun();
    place(run, centreOf(run.santa));
    run.step();
    return run.santa.lives;
  };

  test("Santa's is a quarter of his size, and a monster's half", () => {
    const reach = SANTA_SIZE / 4 + MONSTER_SIZE / 2;
    expect(livesAfter((run, { x, y }) => run.placeMonster(x + reach, y))).toBe(3);
    expect(livesAfter((run, { x, y }) => run.placeMonster(x + reach - 1, y))).toBe(2);
    expect(livesAfter((run, { x, y }) => run.placeMonster(x + reach - 1, y - reach + 1))).toBe(3);
  });

  test("a bomb's is half", () => {
    const bombAbove =
      (gap) =>
      ({ world }, { x, y }) =>
        world.bombs.push({ id: 1, tick: world.tick + 1, x, y: y - gap });
    expect(livesAfter(bombAbove(SANTA_SIZE / 4 + BOMB_SIZE / 2))).toBe(3);
    expect(livesAfter(bombAbove(SANTA_SIZE / 4 + BOMB_SIZE / 2 - 1))).toBe(2);
  });

  test.each([
    [0, 0],
    [1, 50],
  ])("a present's is half: %d inside it scores %d", (inside, score) => {
    const { world, placeMonster, step } = quietRun();
    placeMonster(300 + (PRESENT_SIZE + MONSTER_SIZE) / 2 - inside, 100);
    world.presents.push({ id: 9, owner: "star", tick: world.tick + 1, x: 300, y: 100 });
    step();
    expect(world.score).toBe(score);
  });
});

test("one present defeats one monster, for 50 points", () => {
  const { world, santa, events, hold, step, placeMonster } = quietRun();
  placeMonster(santa.x + 80, centreOf(santa).y - 10);
  placeMonster(santa.x + 80, centreOf(santa).y - 10);
  hold("throw");
  hold();
  step(20);
  expect(world).toMatchObject({ score: 50, monsters: [{}], presents: [], santas: { star: { score: 50 } } });
  expect(events.filter(({ type }) => type === "monster-burst")).toMatchObject([{ by: "star" }]);
});

test("a monster that hits him bursts with him, for no points", () => {
  const { world, santa, events, step, placeMonster } = quietRun();
  placeMonster(santa.x, centreOf(santa).y);
  step();
  expect(events).toMatchObject([{ type: "monster-burst" }, { type: "santa-burst", ...centreOf(santa) }]);
  expect(world).toMatchObject({ score: 0, monsters: [], santas: { star: { lives: 2 } } });
});

test("a hopper walks and hops but never stands on nothing, and only a flyer drops bombs", () => {
  const { world, step } = seat(sleigh, 0);
  const seen = new Set();
  for (let ticks = 0; ticks < 3000; ticks++) {
    step();
    for (const monster of world.monsters) {
      const { x, y } = monsterAt(monster, world.holes, world.tick);
      const isDown = y === GROUND_Y - MONSTER_SIZE / 2;
      seen.add(`${monster.kind} ${isDown ? "down" : "up"}`);
      const columns = [-1, 2].map((slack) => Math.floor((scrollAt(world.tick) + x + slack) / TILE));
      if (isDown) expect(columns.some((column) => isSolid(world.holes, column))).toBe(true);
    }
    for (const bomb of world.bombs.filter(({ tick }) => tick === world.tick)) {
      seen.add("bomb");
      const above = world.monsters.filter((monster) => monsterAt(monster, [], world.tick).x === bomb.x);
      expect(above.map(({ kind }) => kind)).toContain("flyer");
    }
  }
  expect(seen).toEqual(new Set(["hopper down", "hopper up", "flyer up", "bomb"]));
});

describe("returning", () => {
  test("after 2 s, on solid ground wherever it has scrolled to, and safe for 2 s more", () => {
    for (let wait = 0; wait < 300; wait += 3) {
      const { world, santa, step, placeMonster } = quietRun();
      santa.downAt = world.tick += wait;
      step(59);
      expect(santa.downAt).not.toBe(0);
      step();
      expect(santa.downAt).toBe(0);
      expect(hasFooting(world.holes, scrollAt(world.tick) + santa.x)).toBe(true);
      placeMonster(santa.x, centreOf(santa).y);
      step(59);
      expect(santa.lives).toBe(3);
      step();
      expect(santa.lives).toBe(2);
    }
  });

  test.each([
    [1, 0],
    [2, 1],
  ])("with %d playing, %d monsters and holes are left: the field is cleared if nobody stood", (players, left) => {
    const { world, santa, step, placeMonster } = quietRun(players);
    santa.downAt = world.tick;
    placeMonster(450, 50);
    world.holes.push(100);
    step(60);
    expect([world.monsters.length, world.holes.length]).toEqual([left, left]);
  });
});

test("an idle team loses three lives each, and the game is over 2 s after the last", () => {
  const { world, events, step, stepUntil } = quietRun(2);
  stepUntil(() => Object.values(world.santas).every(({ lives }) => lives === 0));
  expect(events.length).toBe(6);
  step(59);
  expect(sleigh.result(world)).toBeUndefined();
  step();
  expect(sleigh.result(world)).toEqual({ won: false, score: 0 });
});

test("a latecomer arrives safe, a leaver's points stay, and an empty run ends", () => {
  const { world, send, step } = quietRun();
  world.score = 100;
  step(10);
  send({ type: "joined" }, "moon");
  expect(world.santas.moon).toMatchObject({ lives: 3, safeUntil: world.tick + 60 });
  send({ type: "left" });
  send({ type: "left" }, "moon");
  expect(send({ type: "keys", tick: 0, held: [] })).toEqual({ code: "not-found" });
  step(60);
  expect(sleigh.result(world)?.score).toBe(100);
});

test("the same seed and commands give the same world, also across JSON", () => {
  const command = fc.oneof(
    { weight: 8, arbitrary: fc.record({ type: fc.constant("keys"), tick: fc.nat(900), held: fc.subarray([...KEYS]) }) },
    { weight: 1, arbitrary: fc.record({ type: fc.constantFrom("joined", "left") }) },
  );
  const moves = fc.array(fc.tuple(fc.constantFrom(...PLAYER_IDS), command, fc.nat(20)), { minLength: 60 });
  const property = fc.property(fc.nat(), moves, (seed, script) => {
    const [plain, saved] = [seat(sleigh, 4, seed), seat(sleigh, 4, seed)];
    for (const [by, each, ticks] of script) {
      Object.assign(saved.world, JSON.parse(JSON.stringify(saved.world)));
      for (const table of [plain, saved]) {
        table.send(each, by);
        table.step(ticks);
      }
    }
    expect([saved.world, saved.events]).toEqual([plain.world, plain.events]);
  });
  fc.assert(property, { seed: 4, numRuns: 20 });
});
