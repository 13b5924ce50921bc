import { columnOf, type Heading, NO_CELL, neighbour, rowOf } from "../../core/grid.ts";
import { type Board, flood } from "../../defence/board.ts";
import { type RouteStep, routeLength } from "../../defence/route.ts";
import { isSolid, Tile } from "../../defence/tiles.ts";
import { pathsFrom } from "./paths.ts";

/** A straight stretch of wall. It passes over what is solid already, at no cost. */
export interface Run {
  from: number;
  heading: Heading;
  length: number;
}

/** Runs tried out on a copy of the board. */
export interface Draft {
  runs: Run[];
  /** The new walls of each run, in order. */
  strokes: number[][];
  cost: number;
  /** How long monsters are under fire, in cells of plain route. 0 if a nest is sealed. */
  worth: number;
  /** From each nest. */
  paths: RouteStep[][];
}

/** About the width of what one sentry covers. */
const PATCH = 6;
/** What a cell of route gains from each other cell of route in its patch. */
const FOLD_BONUS = 0.08;

export const isFloor = (board: Board, cell: number): boolean => cell !== NO_CELL && board.grid[cell] === Tile.floor;

export const isBlocked = (board: Board, cell: number): boolean => cell === NO_CELL || isSolid(board.grid[cell]);

/** Lays the runs on `scratch`, cutting them short where the budget ends, measures the maze and takes them up again. */
export function tryRuns(scratch: Board, wanted: Run[], budget: number): Draft {
  const draft: Draft = { runs: [], strokes: [], cost: 0, worth: 0, paths: [] };
  for (const { from, heading, length: most } of wanted) {
    const stroke: number[] = [];
    let length = 0;
    for (let cell = from; length < most && cell !== NO_CELL && draft.cost < budget; length++) {
      if (isFloor(scratch, cell)) {
        scratch.grid[cell] = Tile.wall;
        stroke.push(cell);
        draft.cost++;
      }
      cell = neighbour(scratch, cell, heading);
    }
    if (stroke.length === 0) continue;
    draft.runs.push({ from, heading, length });
    draft.strokes.push(stroke);
  }
  flood(scratch, scratch.hearths, scratch.toHearth);
  if (Number.isFinite(routeLength(scratch))) {
    draft.paths = pathsFrom(scratch, scratch.nests.keys());
    draft.worth = worthOf(scratch, draft.paths);
  }
  for (const stroke of draft.strokes) for (const cell of stroke) scratch.grid[cell] = Tile.floor;
  return draft;
}

/** Length counts, and more where routes fold or join, since one friend then covers more of them. */
function worthOf(board: Board, paths: RouteStep[][]): number {
  const across = Math.ceil(board.width / PATCH) + 1;
  const patches = across * (Math.ceil(board.height / PATCH) + 1);
  // Two tilings, half a patch apart, so that a fold on the seam of one lies inside the other.
  const traffic = new Array<number>(patches * 2).fill(0);
  const visits = paths.map((path) => {
    const visited: number[] = [];
    for (const { cell } of path) {
      const x = columnOf(board, cell);
      const y = rowOf(board, cell);
      const patch = ((y / PATCH) | 0) * across + ((x / PATCH) | 0);
      const shifted = ((y / PATCH + 0.5) | 0) * across + ((x / PATCH + 0.5) | 0) + patches;
      traffic[patch]++;
      traffic[shifted]++;
      visited.push(patch, shifted);
    }
    return visited;
  });
  let danger = 0;
  for (const [nest, visited] of visits.entries()) {
    let folds = 0;
    for (const patch of visited) folds += traffic[patch];
    danger += 1 / (paths[nest].length + (FOLD_BONUS * folds) / paths.length);
  }
  // The harmonic mean, because the weakest route decides a match.
  return paths.length / danger;
}
