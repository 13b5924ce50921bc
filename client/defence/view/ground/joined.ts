import { OUTLINE } from "../../../art/index.ts";
import { fill, stroke } from "../../../stage/pen.ts";
import { type Pen, type Picture, paintedPicture } from "../../../stage/picture.ts";
import { type Plan, tileAt } from "./plan.ts";

/** Which of the nine cells round and at a tile hold the same kind of tile, one bit each. */
export type Joins = number;

const bit = (dx: number, dy: number) => 1 << (dy * 3 + dx + 4);

export const joins = (mask: Joins, dx: number, dy: number): boolean =>
  Math.abs(dx) <= 1 && Math.abs(dy) <= 1 && (mask & bit(dx, dy)) !== 0;

export function joinsAt(plan: Plan, column: number, row: number): Joins {
  const tile = tileAt(plan, column, row);
  const same = (dx: number, dy: number) => tileAt(plan, column + dx, row + dy) === tile;
  let mask = 0;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      // A cell that touches only by a corner is not joined.
      if (same(dx, dy) && (same(dx, 0) || same(0, dy))) mask |= bit(dx, dy);
    }
  }
  return mask;
}

/** How far a block's edges are from the upper left corner of its cell, and how round its corners are. */
export interface BlockShape {
  left: number;
  top: number;
  right: number;
  bottom: number;
  radius: number;
}

/** Traces one outline round the cell at the origin and all that it joins. Stroke it first, then fill it. */
export function traceJoined(pen: Pen, mask: Joins, { left, top, right, bottom, radius }: BlockShape): Pen {
  pen.beginPath();
  for (let y = -1; y <= 1; y++) {
    for (let x = -1; x <= 1; x++) {
      for (let span = 0; span < 4; span++) {
        const [dx, dy] = [span & 1, span >> 1];
        if (joins(mask, x, y) && joins(mask, x + dx, y) && joins(mask, x, y + dy) && joins(mask, x + dx, y + dy)) {
          pen.roundRect(x + left, y + top, dx + right - left, dy + bottom - top, radius);
        }
      }
    }
  }
  return pen;
}

/** A block's top stands a little into the cell behind it, and its front face takes the last third of its own. */
export const BODY: BlockShape = { left: 0.07, top: -0.1, right: 0.93, bottom: 0.965, radius: 0.2 };
const HEADROOM = 0.2;

/** One cell's share of a joined block, outlined and filled with `colour`. `finish` paints inside the outline. */
export function blockPicture(mask: Joins, colour: string, finish: (pen: Pen) => void): Picture {
  const above = joins(mask, 0, -1) ? 0 : HEADROOM;
  return paintedPicture({ width: 1, height: 1 + above, anchorX: 0, anchorY: above / (1 + above) }, (pen) => {
    pen.translate(0, above);
    stroke(traceJoined(pen, mask, BODY), OUTLINE, 0.07);
    fill(pen, colour);
    pen.clip();
    finish(pen);
  });
}
