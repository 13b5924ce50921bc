import type { Heading } from "../../core/grid.ts";
import type { Board } from "../../defence/board.ts";
import { doorHeading, preferred, type RouteStep, waysDown } from "../../defence/route.ts";

/** The heading that an Imp most likely takes from a cell that has a route and is not the hearth. */
export const likelyHeading = (board: Board, cell: number, facing: Heading): Heading =>
  31 - Math.clz32(preferred(waysDown(board, board.toHearth, cell), facing));

/** One route from a nest to the hearth, in order. */
export function pathFromNest(board: Board, nest: number): RouteStep[] {
  const path: RouteStep[] = [];
  let cell = board.nests[nest].middle;
  let heading = doorHeading(board, cell);
  while (board.toHearth[cell] > 0) {
    heading = likelyHeading(board, cell, heading);
    path.push({ cell, heading });
    cell = board.links[cell * 4 + heading];
  }
  return path;
}
