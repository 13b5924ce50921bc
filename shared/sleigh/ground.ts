import type { TileMap } from "../core/grid.ts";
import { COUNTDOWN_TICKS } from "../core/inputs.ts";
import { TICKS_PER_SECOND } from "../core/time.ts";

/** Lengths in this mode are its own pixels. */
export const TILE = 25;
export const VIEW_COLUMNS = 16;
export const VIEW_WIDTH = VIEW_COLUMNS * TILE;
export const GROUND_ROW = 8;
export const GROUND_Y = GROUND_ROW * TILE;

export const Block = { none: 0, ice: 1, brick: 2 } as const;

const GROUND_PATTERN = [..."11111100111111000000222222"].map(Number);
const LOOP = GROUND_PATTERN.length;

export const GROUND: TileMap = {
  width: LOOP,
  height: 12,
  grid: Array.from({ length: 12 }, (_, row) => GROUND_PATTERN.map((block) => (row < GROUND_ROW ? 0 : block))).flat(),
};

/** A run opens on the longest stretch, twelve columns across the seam. */
const FIRST_COLUMN = 20;
const HOLE_CLEARANCE = 3;
/** A predicting player sees this much further than the server's view. */
const LOOK_AHEAD_COLUMNS = 2;

/** How far the ground has moved: 2 pixels every 30 ms. Drawing asks with fractions of a tick. */
export const exactScrollAt = (tick: number): number =>
  FIRST_COLUMN * TILE + (Math.max(0, tick - COUNTDOWN_TICKS) * 2 * 1000) / (30 * TICKS_PER_SECOND);

export const scrollAt = (tick: number): number => Math.floor(exactScrollAt(tick));

/** Columns count on for ever, though the map repeats. */
export const columnAt = (distance: number): number => Math.floor(distance / TILE);

/** The columns that have a hole. */
export type Holes = readonly number[];

export function blockAt(holes: Holes, column: number, row = GROUND_ROW): number {
  return holes.includes(column) ? Block.none : GROUND.grid[row * LOOP + (column % LOOP)];
}

export const isSolid = (holes: Holes, column: number): boolean => blockAt(holes, column) !== Block.none;

/** The first and last column that show at a scroll. */
export const columnsInView = (scroll: number): [first: number, last: number] => [
  columnAt(scroll),
  Math.ceil((scroll + VIEW_WIDTH) / TILE) - 1,
];

/** The next column out of view that has three tiles of ground on either side. */
export function nextHoleColumn(holes: Holes, tick: number): number {
  let solidRun = 0;
  const first = columnsInView(scrollAt(tick))[1] + 1 + LOOK_AHEAD_COLUMNS;
  for (let column = first - HOLE_CLEARANCE; ; column++) {
    solidRun = isSolid(holes, column) ? solidRun + 1 : 0;
    if (solidRun > 2 * HOLE_CLEARANCE) return column - HOLE_CLEARANCE;
  }
}
