import { type Heading, NO_CELL, neighbour, reverse, turnLeft, turnRight } from "../../core/grid.ts";
import { below, between, chance, oneOf, type Random } from "../../core/random.ts";
import type { Board } from "../../defence/board.ts";
import type { RouteStep } from "../../defence/route.ts";
import { type Draft, isBlocked, isFloor, type Run, tryRuns } from "./draft.ts";
import type { Search } from "./search.ts";

/** In cells of route: a wall must earn its place, and a new run more so, which keeps runs few and long. */
const WALL_PRICE = 0.3;
const RUN_PRICE = 2.5;
/** How much worse a draft may be and still be followed up, at the start of a search. */
const SLACK = 14;

/** Anneals a list of straight runs into the best maze that `budget` more walls can make. Gives their cells. */
export function* designMaze(board: Board, budget: number, drafts: number, random: Random): Search<number[][]> {
  const merit = (draft: Draft) =>
    draft.worth - draft.cost * WALL_PRICE - draft.runs.filter((run) => !extendsWall(board, run)).length * RUN_PRICE;
  let current = tryRuns(board, [], budget);
  let best = current;
  let currentMerit = merit(current);
  let bestMerit = currentMerit;
  for (let left = drafts; left > 0; left--) {
    const draft = tryRuns(board, vary(board, current, random), budget);
    const draftMerit = merit(draft);
    const slack = (SLACK * left * below(random, 100)) / (drafts * 100);
    if (draft.worth > 0 && draftMerit >= currentMerit - slack) [current, currentMerit] = [draft, draftMerit];
    if (currentMerit > bestMerit) [best, bestMerit] = [current, currentMerit];
    yield;
  }
  return yield* inOrderOfWorth(board, best.runs, budget);
}

/** Walls arrive a few a wave, so the run that gives most for each goes first. */
function* inOrderOfWorth(board: Board, runs: Run[], budget: number): Search<number[][]> {
  let built = tryRuns(board, [], budget);
  for (let left = runs; left.length > 0; ) {
    let next = { run: left[0], draft: built, gain: Number.NEGATIVE_INFINITY };
    for (const run of left) {
      const draft = tryRuns(board, [...built.runs, run], budget);
      const gain = (draft.worth - built.worth) / Math.max(1, draft.cost - built.cost);
      if (gain > next.gain) next = { run, draft, gain };
      yield;
    }
    built = next.draft;
    left = left.filter((run) => run !== next.run);
  }
  return built.strokes;
}

/** Whether a run only lengthens a wall that stands in line with it. */
function extendsWall(board: Board, { from, heading }: Run): boolean {
  const behind = neighbour(board, from, reverse(heading));
  return behind !== NO_CELL && isBlocked(board, behind) && isBlocked(board, neighbour(board, behind, reverse(heading)));
}

/** One random change. The run that changed comes first, so that the budget cuts the others. */
function vary(board: Board, draft: Draft, random: Random): Run[] {
  const runs = draft.runs.slice();
  const roll = runs.length === 0 ? 0 : below(random, 100);
  // Add a run, replace one, drop one, move its tip, or move its root.
  if (roll < 30) return [runAcross(board, draft.strokes, draft.paths, random), ...runs];
  const index = below(random, runs.length);
  const [run] = runs.splice(index, 1);
  if (roll < 50) {
    return [runAcross(board, draft.strokes.toSpliced(index, 1), draft.paths, random), ...runs];
  }
  if (roll < 55) return runs;
  if (roll < 75) return [{ ...run, length: run.length + oneOf(random, [-2, -1, 1, 1, 2, 3]) }, ...runs];
  const way = below(random, 4);
  const from = neighbour(board, run.from, way);
  const growth = way === run.heading ? -1 : way === reverse(run.heading) ? 1 : 0;
  return [{ ...run, from, length: run.length + growth }, ...runs];
}

/** A run that starts at the nearest barrier on one side of the route, crosses it, and often leaves one gap beyond. */
export function runAcross(board: Board, strokes: number[][], paths: RouteStep[][], random: Random): Run {
  const step = oneOf(random, oneOf(random, paths));
  const isFree = (cell: number) => isFloor(board, cell) && !strokes.some((stroke) => stroke.includes(cell));
  const reach = (heading: Heading) => {
    const cells = [step.cell];
    for (let cell = neighbour(board, step.cell, heading); isFree(cell); cell = neighbour(board, cell, heading)) {
      cells.push(cell);
    }
    return cells;
  };
  const heading = chance(random, 50) ? turnLeft(step.heading) : turnRight(step.heading);
  const behind = reach(reverse(heading));
  const ahead = reach(heading).length - 1;
  const back = chance(random, 85) ? behind.length : between(random, 1, behind.length);
  const beyond = oneOf(random, [ahead - 1, ahead - 1, ahead, below(random, ahead + 1), ahead + between(random, 2, 6)]);
  return { from: behind[back - 1], heading, length: back + Math.max(0, beyond) };
}
