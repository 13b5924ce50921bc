import { describe, expect, test } from "vitest";
import { COUNTDOWN_TICKS, MAX_HOLD_TICKS, MAX_WAITING_INPUTS } from "../core/inputs.ts";
import { seat } from "../core/testing/table.ts";
import { GROUND_Y, scrollAt, TILE } from "./ground.ts";
import { sleigh } from "./mode.ts";
import { LEFTMOST, RUN_SPEED, SANTA_RADIUS, THROW_TICKS } from "./santa.ts";
import { quietRun } from "./testing/run.ts";

test("left and right move him, inside the view, and not during the countdown", () => {
  const { world, send, step, skipCountdown } = seat(sleigh);
  const { x } = world.santas.star;
  send({ type: "keys", tick: 1, held: ["right"] });
  skipCountdown();
  expect(world.santas.star.x).toBe(x);
  step(2);
  expect(world.santas.star.x).toBe(x + 2 * RUN_SPEED);
  send({ type: "keys", tick: 0, held: ["left"] });
  step(40);
  expect(world.santas.star.x).toBe(LEFTMOST);
});

test("a running jump clears seven tiles, edges and all, and not eight", () => {
  const { world, santa, hold, step, stepUntil } = quietRun();
  const from = scrollAt(world.tick) + santa.x;
  hold("right", "jump");
  step();
  stepUntil(() => santa.height === 0);
  const cleared = scrollAt(world.tick) + santa.x - from - 2 * SANTA_RADIUS;
  expect(Math.floor(cleared / TILE)).toBe(7);
});

describe("falling", () => {
  test("he falls as his front edge enters a hole, and bursts lower down", () => {
    const { world, santa, events, columnAhead, stepUntil } = quietRun();
    const hole = columnAhead(2);
    world.holes.push(hole);
    stepUntil(() => santa.downAt > 0);
    expect(scrollAt(world.tick) + santa.x + SANTA_RADIUS).toBeGreaterThan(hole * TILE);
    expect(scrollAt(world.tick - 1) + santa.x + SANTA_RADIUS).toBeLessThanOrEqual(hole * TILE);
    expect(santa.lives).toBe(2);
    expect(events).toMatchObject([{ type: "santa-burst", cause: "hole", y: GROUND_Y + TILE }]);
  });

  test("his back edge is enough", () => {
    const { world, santa, hold, columnAhead, stepUntil } = quietRun();
    const hole = columnAhead(-1);
    world.holes.push(hole - 1);
    hold("left");
    stepUntil(() => santa.downAt > 0);
    expect(scrollAt(world.tick) + santa.x).toBeGreaterThan(hole * TILE);
  });

  test("a gap is as deadly as a hole", () => {
    const { santa, events, stepUntil } = quietRun();
    stepUntil(() => santa.downAt > 0);
    expect(events).toMatchObject([{ cause: "hole" }]);
  });

  test("never in the air, however much is missing below", () => {
    const { world, santa, hold, step, columnAhead } = quietRun();
    hold("jump");
    step();
    world.holes.push(...[-1, 0, 1, 2, 3, 4].map(columnAhead));
    while (santa.height > 0) {
      expect(santa.downAt).toBe(0);
      step();
    }
    expect(santa.downAt).toBe(world.tick);
  });
});

describe("stamped keys", () => {
  test("apply at their tick, at once when late, and after 15 ticks at most", () => {
    const delayOf = (ahead: number) => {
      const { world, santa, send, stepUntil } = quietRun();
      send({ type: "keys", tick: world.tick + ahead, held: ["jump"] });
      stepUntil(() => santa.height > 0);
      return world.tick - COUNTDOWN_TICKS;
    };
    expect([-1e9, 0, 1, 7, 15, 16, 1e12].map(delayOf)).toEqual([1, 1, 1, 7, 15, MAX_HOLD_TICKS, MAX_HOLD_TICKS]);
  });

  test("a tap whose press and release arrive together still jumps, and leaves no backlog", () => {
    const { santa, hold, step } = quietRun();
    hold("jump");
    hold();
    step();
    expect(santa.height).toBeGreaterThan(0);
    expect(santa).toMatchObject({ held: 0, inputs: { waiting: [] } });
  });

  test.each([-1e9, 0, 1e9])("sent 200 times a tick, %d ticks off, they gain no speed and no throws", (off) => {
    const { world, santa, send, step } = quietRun();
    santa.safeUntil = 1e9;
    const { x } = santa;
    const throws = new Set();
    for (let tick = 1; tick <= 40; tick++) {
      for (let count = 0; count < 200; count++) {
        send({ type: "keys", tick: world.tick + off, held: count % 2 ? ["right", "right", "throw"] : [] });
      }
      expect(santa.inputs.waiting.length).toBeLessThanOrEqual(MAX_WAITING_INPUTS);
      step();
      for (const { id } of world.presents) throws.add(id);
      expect(santa.x).toBeLessThanOrEqual(x + tick * RUN_SPEED);
    }
    expect(throws.size).toBeGreaterThan(0);
    expect(throws.size).toBeLessThanOrEqual(40 / THROW_TICKS);
  });
});
