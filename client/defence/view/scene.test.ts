import fc from "fast-check";
import { expect, test } from "vitest";
import { CELL, copyLeg, createSpot, locate, MAX_STEPS, NO_STEPS, withStep } from "../../../shared/core/legs.ts";
import { createBoard } from "../../../shared/defence/board.ts";
import { Tile } from "../../../shared/defence/tiles.ts";
import { Camera } from "../../stage/camera.ts";
import { Actor } from "./replay/actors.ts";
import { Scene } from "./scene.ts";

const [width, height] = [60, 40];
const grid = new Array(width * height)
  .fill(Tile.floor)
  .with(0, Tile.nest)
  .with(width - 1, Tile.hearth);
const board = createBoard({ width, height, grid });

const legs = fc.record({
  tick: fc.nat(10),
  cell: fc.constant(20 * width + 30),
  offset: fc.nat(CELL - 1),
  speed: fc.integer({ min: 1, max: 60 }),
  steps: fc.array(fc.nat(3), { maxLength: MAX_STEPS, size: "max" }).map((ways) => ways.reduce(withStep, NO_STEPS)),
  slow: fc.nat(2 ** MAX_STEPS - 1),
});
/** Ticks between frames, from a pause to a stall of several cells. */
const gaps = fc.array(
  fc.nat(1200).map((parts) => parts / 128),
  { minLength: 1, maxLength: 60, size: "max" },
);

test.each([
  ["wide", 1280, 720],
  ["tall", 400, 900],
])("on a %s screen an actor is placed where its leg has it, however the frames fall", (shape, across, down) => {
  const camera = new Camera({ width, height, turns: true });
  camera.resize(across, down, 1);
  expect(camera.turned).toBe(shape === "tall");
  fc.assert(
    fc.property(legs, gaps, (leg, gaps) => {
      const scene = new Scene({ camera }, board);
      const actor = new Actor(1);
      copyLeg(leg, actor);
      for (const gap of gaps) {
        scene.tick += gap;
        scene.place(actor);
        const { x, y, cell, to } = locate(board, leg, scene.tick, createSpot());
        const truth = scene.pointAt(x / CELL, y / CELL);
        expect(Math.hypot(actor.x - truth.x, actor.y - truth.y)).toBeLessThan(1e-9);
        expect(actor.moving).toBe(cell !== to);
      }
    }),
    { seed: 1 },
  );
});
