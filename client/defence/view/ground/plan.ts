import {
  cellAt,
  columnOf,
  NO_CELL,
  neighbour,
  type Point,
  reverse,
  rowOf,
  type TileMap,
} from "../../../../shared/core/grid.ts";
import type { Board } from "../../../../shared/defence/board.ts";
import type { RouteStep } from "../../../../shared/defence/route.ts";
import { Tile, tileOf } from "../../../../shared/defence/tiles.ts";

/** A nest or a hearth: one picture over a group of touching cells. */
export interface Landmark extends Point {
  /** Cells across. */
  size: number;
}

/** The board as the scene shows it, turned or not. Its cells, points and headings are all the scene's. */
export interface Plan extends TileMap {
  turned: boolean;
  /** For each cell, one bit a heading: the low four for the route's ways out, the high four for its ways in. */
  route: Uint8Array;
  nests: Landmark[];
  hearths: Landmark[];
  /** Rocks that are drawn joined. */
  ridges: Set<number>;
}

/** More rocks than this together are one ridge: as boulders they would be a clutter. */
const MOST_BOULDERS = 3;
/** A map may have thousands of separate hearths. Past this many, they show only as warm tiles. */
const MOST_HEARTHS = 32;

export function planCell(plan: Plan, board: Board, cell: number): number {
  return plan.turned ? cellAt(plan, plan.width - 1 - rowOf(board, cell), columnOf(board, cell)) : cell;
}

export function createPlan(board: Board, route: readonly RouteStep[], turned: boolean): Plan {
  const [width, height] = turned ? [board.height, board.width] : [board.width, board.height];
  const plan: Plan = {
    width,
    height,
    turned,
    grid: [...board.grid],
    route: new Uint8Array(0),
    nests: [],
    hearths: [],
    ridges: new Set(),
  };
  for (const [cell, value] of board.grid.entries()) plan.grid[planCell(plan, board, cell)] = value;
  const inPlan = (cells: number[]) => cells.map((cell) => planCell(plan, board, cell));
  plan.route = routeBits(plan, board, route);
  plan.nests = board.nests.map(({ cells }) => landmarkOver(plan, inPlan(cells), 0.7));
  const hearths = touchingGroups(plan, inPlan(board.hearths)).slice(0, MOST_HEARTHS);
  plan.hearths = hearths.map((cells) => landmarkOver(plan, cells, 0.75));
  const rocks = [...plan.grid.keys()].filter((cell) => plan.grid[cell] === Tile.rock);
  plan.ridges = new Set(touchingGroups(plan, rocks).flatMap((cells) => (cells.length > MOST_BOULDERS ? cells : [])));
  return plan;
}

export function routeBits(plan: Plan, board: Board, route: readonly RouteStep[]): Uint8Array {
  const bits = new Uint8Array(board.grid.length);
  for (const step of route) {
    const cell = planCell(plan, board, step.cell);
    const heading = (step.heading + Number(plan.turned)) & 3;
    bits[cell] |= 1 << heading;
    bits[neighbour(plan, cell, heading)] |= 16 << reverse(heading);
  }
  return bits;
}

/** The tile at a column and row. Off the map it is floor. */
export function tileAt(plan: Plan, column: number, row: number): Tile {
  const cell = cellAt(plan, column, row);
  return cell === NO_CELL ? Tile.floor : tileOf(plan.grid[cell]);
}

function touchingGroups(plan: Plan, cells: number[]): number[][] {
  const left = new Set(cells);
  const groups: number[][] = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const cell of group) {
      for (let heading = 0; heading < 4; heading++) {
        const next = neighbour(plan, cell, heading);
        if (left.delete(next)) group.push(next);
      }
    }
    groups.push(group);
  }
  return groups;
}

/** It stands in the middle of its cells, or on the nearest of them if they bend round that. */
function landmarkOver(plan: Plan, cells: number[], overhang: number): Landmark {
  const columns = cells.map((cell) => columnOf(plan, cell));
  const rows = cells.map((cell) => rowOf(plan, cell));
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
  const middle = { x: mean(columns), y: mean(rows) };
  const distances = cells.map((_, index) => Math.hypot(columns[index] - middle.x, rows[index] - middle.y));
  const least = Math.min(...distances);
  const nearest = distances.indexOf(least);
  const { x, y } = least < 1 ? middle : { x: columns[nearest], y: rows[nearest] };
  const across = Math.min(new Set(columns).size, new Set(rows).size, 2.6);
  return { x: x + 0.5, y: y + 0.5, size: across + overhang };
}
