// How roamers find their way. They keep off nests, hearths and warps.

import { type Heading, NO_CELL, neighbour } from "../../core/grid.ts";
import { MAX_STEPS, NO_STEPS, withStep } from "../../core/legs.ts";
import type { Arena } from "../arena.ts";
import type { Board } from "../board.ts";
import { issueLeg, touch } from "../changes.ts";
import { canRoam } from "../tiles.ts";
import { effortPerTick, isStanding, rebase, schedule } from "../walker.ts";
import type { Friend } from "../world.ts";

export function roamStep(board: Board, cell: number, heading: Heading): number {
  const next = neighbour(board, cell, heading);
  return next !== NO_CELL && canRoam(board.grid[next]) ? next : NO_CELL;
}

/** The shortest way to the nearest goal within `depth` steps: empty if `from` is one. */
export function findPath(board: Board, from: number, depth: number, isGoal: (cell: number) => boolean) {
  // Two lists in the order reached. `trial` gives a reached cell's place in them, and anything for other cells.
  const cells = [from];
  const lastSteps = [{ previous: 0, heading: 0, steps: 0 }];
  const { trial } = board;
  trial[from] = 0;
  for (let place = 0; place < cells.length; place++) {
    const { steps } = lastSteps[place];
    if (isGoal(cells[place])) {
      const path: Heading[] = [];
      for (let at = lastSteps[place]; at.steps > 0; at = lastSteps[at.previous]) path.push(at.heading);
      return path.reverse();
    }
    for (let heading = 0; steps < depth && heading < 4; heading++) {
      const next = roamStep(board, cells[place], heading);
      if (next === NO_CELL || (trial[next] < cells.length && cells[trial[next]] === next)) continue;
      trial[next] = cells.push(next) - 1;
      lastSteps.push({ previous: place, heading, steps: steps + 1 });
    }
  }
  return undefined;
}

/** Sets a standing roamer off along as much of the path as one leg holds. */
export function setOff({ world, board }: Arena, friend: Friend, path: Heading[], cellsPerSecond: number): void {
  if (path.length === 0) return;
  rebase(friend, world.tick);
  friend.steps = path.slice(0, MAX_STEPS).reduce(withStep, NO_STEPS);
  friend.speed = effortPerTick(cellsPerSecond);
  schedule(board, friend);
  issueLeg(world, friend);
}

/** Shortens the leg to `most` steps, and to those that no wall has been built across. */
export function cutShort({ world, board }: Arena, friend: Friend, most = MAX_STEPS): void {
  if (isStanding(friend)) return;
  let kept = withStep(NO_STEPS, friend.steps & 3);
  let cell = friend.to;
  for (let steps = friend.steps >> 2, count = 1; steps > NO_STEPS && count < most; steps >>= 2, count++) {
    cell = roamStep(board, cell, steps & 3);
    if (cell === NO_CELL) break;
    kept = withStep(kept, steps & 3);
  }
  if (kept === friend.steps) return;
  friend.steps = kept;
  issueLeg(world, friend);
}

/** Steps that a roamer will walk to get back to its post. */
const HOMING_DEPTH = 40;

export function goToPost(arena: Arena, friend: Friend, cellsPerSecond: number): void {
  if (friend.cell === friend.post) return;
  const path = findPath(arena.board, friend.cell, HOMING_DEPTH, (cell) => cell === friend.post);
  if (path) {
    setOff(arena, friend, path, cellsPerSecond);
    return;
  }
  // Walled off from its post, it settles where it is.
  friend.post = friend.cell;
  touch(arena.world, friend);
}
