import type { PlayerId } from "../../../../shared/core/players.ts";
import { ownerOf, Tile, tileOf } from "../../../../shared/defence/tiles.ts";
import { OUTLINE, PLAYER_COLOURS, spriteSource } from "../../../art/index.ts";
import type { Brush } from "../../../stage/brush.ts";
import type { Area } from "../../../stage/camera.ts";
import { fill, glow, line, oval, stroke, TURN } from "../../../stage/pen.ts";
import { family, type Pen, paintedPicture, svgPicture } from "../../../stage/picture.ts";
import { grown, visitTiles } from "../../../stage/tile-map.ts";
import { type BlockShape, BODY, blockPicture, type Joins, joins, joinsAt, traceJoined } from "./joined.ts";
import type { Plan } from "./plan.ts";
import { paintRock } from "./rocks.ts";

const SNOW = { top: "#eef4ff", shade: "#bccff5", front: "#7d9bdc", mortar: "#5f7cc4" };
const CLAY = { top: "#ffe9c0", shade: "#efc590", front: "#d39a66", mortar: "#ad7448" };

const CAP: BlockShape = { ...BODY, bottom: 0.62 };
/** Snow hanging over the front: where along the cell, and how far. */
const DRIPS = [
  [0.14, 0.12],
  [0.39, 0.16],
  [0.63, 0.11],
  [0.86, 0.14],
];
/** Cells from a hearth within which walls wear fairy lights. */
const FESTIVE_RANGE = 5.5;

function traceCap(pen: Pen, mask: Joins): Pen {
  traceJoined(pen, mask, CAP);
  if (joins(mask, 0, 1)) return pen;
  for (const [x, length] of DRIPS) {
    pen.moveTo(x + 0.14, CAP.bottom - 0.06);
    pen.ellipse(x, CAP.bottom - 0.06, 0.14, length, 0, 0, TURN);
  }
  return pen;
}

const block = family((colours: typeof SNOW) =>
  family((mask: Joins) =>
    blockPicture(mask, colours.front, (pen) => {
      line(pen, "M-1 .83h3M.25 .6v.23M.75 .6v.23M0 .83v.2M.5 .83v.2M1 .83v.2", colours.mortar, 0.022);
      pen.translate(0, 0.035);
      fill(traceCap(pen, mask), colours.mortar);
      pen.translate(0, -0.035);
      fill(traceCap(pen, mask), colours.shade);
      pen.translate(-0.035, -0.06);
      fill(traceCap(pen, mask), colours.top);
      pen.translate(0.035, 0.06);
      if (joins(mask, -1, 0)) line(pen, "M.03 .04q.04 .2 0 .4", colours.shade, 0.028);
      if (joins(mask, 0, 1)) line(pen, "M.24 .76q.25 .05 .5 0", colours.shade, 0.028);
    }),
  ),
);

/** An emblem without its outline. White and yellow would not show on snow, so they are darker. */
const PRINT_COLOURS: Record<PlayerId, string> = { ...PLAYER_COLOURS, bell: "#b8a800", flake: "#6c7bb0" };
export const wallPrint = family((owner: PlayerId) => {
  const svg = spriteSource(`emblem-${owner}`, PRINT_COLOURS[owner]).replaceAll(OUTLINE, "currentColor");
  return svgPicture(svg.replace("<g ", '<g opacity="0.55" '), { width: 0.3 });
});

const fairyLights = family((parity: number) =>
  paintedPicture({ width: 1, anchorX: 0, anchorY: 0 }, (pen) => {
    line(pen, "M.04 .72q.21 .12 .46 0q.25 .12 .46 0", "#2c3566", 0.022);
    for (const [index, colour] of [parity ? "#ff6257" : "#6ff09a", parity ? "#ffe9b0" : "#ffd23c"].entries()) {
      const x = 0.26 + index * 0.48;
      glow(pen, x, 0.82, 0.18, ["#ffe9b0dd", "#ffe9b000"]);
      fill(oval(pen, x, 0.83, 0.048, 0.066), colour);
      stroke(pen, OUTLINE, 0.02);
    }
  }),
);

const isBuilt = (tile: Tile) => tile === Tile.wall || tile === Tile.trail;

/** Walls, trails and rocks, with their shadows. */
export function paintSolids(brush: Brush, plan: Plan, area: Area): void {
  const { pen } = brush;
  const near = grown(area, 1);
  pen.beginPath();
  visitTiles(plan, near, (column, row, cell) => {
    if (isBuilt(tileOf(plan.grid[cell])) || plan.ridges.has(cell)) pen.rect(column + 0.08, row + 0.12, 1, 1);
  });
  fill(pen, "#232a7838");

  visitTiles(plan, near, (column, row, cell) => {
    const tile = tileOf(plan.grid[cell]);
    if (tile === Tile.rock) paintRock(brush, plan, column, row, cell);
    if (!isBuilt(tile)) return;
    const mask = joinsAt(plan, column, row);
    brush.stamp(block(tile === Tile.wall ? SNOW : CLAY)(mask), column, row);
    const owner = ownerOf(plan.grid[cell]);
    if (owner) brush.stamp(wallPrint(owner), column + 0.49, row + 0.25);
    if (joins(mask, 0, 1)) return;
    if (plan.hearths.some(({ x, y }) => Math.hypot(column + 0.5 - x, row + 0.5 - y) < FESTIVE_RANGE)) {
      brush.stamp(fairyLights(column & 1), column, row);
    }
  });
}
