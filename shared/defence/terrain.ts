import { columnOf, NO_CELL, neighbour, reverse, rowOf, type TileMap } from "../core/grid.ts";
import type { Ground } from "../core/legs.ts";
import { markOf, Tile, tileOf } from "./tiles.ts";

export const UNREACHABLE = 0xffff;

export interface Nest {
  cells: number[];
  middle: number;
}

/** What no edit changes about a map. */
export interface Terrain extends Ground {
  height: number;
  /** The inverse of `links`: at `cell * 4 + heading`, the cell from which such a step lands here. */
  sources: Int16Array;
  nests: Nest[];
  hearths: number[];
  hasWarps: boolean;
  /** Steps from a cell of a nest to its middle, without leaving the nest. */
  toMiddle: Uint16Array;
  /** How many cells could hold a wall. */
  plots: number;
}

export function readTerrain(map: TileMap): Terrain {
  const { width, height, grid } = map;
  const links = new Int16Array(grid.length * 4).fill(NO_CELL);
  const sources = links.slice();
  const farEnds = pairWarps(grid);
  const hearths: number[] = [];
  const nests: Nest[] = [];
  const toMiddle = new Uint16Array(grid.length).fill(UNREACHABLE);
  let plots = 0;
  for (let cell = 0; cell < grid.length; cell++) {
    for (let heading = 0; heading < 4; heading++) {
      const from = neighbour(map, cell, reverse(heading));
      if (from === NO_CELL) continue;
      const landing = farEnds.get(cell) ?? cell;
      links[from * 4 + heading] = landing;
      sources[landing * 4 + heading] = from;
    }
    const tile = tileOf(grid[cell]);
    if (tile === Tile.floor || tile >= Tile.wall) plots++;
    else if (tile === Tile.hearth) hearths.push(cell);
    else if (tile === Tile.nest && toMiddle[cell] === UNREACHABLE) nests.push(readNest(map, cell, toMiddle));
  }
  return { width, height, links, sources, nests, hearths, hasWarps: farEnds.size > 0, toMiddle, plots };
}

function pairWarps(grid: number[]): Map<number, number> {
  const firstEnds = new Map<number, number>();
  const farEnds = new Map<number, number>();
  grid.forEach((value, cell) => {
    if (tileOf(value) !== Tile.warp) return;
    const other = firstEnds.get(markOf(value));
    if (other === undefined) firstEnds.set(markOf(value), cell);
    else farEnds.set(cell, other).set(other, cell);
  });
  return farEnds;
}

function readNest(map: TileMap, first: number, toMiddle: Uint16Array): Nest {
  const cells = [...spreadInNest(map, first).keys()];
  const mean = (of: typeof rowOf) => cells.reduce((sum, cell) => sum + of(map, cell), 0) / cells.length;
  const x = mean(columnOf);
  const y = mean(rowOf);
  const offCentre = (cell: number) => Math.abs(columnOf(map, cell) - x) + Math.abs(rowOf(map, cell) - y);
  const middle = cells.reduce((best, cell) => (offCentre(cell) < offCentre(best) ? cell : best));
  for (const [cell, steps] of spreadInNest(map, middle)) toMiddle[cell] = steps;
  return { cells, middle };
}

/** The nest cells that touch `start`, each with its steps from there. */
function spreadInNest(map: TileMap, start: number): Map<number, number> {
  const reached = new Map([[start, 0]]);
  for (const [cell, steps] of reached) {
    for (let heading = 0; heading < 4; heading++) {
      const next = neighbour(map, cell, heading);
      if (next !== NO_CELL && map.grid[next] === Tile.nest && !reached.has(next)) reached.set(next, steps + 1);
    }
  }
  return reached;
}
