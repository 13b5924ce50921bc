import { describe, expect, test } from "vitest";
import { EAST, NORTH, SOUTH, WEST } from "../core/grid.ts";
import { COUNTDOWN_TICKS } from "../core/inputs.ts";
import { seat } from "../core/testing/table.ts";
import { paint } from "./mode.ts";
import { BARE, BORDER, cellAhead, paintOf } from "./painter.ts";

function round(players = 1) {
  const table = seat(paint, players);
  const { world, send, step } = table;
  return {
    ...table,
    painter: world.painters.star,
    click: () => send({ type: "steer", tick: world.tick + 1 }),
    finish(eachTick = () => {}) {
      while (!paint.result(world)) {
        eachTick();
        step();
      }
      return paint.result(world);
    },
  };
}

test("alone, the field is 16×16 with its border, and the painter waits at (0, 1), heading east", () => {
  const { world, painter, skipCountdown } = round();
  skipCountdown();
  expect([world.width, world.height]).toEqual([16, 16]);
  expect(world.grid.filter((tile) => tile === BORDER).length).toBe(60);
  expect(painter).toMatchObject({ x: 0, y: 1, heading: EAST, score: 0 });
});

test("it moves a cell every 100 ms, and paints it", () => {
  const { world, painter, step, skipCountdown } = round();
  skipCountdown();
  const columns = Array.from({ length: 7 }, () => {
    step();
    return painter.x;
  });
  expect(columns).toEqual([0, 0, 1, 1, 1, 2, 2]);
  expect(world.grid.slice(16, 20)).toEqual([BORDER, paintOf("star"), paintOf("star"), BARE]);
});

test("without a turn it stops at the border with 14", () => {
  const { events, finish } = round();
  expect(finish()).toEqual({ won: false, score: 14 });
  expect(events).toEqual([{ type: "painter-stopped", player: "star", x: 14, y: 1 }]);
});

test("a perfect spiral makes 196", () => {
  const { world, painter, click, finish } = round();
  const result = finish(() => {
    if (painter.turns === 0 && world.grid[cellAhead(world, painter)] !== BARE) click();
  });
  expect(result).toEqual({ won: true, score: 196 });
});

test("a click turns it clockwise, quick ones one a step, and it stops at its own paint", () => {
  const { painter, click, step, skipCountdown } = round();
  skipCountdown();
  step(15);
  for (let count = 0; count < 3; count++) click();
  const path = [1, 2, 3].map(() => {
    step(3);
    return [painter.x, painter.y, painter.heading, painter.stopped];
  });
  expect(path).toEqual([
    [5, 2, SOUTH, false],
    [4, 2, WEST, false],
    [4, 2, NORTH, true],
  ]);
});

test("clicks during the countdown do nothing", () => {
  const { world, click, finish } = round();
  expect(finish(() => world.tick <= COUNTDOWN_TICKS && click()).score).toBe(14);
});

test.each([-1e9, 0, 1e9])("clicks sent 200 times a tick, %d ticks off, gain no speed", (off) => {
  const { world, painter, send, step, skipCountdown } = round();
  skipCountdown();
  step(15);
  for (let tick = 1; tick <= 30; tick++) {
    for (let count = 0; count < 200; count++) send({ type: "steer", tick: world.tick + off });
    step();
    expect(painter.score).toBeLessThanOrEqual(5 + Math.floor(tick / 3));
  }
  expect(painter.stopped).toBe(true);
});

describe("together", () => {
  test("the field grows, and four start from the four corners", () => {
    const widths = [1, 2, 4, 8].map((players) => round(players).world.width);
    expect(widths).toEqual([16, 19, 25, 37]);
    expect(Object.values(round(4).world.painters)).toMatchObject([
      { x: 0, y: 1, heading: EAST },
      { x: 1, y: 24, heading: NORTH },
      { x: 24, y: 23, heading: WEST },
      { x: 23, y: 0, heading: SOUTH },
    ]);
  });

  test.each([2, 3, 4, 5, 6, 7, 8])(
    "%d idle players each paint a line, and the round ends with the total",
    (players) => {
      const { world, finish } = round(players);
      const { score } = finish();
      expect(Math.min(...Object.values(world.painters).map((painter) => painter.score))).toBeGreaterThanOrEqual(3);
      expect(score).toBe(world.grid.filter((tile) => tile > BORDER).length);
    },
  );

  test("two that enter a cell together both stop, and it stays bare", () => {
    const { world, finish } = round(2);
    Object.assign(world.painters.moon, { x: 18, y: 1, heading: WEST });
    expect(finish().score).toBe(16);
    expect(world.grid[19 + 9]).toBe(BARE);
  });

  test("joining or leaving during the countdown lays the field out again", () => {
    const { world, send, step } = round(2);
    step(30);
    send({ type: "left" });
    expect(world).toMatchObject({ width: 16, painters: { moon: { x: 0, y: 1 } } });
    expect(world.painters.star).toBeUndefined();
  });

  test("a latecomer has a countdown and a clear run, and a leaver keeps their points but cannot start over", () => {
    const { world, send, step, skipCountdown, finish } = round();
    skipCountdown();
    step(10);
    send({ type: "joined" }, "moon");
    send({ type: "left" });
    send({ type: "joined" });
    step(COUNTDOWN_TICKS);
    expect(world).toMatchObject({ width: 16, painters: { star: { score: 3, stopped: true }, moon: { score: 0 } } });
    expect(finish().score).toBe(17);
  });

  test("a round goes on the same after JSON, with a click still waiting", () => {
    const [plain, saved] = [round(3), round(3)];
    for (const table of [plain, saved]) {
      table.step(COUNTDOWN_TICKS + 10);
      table.send({ type: "steer", tick: COUNTDOWN_TICKS + 20 });
    }
    Object.assign(saved.world, JSON.parse(JSON.stringify(saved.world)));
    expect([saved.finish(), saved.world]).toEqual([plain.finish(), plain.world]);
  });
});
