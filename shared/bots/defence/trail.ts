// Where a Nurikabe does most for the maze.
import { type Heading, neighbour } from "../../core/grid.ts";
import type { Random } from "../../core/random.ts";
import type { Board } from "../../defence/board.ts";
import { isFloor, type Run, tryRuns } from "./draft.ts";
import { runAcross } from "./maze.ts";
import type { Search } from "./search.ts";

const STARTS_TRIED = 60;

/** The trail that a Nurikabe would leave. It needs one more cell of floor, to stand on at the end. */
export function glide(board: Board, from: number, heading: Heading, most: number): Run {
  let length = 0;
  for (let cell = neighbour(board, from, heading); length < most && isFloor(board, cell); length++) {
    cell = neighbour(board, cell, heading);
  }
  return { from, heading, length };
}

/** The best of some trails, if any is worth `leastGain` cells of route. */
export function* bestTrail(board: Board, trails: Run[], leastGain: number): Search<Run | undefined> {
  let best: Run | undefined;
  let most = tryRuns(board, [], 0).worth + leastGain;
  for (const trail of trails) {
    const { worth } = tryRuns(board, [trail], trail.length);
    if (worth > most) [best, most] = [trail, worth];
    yield;
  }
  return best;
}

/** Trails that would cross the route. */
export function trailsAcross(board: Board, length: number, random: Random): Run[] {
  const { paths } = tryRuns(board, [], 0);
  return Array.from({ length: STARTS_TRIED }, () => runAcross(board, [], paths, random))
    .filter(({ from }) => isFloor(board, from))
    .map(({ from, heading }) => glide(board, from, heading, length));
}
