import { expect, test } from "vitest";
import { frightColour } from "./fright.ts";

test("a frightened monster is blue, then blinks for the last 5 s: white first, changing every 500 ms", () => {
  const until = 1000;
  const halfSeconds = Array.from({ length: 16 }, (_, half) => {
    const start = until - 240 + half * 15;
    expect(frightColour(until, start + 14.99)).toBe(frightColour(until, start));
    return frightColour(until, start)[0];
  });
  expect(halfSeconds.join("")).toBe("bbbbbbwbwbwbwbwb");
});
