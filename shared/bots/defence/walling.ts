// Errands that lengthen the maze.
import { HEADING_NAMES, pointOf } from "../../core/grid.ts";
import { isRefusal } from "../../core/refusals.ts";
import { seconds } from "../../core/time.ts";
import { strengthOf } from "../../defence/content/friends.ts";
import { Tile } from "../../defence/tiles.ts";
import type { Friend } from "../../defence/world.ts";
import { spareWalls } from "./blueprint.ts";
import { type Gesture, middleOf } from "./cursor.ts";
import type { Run } from "./draft.ts";
import { clickOn, type Errand, type Seat } from "./errand.ts";
import { pursue, type Search } from "./search.ts";
import { bestTrail, glide, trailsAcross } from "./trail.ts";

/** Short enough that a wave or a teammate's edit finds the bot free again within two seconds. */
const LONGEST_DRAG = 16;
const WAIT_AFTER_REFUSAL = seconds(1.5);

export function buildWalls({ me, world, team }: Seat): Errand {
  const { blueprint, building } = team;
  let waitsUntil = 0;

  const wallAt = (cell: number, index: number, { length }: number[]): Gesture => ({
    at: middleOf(world, cell),
    dragging: index > 0,
    click(hands) {
      const outcome = hands.send({ type: "edit", tile: "wall", cells: [pointOf(world, cell)] });
      const code = isRefusal(outcome) ? outcome.code : outcome.refused?.[0]?.code;
      if (index === length - 1) building.delete(me);
      if (!code) return;
      waitsUntil = world.tick + WAIT_AFTER_REFUSAL;
      blueprint.giveBack(cell, code);
    },
  });

  return () => {
    const spare = world.tick < waitsUntil ? 0 : spareWalls(world, me);
    const stroke = spare > 0 ? blueprint.take(Math.min(spare, LONGEST_DRAG)) : [];
    if (stroke.length === 0) return undefined;
    building.add(me);
    return stroke.map(wallAt);
  };
}

/** Cells of route that a trail must add. */
const LEAST_GAIN = 1;

/** Once in each build phase: sets off a new Nurikabe, or turns one that has stopped with length to spare. */
export function steerNurikabes({ me, kit, world, team, random }: Seat): Errand {
  let job: { search: Search<Run | undefined>; friend?: Friend; others: number } | undefined;
  let triedInWave = -1;
  // `undefined` stands for one that is not on the board yet.
  const tried = new Set<Friend | undefined>();
  const gliders = () => world.friends.filter(({ kind }) => kind === "nurikabe");

  function findJob(): typeof job {
    if (triedInWave !== world.wave) tried.clear();
    triedInWave = world.wave;
    const length = strengthOf("nurikabe", kit.levels.nurikabe);
    const own = gliders().filter(({ owner }) => owner === me);
    const friend = own.find((glider) => !glider.rushing && glider.marks.length < length && !tried.has(glider));
    if (!friend && (own.length >= kit.owned.nurikabe || tried.has(undefined))) return undefined;
    tried.add(friend);
    const board = team.blueprint.scratch();
    if (friend) board.grid[friend.post] = Tile.floor;
    const trails = friend
      ? HEADING_NAMES.map((_, heading) => glide(board, friend.post, heading, length - friend.marks.length))
      : trailsAcross(board, length, random);
    return { search: bestTrail(board, trails, LEAST_GAIN), friend, others: gliders().length };
  }

  return () => {
    if (world.stage !== "build" || kit.owned.nurikabe === 0) job = undefined;
    else if (team.building.size === 0) job ??= findJob();
    if (!job) return undefined;
    const result = pursue(job.search, team.allowance);
    if (!result) return [];
    const { friend, others } = job;
    const trail = result.found;
    job = undefined;
    if (!trail) return undefined;
    if (friend) {
      // One that has stopped needs a full turn to go straight on.
      const clicks = (trail.heading - friend.facing) & 3 || 4;
      return Array.from({ length: clicks }, () => clickOn(world, friend.post, { type: "turn", id: String(friend.id) }));
    }
    const heading = HEADING_NAMES[trail.heading];
    const click: Gesture["click"] = (hands) => {
      // A teammate's that set off meanwhile has most likely taken the same line, so look again.
      if (gliders().length !== others) tried.delete(undefined);
      else hands.send({ type: "place", kind: "nurikabe", ...pointOf(world, trail.from), heading });
    };
    return [{ at: middleOf(world, trail.from), click }];
  };
}
