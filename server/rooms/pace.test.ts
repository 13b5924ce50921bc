import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LIMITS } from "../../shared/core/limits.ts";
import { Pace } from "./pace.ts";

let stalled = 0;
beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"], now: 0 });
  stalled = 0;
  vi.spyOn(performance, "now").mockImplementation(() => Date.now() + stalled);
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function startPace({ isBusy = true, msPerBeat = 0, stride = 3 } = {}) {
  const counted = { beats: 0, turns: 0, latest: 0 };
  const pace = new Pace({
    isBusy: () => isBusy,
    stride: () => stride,
    run: (beats) => {
      counted.turns++;
      counted.beats += beats;
      stalled += beats * msPerBeat;
    },
    onLate: (ms) => (counted.latest = Math.max(counted.latest, ms)),
  });
  pace.wake();
  return { pace, counted };
}

test.each([1, 2, 3])("a busy match beats thirty times a second, without drift, in turns of %i", (stride) => {
  const { counted } = startPace({ stride });
  vi.advanceTimersByTime(60_040);
  expect([counted.beats, counted.turns]).toEqual([1801, 1 + 1800 / stride]);
  expect(counted.latest).toBeLessThanOrEqual(1);
});

test("a hurried turn runs the beats that are due, and takes the place of the next", () => {
  const { pace, counted } = startPace();
  vi.advanceTimersByTime(110);
  pace.hurry();
  expect([counted.beats, counted.turns]).toEqual([3, 2]);
  vi.advanceTimersByTime(80);
  expect(counted.turns).toBe(2);
  vi.advanceTimersByTime(15);
  expect([counted.beats, counted.turns]).toEqual([6, 3]);
});

test("however often it is hurried, it takes at most two turns a beat and keeps its time", () => {
  const { pace, counted } = startPace();
  for (let ms = 0; ms < 3010; ms++) {
    pace.hurry();
    vi.advanceTimersByTime(1);
  }
  expect(counted.beats).toBe(90);
  expect(counted.turns).toBeLessThanOrEqual(2 * 90 + 1);
});

test("a late turn is counted as late, even if a command brings it on", () => {
  const { pace, counted } = startPace();
  stalled = 200;
  pace.hurry();
  expect(counted.latest).toBeCloseTo(200 - 1000 / 30);
});

test("after a late turn a command waits for the next, and once that is on time it hurries again", () => {
  const { pace, counted } = startPace();
  stalled = 20;
  vi.advanceTimersByTime(40);
  pace.hurry();
  expect(counted.turns).toBe(1);
  vi.advanceTimersByTime(100);
  expect(counted.turns).toBe(2);
  pace.hurry();
  expect(counted.turns).toBe(3);
});

test("after a stall it loses the time, and does not race", () => {
  const { counted } = startPace();
  stalled = 5000;
  vi.advanceTimersByTime(1000);
  expect(counted.beats).toBeLessThan(36);
});

test("a quiet match has no timer, and its time is still counted", () => {
  const { pace, counted } = startPace({ isBusy: false });
  vi.advanceTimersByTime(3010);
  expect(vi.getTimerCount()).toBe(0);
  pace.wake();
  expect([counted.beats, vi.getTimerCount()]).toEqual([90, 1]);
});

test("a match too heavy for its share is slowed, and leaves the rest of the time to others", () => {
  startPace({ msPerBeat: 30 });
  while (performance.now() < 120_000) vi.advanceTimersToNextTimer();
  expect(stalled / 120).toBeCloseTo(LIMITS.roomWorkPerSecond, -2);
});
