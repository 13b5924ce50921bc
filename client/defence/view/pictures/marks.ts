// Rings, dots and frames, in any colour.
import { OUTLINE } from "../../../art/index.ts";
import { box, fill, glow, line, oval, stroke, TURN } from "../../../stage/pen.ts";
import { family, paintedPicture } from "../../../stage/picture.ts";
import type { Stage } from "../../../stage/stage.ts";

export const GOLD = "#ffd76a";
export const ALLOWED = "#8ff0c8";
export const REFUSED = "#ff6b6b";
export const ICE = "#c9f6ff";
export const VIOLET = "#d9a6ff";

/** These three have a radius of one cell, so their scale is their radius. */
export const disc = family((colour: string) => paintedPicture({ width: 2 }, (pen) => fill(oval(pen, 1, 1, 1), colour)));
export const hoop = family((colour: string) =>
  paintedPicture({ width: 2 }, (pen) => {
    stroke(oval(pen, 1, 1, 0.92), "#fff6e4", 0.14);
    stroke(pen, colour, 0.08);
  }),
);
export const light = family((colour: string) =>
  paintedPicture({ width: 2 }, (pen) => glow(pen, 1, 1, 1, [colour, `${colour}55`, `${colour}00`])),
);

export const dot = family((colour: string) =>
  paintedPicture({ width: 0.16 }, (pen) => fill(oval(pen, 0.08, 0.08, 0.07), colour)),
);

/** A dashed frame round one cell. */
export const cellFrame = family((colour: string) =>
  paintedPicture({ width: 1.1 }, (pen) => {
    fill(box(pen, 0.07, 0.07, 0.96, 0.96, 0.16), `${colour}30`);
    pen.setLineDash([0.13, 0.0928]);
    stroke(pen, colour, 0.055);
  }),
);

/** Four corners round one cell. */
export const BRACKETS = paintedPicture({ width: 1.3 }, (pen) => {
  const corners =
    "M.1 .42V.22Q.1 .1 .22 .1H.42M.88 .1h.2q.12 0 .12 .12v.2M1.2 .88v.2q0 .12-.12 .12h-.2M.42 1.2H.22Q.1 1.2 .1 1.08V.88";
  line(pen, corners, OUTLINE, 0.17);
  line(pen, corners, "#fff6e4", 0.09);
});

const DASH_SPACING = 0.36;
const dash = family((colour: string) =>
  paintedPicture({ width: 0.46, height: 0.12 }, (pen) => {
    fill(box(pen, 0, 0.005, 0.42, 0.11, 0.05), OUTLINE);
    fill(box(pen, 0.1, 0.028, 0.24, 0.064, 0.03), colour);
  }),
);

/** A dashed circle. Made of dashes, it is as sharp and as cheap at any radius. `spin` is in cells along it. */
export function drawRing(stage: Stage, x: number, y: number, radius: number, colour: string, spin: number): void {
  const count = Math.ceil((TURN * radius) / DASH_SPACING);
  const picture = dash(colour);
  for (let index = 0; index < count; index++) {
    const angle = (index / count) * TURN + spin / radius;
    stage.draw(picture, x + Math.cos(angle) * radius, y + Math.sin(angle) * radius, 1, 1, 1, angle + TURN / 4);
  }
}

/** The frost round a Snowman, by its radius. */
export const chill = family((radius: number) =>
  paintedPicture({ width: 2 * radius + 0.1 }, (pen) => {
    fill(oval(pen, radius + 0.05, radius + 0.05, radius), "#c9f6ff22");
    pen.setLineDash([0.07, 0.13]);
    stroke(pen, "#e3faff70", 0.04);
  }),
);
