import { NO_CELL, type TileMap } from "../core/grid.ts";
import { PLAYER_IDS } from "../core/players.ts";
import { readTerrain, type Terrain, UNREACHABLE } from "./terrain.ts";
import { isSolid, markOf, Tile, tileOf } from "./tiles.ts";

/** A map and what follows from it. It is never saved: the grid alone rebuilds it. */
export interface Board extends Terrain, TileMap {
  /** The flow field: steps from each cell to the hearth, or `UNREACHABLE`. */
  toHearth: Uint16Array;
  /** The flow field before the last `reflow`. */
  spare: Uint16Array;
  /** Scratch space, to try a wall out or find a path. */
  trial: Uint16Array;
  /** Fields that lead eyes to a nest, made when first needed. */
  toNests: Map<number, Uint16Array>;
  /** A solid tile has changed since the last `reflow`. */
  stale: boolean;
  /** Standing walls by their mark: ownerless ones, then each seat's. */
  walls: number[];
  pellets: Set<number>;
  queue: Uint16Array;
}

/** The board shares `map.grid`. Change it through `setTile`. */
export function createBoard(map: TileMap, terrain: Terrain = readTerrain(map)): Board {
  const { grid } = map;
  // Not a spread: V8 would give each board a hidden class of its own, and every room's tick would slow down.
  const { width, height, links, sources, nests, hearths, hasWarps, toMiddle, plots } = terrain;
  const board: Board = {
    width,
    height,
    links,
    sources,
    nests,
    hearths,
    hasWarps,
    toMiddle,
    plots,
    grid,
    toHearth: new Uint16Array(grid.length),
    spare: new Uint16Array(grid.length),
    trial: new Uint16Array(grid.length),
    toNests: new Map(),
    stale: false,
    walls: new Array(PLAYER_IDS.length + 1).fill(0),
    pellets: new Set(),
    queue: new Uint16Array(grid.length),
  };
  for (let cell = 0; cell < grid.length; cell++) tally(board, cell, 1);
  flood(board, board.hearths, board.toHearth);
  return board;
}

export function setTile(board: Board, cell: number, value: number): void {
  board.stale ||= isSolid(value) !== isSolid(board.grid[cell]);
  tally(board, cell, -1);
  board.grid[cell] = value;
  tally(board, cell, 1);
}

function tally(board: Board, cell: number, change: 1 | -1): void {
  const value = board.grid[cell];
  if (tileOf(value) === Tile.wall) board.walls[markOf(value)] += change;
  else if (tileOf(value) !== Tile.pellet) return;
  else if (change > 0) board.pellets.add(cell);
  else board.pellets.delete(cell);
}

/** Brings the flow fields up to date, once for a whole edit. Says whether they were out of date. */
export function reflow(board: Board): boolean {
  if (!board.stale) return false;
  board.stale = false;
  board.toNests.clear();
  [board.toHearth, board.spare] = [flood(board, board.hearths, board.spare), board.toHearth];
  return true;
}

export function fieldToNest(board: Board, nest: number): Uint16Array {
  let field = board.toNests.get(nest);
  if (!field) {
    field = flood(board, [board.nests[nest].middle], new Uint16Array(board.grid.length));
    board.toNests.set(nest, field);
  }
  return field;
}

/** Fills `field` with each cell's steps to the nearest goal. */
export function flood(board: Board, goals: readonly number[], field: Uint16Array): Uint16Array {
  const { grid, sources, queue } = board;
  field.fill(UNREACHABLE);
  let end = 0;
  for (const goal of goals) {
    field[goal] = 0;
    queue[end++] = goal;
  }
  for (let next = 0; next < end; next++) {
    const cell = queue[next];
    const steps = field[cell] + 1;
    for (let link = cell * 4; link < cell * 4 + 4; link++) {
      const from = sources[link];
      if (from === NO_CELL || field[from] !== UNREACHABLE || isSolid(grid[from])) continue;
      field[from] = steps;
      queue[end++] = from;
    }
  }
  return field;
}
