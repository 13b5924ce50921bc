import { expect, test } from "vitest";
import { cleanText } from "./text.ts";

test.each([
  ["markup stays as typed", "<b>Ada</b>", "<b>Ada</b>"],
  ["line ends and runs of space become one space", "  A\r\n\tB\u3000 C ", "A B C"],
  ["controls and direction marks go", "\u202eA\u0000d\u200fa\u001b", "Ada"],
  ["half a surrogate pair goes", "A\ud83dB", "AB"],
  ["decomposed letters are composed", "か\u3099", "が"],
  ["piled accents are thinned", `x${"\u0336".repeat(50)}`, `x${"\u0336".repeat(4)}`],
  ["wide characters count as one", "雪".repeat(200), "雪".repeat(10)],
  ["an emoji is never cut in two", "👨‍👩‍👧‍👦".repeat(11), "👨‍👩‍👧‍👦".repeat(10)],
  ["other scripts are left alone", "می\u200cروم", "می\u200cروم"],
  ["what cannot be seen is empty", " \u200b\u3164\u2800", ""],
])("%s", (_rule, typed, cleaned) => {
  expect(cleanText(typed, 10)).toBe(cleaned);
});
