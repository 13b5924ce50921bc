import { STEP_X, STEP_Y } from "../../../../shared/core/grid.ts";
import { hasWay, type Ways } from "../../../../shared/defence/route.ts";
import { Tile, tileOf } from "../../../../shared/defence/tiles.ts";
import { OUTLINE, spriteSource } from "../../../art/index.ts";
import type { Brush } from "../../../stage/brush.ts";
import type { Area } from "../../../stage/camera.ts";
import { noise } from "../../../stage/noise.ts";
import { box, fill, glow, line, stroke, TURN } from "../../../stage/pen.ts";
import { family, paintAt, paintedPicture, svgPicture } from "../../../stage/picture.ts";
import { visitTiles } from "../../../stage/tile-map.ts";
import { NIGHT } from "./forest.ts";
import { type Joins, joinsAt, traceJoined } from "./joined.ts";
import type { Landmark, Plan } from "./plan.ts";

/** Cells of floor beyond the last tile. */
const RIM = 0.14;
const CELL = { width: 1, anchorX: 0, anchorY: 0 };
/** Orange straight onto blue turns grey, so the light fades through rose. */
const FIRELIGHT = ["#ffe09a", "#ffd48cf5", "#ffc080e0", "#f79c8cb0", "#c585c470", "#a580d030", "#a580d000"];
const NEST_GLOW = ["#3b1d9ae6", "#5a2fc4b0", "#6a45d050", "#6a45d000"];

export const FOOTPRINT = svgPicture(spriteSource("footprint"), { width: 1 });

const CHECK = paintedPicture(CELL, (pen) => fill(box(pen, 0.02, 0.02, 0.96, 0.96, 0.14), "#607fcd"));

const DRIFTS = [
  "M.2 .5q.12-.1 .24 0q.12-.08 .22 .02",
  "M.4 .72l-.07-.12M.46 .72v-.17M.52 .72l.07-.12",
  "M.3 .3h.001M.66 .62h.001M.74 .5h.001",
].map((path, index) => paintedPicture(CELL, (pen) => line(pen, path, index === 1 ? "#465fb0" : "#8ba8e8", 0.035)));

/** The fill and rim of tiles that take no wall. */
const PATCH_COLOURS: Partial<Record<Tile, [string, string]>> = {
  [Tile.path]: ["#7fb6e6", "#b5e4fa"],
  [Tile.nest]: ["#4b3aa5", "#5d49bd"],
  [Tile.hearth]: ["#d98a5c", "#e9a66e"],
};

const patch = family((tile: Tile) =>
  family((mask: Joins) =>
    paintedPicture(CELL, (pen) => {
      const [inside, rim] = PATCH_COLOURS[tile] ?? [OUTLINE, OUTLINE];
      stroke(traceJoined(pen, mask, { left: 0.07, top: 0.07, right: 0.93, bottom: 0.93, radius: 0.26 }), rim, 0.1);
      fill(pen, inside);
    }),
  ),
);
const GLINT = paintedPicture(CELL, (pen) => line(pen, "M.3 .55l.22-.22M.45 .64l.24-.24", "#c9f0ffb0", 0.04));

const trodden = family((ways: Ways) =>
  paintedPicture(CELL, (pen) => {
    box(pen, 0.13, 0.13, 0.74, 0.74, 0.24);
    for (let heading = 0; heading < 4; heading++) {
      if (hasWay(ways, heading)) pen.rect(0.13 + STEP_X[heading] * 0.37, 0.13 + STEP_Y[heading] * 0.37, 0.74, 0.74);
    }
    fill(pen, "#a5c2fa88");
  }),
);

const footprints = family((heading: number) =>
  paintedPicture(CELL, (pen) => {
    pen.translate(0.5, 0.5);
    pen.rotate(((heading - 1) * TURN) / 4);
    pen.globalAlpha = 0.62;
    paintAt(pen, FOOTPRINT, 0, 0, 0.52);
  }),
);

/** The route is not shown inside a nest or a hearth. */
function routeOver(plan: Plan, cell: number): number {
  const tile = tileOf(plan.grid[cell]);
  return tile === Tile.nest || tile === Tile.hearth ? 0 : plan.route[cell];
}

export function paintLights({ pen }: Brush, lights: Landmark[], reach: number, colours: readonly string[]): void {
  for (const { x, y, size } of lights) glow(pen, x, y, size * reach, colours);
}

/** The clearing: its snow, ice and lights, and the route trodden across it. */
export function paintFloor(brush: Brush, plan: Plan, area: Area): void {
  const { pen } = brush;
  pen.fillStyle = NIGHT;
  pen.fillRect(area.left - 1, area.top - 1, area.right - area.left + 2, area.bottom - area.top + 2);
  box(pen, -RIM, -RIM, plan.width + 2 * RIM, plan.height + 2 * RIM, 0.5);
  for (const width of [5, 3.6, 2.4, 1.4, 0.6]) stroke(pen, "#4560bd2c", width);
  fill(pen, "#5876c6");
  stroke(pen, OUTLINE, 0.07);

  pen.save();
  pen.clip();
  visitTiles(plan, area, (column, row, cell) => {
    const tile = tileOf(plan.grid[cell]);
    const chance = noise(cell, 4);
    if ((column + row) & 1) brush.stamp(CHECK, column, row);
    if (tile in PATCH_COLOURS) brush.stamp(patch(tile)(joinsAt(plan, column, row)), column, row);
    else if (chance < 0.21) brush.stamp(DRIFTS[Math.floor(chance / 0.07)], column, row);
    if (tile === Tile.path && chance < 0.3) brush.stamp(GLINT, column, row);
    const bits = routeOver(plan, cell);
    if (bits) brush.stamp(trodden((bits | (bits >> 4)) & 15), column, row);
  });
  paintLights(brush, plan.nests, 1.05, NEST_GLOW);
  paintLights(brush, plan.hearths, 1.95, FIRELIGHT);
  pen.restore();

  visitTiles(plan, area, (column, row, cell) => {
    const ways = routeOver(plan, cell) & 15;
    if (ways) brush.stamp(footprints(31 - Math.clz32(ways)), column, row);
  });
}
