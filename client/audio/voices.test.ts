import { expect, test } from "vitest";
import { createVoiceLimit, MOST_VOICES } from "./voices.ts";

test("a hundred hits at once sound as one", () => {
  const admits = createVoiceLimit();
  expect(Array.from({ length: 100 }, () => admits("hit", 0, 0.1)).filter(Boolean)).toHaveLength(1);
});

test("a stream of one effect never holds more than five voices, and a rare one is still heard", () => {
  const admits = createVoiceLimit();
  const heard = Array.from({ length: 100 }, (_, index) => admits("boom", index / 100, 2));
  expect(heard.filter(Boolean)).toHaveLength(MOST_VOICES);
  expect(admits("lost-life", 1, 0.5)).toBe(true);
  expect(admits("boom", 3, 2)).toBe(true);
});
