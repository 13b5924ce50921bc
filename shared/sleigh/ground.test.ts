import { expect, test } from "vitest";
import { COUNTDOWN_TICKS } from "../core/inputs.ts";
import { seat } from "../core/testing/table.ts";
import { blockAt, columnsInView, GROUND, isSolid, scrollAt, TILE, VIEW_WIDTH } from "./ground.ts";
import { sleigh } from "./mode.ts";

const GROUND_ROW = "aaaaaa..aaaaaa......bbbbbb";

test("the map is 12 rows by 26 columns, with ground in rows 8 to 11", () => {
  const text = GROUND.grid.map((block) => ".ab"[block]).join("");
  expect([GROUND.width, GROUND.height]).toEqual([26, 12]);
  expect(text).toBe(".".repeat(8 * 26) + GROUND_ROW.repeat(4));
});

test("it stands through the countdown, then scrolls 2 pixels every 30 ms", () => {
  const start = scrollAt(0);
  expect(scrollAt(COUNTDOWN_TICKS)).toBe(start);
  expect(scrollAt(COUNTDOWN_TICKS + 9) - start).toBe(20);
  expect(scrollAt(COUNTDOWN_TICKS + 30 * 3600) - start).toBe((2 * 3_600_000) / 30);
});

test("at every offset of two loops, the columns in view cover it exactly and follow the map across the seam", () => {
  for (let scroll = 0; scroll < 2 * 26 * TILE; scroll++) {
    const [first, last] = columnsInView(scroll);
    expect(scroll - first * TILE).toBe(scroll % TILE);
    expect(last * TILE - scroll).toBeLessThan(VIEW_WIDTH);
    expect((last + 1) * TILE - scroll).toBeGreaterThanOrEqual(VIEW_WIDTH);
    const shown = Array.from({ length: last - first + 1 }, (_, index) => ".ab"[blockAt([], first + index, 11)]);
    expect(shown.join("")).toBe(GROUND_ROW.repeat(4).slice(first, last + 1));
  }
});

/** Every arrival in a long run with nobody in it. */
function arrivals(ticks: number) {
  const { world, step } = seat(sleigh, 0, 5);
  const monsters = [];
  const holes = [];
  while (world.tick < ticks) {
    const before = [...world.holes];
    step();
    monsters.push(...world.monsters.filter((monster) => monster.tick === world.tick));
    const column = world.holes.find((hole) => !before.includes(hole));
    if (column !== undefined) holes.push({ tick: world.tick, column, before });
  }
  return { monsters, holes };
}

const { monsters, holes } = arrivals(250_000);
const range = (least, most) => Array.from({ length: most - least + 1 }, (_, index) => least + index);
const gapsOf = (list) =>
  [...new Set(list.slice(1).map(({ tick }, index) => tick - list[index].tick))].sort((a, b) => a - b);

test("monsters arrive every 21 to 70 ticks, out of view, the two kinds with equal odds", () => {
  expect(gapsOf(monsters)).toEqual(range(21, 70));
  expect(monsters.filter(({ kind }) => kind === "flyer").length / monsters.length).toBeCloseTo(0.5, 1);
  expect(monsters.every(({ x }) => x > VIEW_WIDTH + TILE)).toBe(true);
});

test("a hole is due every 201 to 300 ticks", () => {
  expect(gapsOf(holes)).toEqual(range(201, 300));
});

test("a hole opens out of view, with three tiles of ground on either side", () => {
  for (const { tick, column, before } of holes) {
    expect(column).toBeGreaterThan(columnsInView(scrollAt(tick))[1]);
    expect(range(column - 3, column + 3).every((near) => isSolid(before, near))).toBe(true);
  }
});
