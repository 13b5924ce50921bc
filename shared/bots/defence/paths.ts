import type { Heading } from "../../core/grid.ts";
import type { Board } from "../../defence/board.ts";
import { doorHeading, preferred, type RouteStep, waysDown } from "../../defence/route.ts";

/** The heading that an Imp most likely takes from a cell that has a route and is not the hearth. */
export const likelyHeading = (board: Board, cell: number, facing: Heading): Heading =>
  31 - Math.clz32(preferred(waysDown(board, board.toHearth, cell), facing));

const MOST_PATHS = 4;

/** The routes from some nests. Where there are many, the shortest few stand for all, which bounds the cost. */
export function pathsFrom(board: Board, nests: Iterable<number>): RouteStep[][] {
  const steps = (nest: number) => board.toHearth[board.nests[nest].middle];
  const shortest = [...nests].sort((a, b) => steps(a) - steps(b)).slice(0, MOST_PATHS);
  return shortest.map((nest) => pathFromNest(board, nest));
}

/** One route from a nest to the hearth, in order. */
function pathFromNest(board: Board, nest: number): RouteStep[] {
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
