import { expect, test } from "vitest";
import { GROUND_ROW, TILE, VIEW_COLUMNS } from "../../shared/sleigh/ground.ts";
import { Bursts } from "./bursts.ts";
import { drawGround } from "./landscape.ts";

function record(draw) {
  const drawn = [];
  draw({ draw: (picture, x, y) => drawn.push({ picture, x, y }) });
  return drawn;
}

test("at every offset across the seam, blocks are drawn only in view, and a loop later just the same", () => {
  const bottomRow = (scroll: number) =>
    record((stage) => drawGround(stage, [], scroll))
      .filter(({ y }) => y === GROUND_ROW + 3)
      .map(({ picture, x }) => ({ picture, x: Math.round(x * TILE) }));
  for (let scroll = 26 * TILE; scroll < 52 * TILE; scroll++) {
    const blocks = bottomRow(scroll);
    expect(blocks.length).toBeGreaterThanOrEqual(8);
    expect(blocks.every(({ x }) => x > -TILE && x < VIEW_COLUMNS * TILE && (x + scroll) % TILE === 0)).toBe(true);
    expect(bottomRow(scroll + 26 * TILE)).toEqual(blocks);
  }
});

test("a burst is 32 sparks, at 4 to 6 pixels a tick in any direction, each through six pictures", () => {
  const bursts = new Bursts();
  bursts.add({ x: 0, y: 0 }, 1);
  const frames = Array.from({ length: 11 }, () =>
    record((stage) => bursts.draw(stage, 1000 / 30)).filter(({ x, y }) => x !== 0 || y !== 0),
  );
  frames.forEach((sparks, index) => {
    const speeds = sparks.map(({ x, y }) => (Math.hypot(x, y) * TILE) / (index + 1));
    expect(speeds.length).toBe(32);
    expect(speeds.every((speed) => speed > 3.999 && speed < 6.001)).toBe(true);
  });
  expect(new Set(frames.map(([spark]) => spark.picture)).size).toBe(6);

  for (let more = 0; more < 9; more++) bursts.add({ x: 0, y: 0 }, 1);
  const flown = record((stage) => bursts.draw(stage, 10)).filter(({ x, y }) => x !== 0 && y !== 0);
  expect(new Set(flown.map(({ x, y }) => `${x > 0} ${y > 0}`)).size).toBe(4);
});
