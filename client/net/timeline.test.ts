import { expect, test } from "vitest";
import { Timeline } from "./timeline.ts";

test("plays each change once, by tick and then by arrival, and none before its time", () => {
  const played = [];
  const timeline = new Timeline<string>((change) => played.push(change));
  timeline.add(5, "first at 5");
  timeline.add(9, "at 9");
  timeline.add(3, "at 3");
  timeline.add(5, "second at 5");

  timeline.playTo(2.9);
  expect(played).toEqual([]);
  timeline.playTo(8.9);
  expect(played).toEqual(["at 3", "first at 5", "second at 5"]);
  timeline.playTo(9);
  timeline.playTo(20);
  expect(played.slice(3)).toEqual(["at 9"]);
});
