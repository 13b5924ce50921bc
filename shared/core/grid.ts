/** A tile map: one number a cell, row by row. A "cell" is an index into `grid`. */
export interface TileMap {
  width: number;
  height: number;
  grid: number[];
}

export interface Point {
  x: number;
  y: number;
}

/** Clockwise. A `Heading` is an index into this list. */
export const HEADING_NAMES = ["north", "east", "south", "west"] as const;
export type Heading = number;
export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;
export const STEP_X: readonly number[] = [0, 1, 0, -1];
export const STEP_Y: readonly number[] = [-1, 0, 1, 0];

export const turnRight = (heading: Heading): Heading => (heading + 1) & 3;
export const turnLeft = (heading: Heading): Heading => (heading + 3) & 3;
export const reverse = (heading: Heading): Heading => heading ^ 2;

export const NO_CELL = -1;

type Size = Pick<TileMap, "width" | "height">;

export const columnOf = (size: Size, cell: number): number => cell % size.width;
export const rowOf = (size: Size, cell: number): number => (cell / size.width) | 0;
export const pointOf = (size: Size, cell: number): Point => ({ x: columnOf(size, cell), y: rowOf(size, cell) });

/** The cell at a whole column and row, or `NO_CELL` off the map. */
export function cellAt(size: Size, x: number, y: number): number {
  return x >= 0 && y >= 0 && x < size.width && y < size.height ? y * size.width + x : NO_CELL;
}

export function neighbour(size: Size, cell: number, heading: Heading): number {
  return cellAt(size, columnOf(size, cell) + STEP_X[heading], rowOf(size, cell) + STEP_Y[heading]);
}
