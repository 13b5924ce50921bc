import { cellAt, columnOf, NO_CELL, rowOf } from "../core/grid.ts";
import { type Board, flood } from "./board.ts";
import type { Plot } from "./plot.ts";
import { UNREACHABLE } from "./terrain.ts";
import { isSolid, Tile, tileOf } from "./tiles.ts";
import { type Friend, Status } from "./world.ts";

/** The eight cells round one, in a ring from the north. */
const RING_X = [0, 1, 1, 1, 0, -1, -1, -1];
const RING_Y = [-1, -1, 0, 1, 1, 1, 0, -1];

/** Where walkers are at one moment, and so where a wall may go. */
export class Footing {
  /** `builder` is never in its own way. */
  constructor(
    private readonly plot: Plot,
    private readonly board: Board,
    private readonly builder?: Friend,
  ) {}

  /** A monster or friend is on the cell, entering it, posted on it or about to come up there. */
  isTaken(cell: number): boolean {
    for (const monster of this.plot.monsters) {
      if (monster.cell === cell || monster.to === cell || monster.exit === cell) return true;
    }
    return this.plot.friends.some(
      (friend) => friend !== this.builder && (friend.cell === cell || friend.to === cell || friend.post === cell),
    );
  }

  /** A wall here would leave a nest or a monster without a route. */
  wouldSeal(cell: number): boolean {
    if (this.hasWayRound(cell)) return false;
    const { grid } = this.board;
    const value = grid[cell];
    grid[cell] = Tile.wall;
    const sealed = this.isAnyoneCutOff();
    grid[cell] = value;
    return sealed;
  }

  /** The cell's open sides all meet through the cells round it, so that no search is needed. */
  private hasWayRound(cell: number): boolean {
    const { board } = this;
    let open = 0;
    for (let index = 0; index < 8; index++) {
      const near = cellAt(board, columnOf(board, cell) + RING_X[index], rowOf(board, cell) + RING_Y[index]);
      if (near === NO_CELL || isSolid(board.grid[near])) continue;
      if (tileOf(board.grid[near]) === Tile.warp) return false;
      open |= 1 << index;
    }
    const ring = open | (open << 8);
    let groups = 0;
    // Count the open sides that do not meet the next side clockwise round the corner.
    for (let side = 0; side < 8; side += 2) if ((ring >> side) & 1 && ((ring >> side) & 7) !== 7) groups++;
    return groups <= 1;
  }

  private isAnyoneCutOff(): boolean {
    const { board, plot } = this;
    const field = flood(board, board.hearths, board.trial);
    if (board.nests.some(({ middle }) => field[middle] === UNREACHABLE)) return true;
    const homing = new Map<number, number[]>();
    for (const { to, exit, status, nest } of plot.monsters) {
      if (exit !== NO_CELL && field[exit] === UNREACHABLE) return true;
      if (status !== Status.tunnelling && field[to] === UNREACHABLE) return true;
      if (status === Status.eyes) homing.set(nest, [...(homing.get(nest) ?? []), to]);
    }
    for (const [nest, cells] of homing) {
      flood(board, [board.nests[nest].middle], field);
      if (cells.some((cell) => field[cell] === UNREACHABLE)) return true;
    }
    return false;
  }
}
