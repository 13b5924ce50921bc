import { type Heading, NO_CELL, reverse, turnLeft, turnRight } from "../core/grid.ts";
import type { Board } from "./board.ts";
import { UNREACHABLE } from "./terrain.ts";

/** A set of headings, one bit each. */
export type Ways = number;

export const hasWay = (ways: Ways, heading: Heading): boolean => ((ways >> heading) & 1) === 1;

/** The steps from `cell` that come nearer to a field's goal. */
export function waysDown(board: Board, field: Uint16Array, cell: number): Ways {
  const nearer = field[cell] - 1;
  let ways = 0;
  for (let heading = 0; heading < 4; heading++) {
    const next = board.links[cell * 4 + heading];
    if (next !== NO_CELL && field[next] === nearer) ways |= 1 << heading;
  }
  return ways;
}

/** Of equally good ways a walker goes straight on, or else left or right alike, and back only as a last resort. */
export function preferred(ways: Ways, heading: Heading): Ways {
  return ways & (1 << heading) || ways & ~(1 << reverse(heading)) || ways;
}

/** How a monster faces in the middle of its nest: at the door, or between two that are opposite and equally good. */
export function doorHeading(board: Board, middle: number): Heading {
  const ways = waysDown(board, board.toHearth, middle);
  const way = (31 - Math.clz32(ways)) & 3;
  if (!hasWay(ways, reverse(way))) return way;
  return hasWay(ways, turnLeft(way)) ? turnLeft(way) : turnRight(way);
}

export interface RouteStep {
  cell: number;
  /** Of the step that leaves the cell. */
  heading: Heading;
}

/** Every step that an Imp may take from any nest. Where left and right are equally good, both branches are in it. */
export function traceRoute(board: Board): RouteStep[] {
  const route: RouteStep[] = [];
  const taken = new Set<number>();
  const leave = (cell: number, facing: Heading) => {
    const ways = preferred(waysDown(board, board.toHearth, cell), facing);
    for (let heading = 0; heading < 4; heading++) {
      if (!hasWay(ways, heading) || taken.has(cell * 4 + heading)) continue;
      taken.add(cell * 4 + heading);
      route.push({ cell, heading });
    }
  };
  for (const { middle } of board.nests) leave(middle, doorHeading(board, middle));
  for (const { cell, heading } of route) leave(board.links[cell * 4 + heading], heading);
  return route;
}

/** Steps from nest to hearth, summed over the nests. `Infinity` if one has no route. */
export function routeLength(board: Board): number {
  let length = 0;
  for (const { middle } of board.nests) {
    if (board.toHearth[middle] === UNREACHABLE) return Number.POSITIVE_INFINITY;
    length += board.toHearth[middle];
  }
  return length;
}
