import { expect, test } from "vitest";
import { between, createRandom } from "../../shared/core/random.ts";
import { DrawClock } from "./draw-clock.ts";

const FRAME = 1000 / 60;

/** Ten seconds of frames, with patches at the room's rate that arrive in order, each up to `jitter` ms early or late. */
function watch(speed: number, jitter: number) {
  const random = createRandom(7);
  const clock = new DrawClock();
  const frames = [];
  const stride = speed > 1 ? 2 : 3;
  let patch = 0;
  let arrival = 0;
  for (let now = 0; now < 10_000; now += FRAME) {
    while (arrival <= now)
      arrival = Math.max(arrival, (++patch * stride * 1000) / 30 + between(random, -jitter, jitter));
    const newest = (patch - 1) * stride * speed;
    const before = clock.tick;
    clock.advance(newest, speed, FRAME);
    if (now > 2000) frames.push({ step: clock.tick - before, behind: newest - clock.tick, snapped: clock.snapped });
  }
  return frames;
}

test.each([1, 2, 3])("at %i× it runs evenly at 30 ticks a second for each, about 120 ms behind", (speed) => {
  const frames = watch(speed, 0);
  for (const { step } of frames) expect(step / speed).toBeCloseTo(0.5, 1);
  expect(frames.reduce((sum, { behind }) => sum + behind, 0) / frames.length / speed).toBeCloseTo(3.6, 0);
});

test("patches up to 50 ms early or late neither stop it nor make it jump", () => {
  for (const { step, behind, snapped } of watch(1, 50)) {
    expect(step).toBeGreaterThan(0.35);
    expect(step).toBeLessThan(0.65);
    expect(behind).toBeGreaterThanOrEqual(0);
    expect(snapped).toBe(false);
  }
});

test.each([
  ["patches stop", 1],
  ["the game is paused", 0],
])("it comes to rest on the newest tick when %s", (_, speed) => {
  const clock = new DrawClock();
  clock.advance(100, 1, FRAME);
  for (let frame = 0; frame < 60; frame++) expect(clock.advance(100, speed, FRAME)).toBeLessThanOrEqual(100);
  expect(clock.tick).toBe(100);
});

test("it snaps to the present after a hidden tab, and to a new world's tick", () => {
  const clock = new DrawClock();
  clock.advance(100, 1, FRAME);
  expect([clock.advance(3700, 1, 120_000), clock.snapped]).toEqual([3696.4, true]);
  clock.advance(3700, 1, FRAME);
  expect(clock.snapped).toBe(false);
  expect([clock.advance(0, 1, FRAME), clock.snapped]).toEqual([0, true]);
});
