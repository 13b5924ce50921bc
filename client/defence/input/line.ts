import { EAST, type Heading, NORTH, type Point, SOUTH, WEST } from "../../../shared/core/grid.ts";

/** The cell that a point on the board lies in. */
export const cellUnder = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });

export const middleOf = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 });

export const sameCell = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

/** The cells after `from`, up to and with `to`. Each shares a side with the one before, so a fast drag leaves no gap. */
export function cellsBetween(from: Point, to: Point): Point[] {
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  const cells: Point[] = [];
  for (let x = 0, y = 0; x < across || y < down; ) {
    // Step over whichever grid line the straight line between the two middles crosses first.
    if ((2 * x + 1) * down < (2 * y + 1) * across) x++;
    else y++;
    cells.push({ x: from.x + x * Math.sign(to.x - from.x), y: from.y + y * Math.sign(to.y - from.y) });
  }
  return cells;
}

/** The heading nearest to a direction. */
export function headingOf(dx: number, dy: number): Heading {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? EAST : WEST;
  return dy > 0 ? SOUTH : NORTH;
}
