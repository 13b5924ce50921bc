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

function startPace({ isBusy = true, msPerBeat = 0 } = {}) {
  const counted = { beats: 0, latest: 0 };
  const pace = new Pace({
    isBusy: () => isBusy,
    run: (beats) => {
      counted.beats += beats;
      stalled += beats * msPerBeat;
    },
    onLate: (ms) => (counted.latest = Math.max(counted.latest, ms)),
  });
  pace.wake();
  return { pace, counted };
}

test("a busy match beats thirty times a second, without drift", () => {
  const { counted } = startPace();
  vi.advanceTimersByTime(60_010);
  expect(counted.beats).toBe(1800);
  expect(counted.latest).toBeLessThanOrEqual(1);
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
