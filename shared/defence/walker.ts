// Moves monsters and roamers along their legs. Between one cell's middle and the next, a walker costs nothing.
import { columnOf, rowOf, type TileMap } from "../core/grid.ts";
import { CELL, dropFirstStep, firstStepEffort, type Ground, NO_STEPS } from "../core/legs.ts";
import { TICKS_PER_SECOND } from "../core/time.ts";
import type { Walker } from "./world.ts";

/** Later than any tick, and still a small integer to the JavaScript engine. */
export const NEVER = 2 ** 30 - 1;

export const effortPerTick = (cellsPerSecond: number): number => Math.round((cellsPerSecond * CELL) / TICKS_PER_SECOND);

type Size = Pick<TileMap, "width" | "height">;
export const middleX = (size: Size, cell: number): number => columnOf(size, cell) * CELL + CELL / 2;
export const middleY = (size: Size, cell: number): number => rowOf(size, cell) * CELL + CELL / 2;

/** The square of the distance in cells. */
export function squareApart(size: Size, cell: number, other: number): number {
  return (columnOf(size, cell) - columnOf(size, other)) ** 2 + (rowOf(size, cell) - rowOf(size, other)) ** 2;
}

export const isStanding = (walker: Walker): boolean => walker.steps === NO_STEPS;

export function standAt(walker: Walker, cell: number, tick: number): void {
  walker.tick = tick;
  walker.cell = walker.to = cell;
  walker.offset = walker.slow = 0;
  walker.steps = NO_STEPS;
  walker.due = NEVER;
}

/** Restates the leg from `tick`, with the same path and timing, so that it can be changed from there on. */
export function rebase(walker: Walker, tick: number): void {
  walker.offset = isStanding(walker) ? 0 : walker.offset + walker.speed * (tick - walker.tick);
  walker.tick = tick;
}

/** Works out where the step under way lands, and when. Call it after any change to the leg. */
export function schedule(ground: Ground, walker: Walker): void {
  if (isStanding(walker)) {
    standAt(walker, walker.cell, walker.tick);
    return;
  }
  walker.heading = walker.steps & 3;
  walker.to = ground.links[walker.cell * 4 + walker.heading];
  walker.due = walker.tick + Math.ceil((firstStepEffort(walker.slow) - walker.offset) / walker.speed);
}

/** Drops the step that has just landed. The leg still describes the same walk. */
export function finishStep(ground: Ground, walker: Walker, tick: number): void {
  rebase(walker, tick);
  dropFirstStep(ground, walker);
  schedule(ground, walker);
}

/** Finds a walker in a list that is in the order of its ids. */
export function indexOfId(walkers: readonly Walker[], id: number): number {
  let first = 0;
  for (let last = walkers.length - 1; first < last; ) {
    const middle = (first + last) >> 1;
    if (walkers[middle].id < id) first = middle + 1;
    else last = middle;
  }
  return first;
}
