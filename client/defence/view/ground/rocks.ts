import { spriteSource } from "../../../art/index.ts";
import type { Brush } from "../../../stage/brush.ts";
import { noise } from "../../../stage/noise.ts";
import { fill, line, oval } from "../../../stage/pen.ts";
import { family, paintAt, paintedPicture } from "../../../stage/picture.ts";
import { figure } from "../pictures/figures.ts";
import { pine } from "./forest.ts";
import { BODY, blockPicture, type Joins, joins, joinsAt, traceJoined } from "./joined.ts";
import type { Plan } from "./plan.ts";

export const ROCK = figure(spriteSource("rock"), 1);
/** A negative size is a mirror image. */
const BOULDERS = [1.08, 1.16, 1.22, -1.1, -1.2].map((size) =>
  paintedPicture({ width: 1.3, height: 1.4, anchorY: 0.9 }, (pen) => {
    pen.translate(0.65, 1.26);
    pen.scale(Math.sign(size), 1);
    paintAt(pen, ROCK, 0, 0, Math.abs(size));
  }),
);

const SURROUNDED: Joins = 0b111_111_111;
const SNOW_BLANKET = { left: 0.22, top: 0, right: 0.76, bottom: 0.4, radius: 0.2 };

/** Dark stone under old snow, which is bluer than a wall's, so that nobody takes it for one. */
const ridge = family((mask: Joins) =>
  blockPicture(mask, "#45467a", (pen) => {
    line(pen, "M.2 .6l.07 .2l-.06 .2M.27 .8l.2 .04M.7 .6l-.06 .17l.1 .22", "#302f5c", 0.03);
    fill(traceJoined(pen, mask, { ...BODY, bottom: 0.62 }), "#6a6ca0");
    for (const [drop, colour] of [
      [0.06, "#8fa3d8"],
      [-0.06, "#bfd0f4"],
    ] as const) {
      pen.translate(0, drop);
      fill(traceJoined(pen, mask, SNOW_BLANKET), colour);
      if (!joins(mask, 0, 1)) fill(oval(pen, 0.44, 0.38, 0.17, 0.11), colour);
      if (!joins(mask, 1, 0)) fill(oval(pen, 0.72, 0.2, 0.11, 0.17), colour);
      if (!joins(mask, -1, 0)) fill(oval(pen, 0.26, 0.24, 0.1, 0.15), colour);
    }
  }),
);

export function paintRock(brush: Brush, plan: Plan, column: number, row: number, cell: number): void {
  const chance = noise(cell, 5);
  if (!plan.ridges.has(cell)) {
    brush.stamp(BOULDERS[Math.floor(chance * BOULDERS.length)], column + 0.5, row + 0.97);
    return;
  }
  const mask = joinsAt(plan, column, row);
  brush.stamp(ridge(mask), column, row);
  if (mask !== SURROUNDED || chance > 0.55) return;
  brush.stamp(pine(0)(chance < 0.25 ? 0.95 : 1.2), column + 0.38, row + 0.6 + chance / 2);
}
