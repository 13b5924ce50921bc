import { expect, test, vi } from "vitest";
import { thinned } from "./thinned.ts";

test("the first value passes at once, then one a gap, and the last is never lost", () => {
  vi.useFakeTimers();
  const passed = [];
  const offer = thinned((value) => passed.push(value), 100);
  for (let time = 0; time < 250; time += 10) {
    offer(time);
    vi.advanceTimersByTime(10);
  }
  vi.runAllTimers();
  expect(passed).toEqual([0, 90, 190, 240]);
});
