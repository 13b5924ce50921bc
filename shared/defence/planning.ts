// Issues monsters' legs: when the steps run out, the speed changes, or an edit changes those steps.

import { NO_CELL, neighbour, reverse } from "../core/grid.ts";
import { CELL, firstStepEffort, MAX_STEPS, NO_STEPS, withStep } from "../core/legs.ts";
import type { Arena } from "./arena.ts";
import { fieldToNest, reflow } from "./board.ts";
import { reportLeg, reportLook } from "./changes.ts";
import { paintChill } from "./chill.ts";
import { FRIENDS, FRIGHT } from "./content/friends.ts";
import { EYES_SPEED, MONSTERS } from "./content/monsters.ts";
import { doorHeading } from "./route.ts";
import { chooseWay, descend, NO_WAY } from "./steering.ts";
import { UNREACHABLE } from "./terrain.ts";
import { Tile } from "./tiles.ts";
import { effortPerTick, isStanding, middleX, middleY, rebase, schedule } from "./walker.ts";
import { type Friend, type Monster, Status } from "./world.ts";

const followsField = ({ status }: Monster): boolean =>
  status === Status.walking || status === Status.frightened || status === Status.eyes;

function speedOf({ kind, status }: Monster): number {
  if (status === Status.eyes) return effortPerTick(EYES_SPEED);
  return effortPerTick((MONSTERS[kind].speed * (status === Status.frightened ? FRIGHT.speedPercent : 100)) / 100);
}

/** Keeps the step under way, and chooses afresh from where it lands. */
export function planLeg(arena: Arena, monster: Monster, mayTurnBack = false): void {
  const { board, world } = arena;
  rebase(monster, world.tick);
  const kept = isStanding(monster) ? 0 : 1;
  let steps = kept ? withStep(NO_STEPS, monster.heading) : NO_STEPS;
  let { to: cell, heading, leaving } = monster;
  for (let count = kept; count < MAX_STEPS; count++) {
    if (leaving && board.toMiddle[cell] === 0) {
      leaving = false;
      heading = doorHeading(board, cell);
    }
    heading = leaving
      ? descend(arena, board.toMiddle, cell, heading)
      : chooseWay(arena, monster, cell, heading, mayTurnBack && count === kept);
    if (heading === NO_WAY) break;
    steps = withStep(steps, heading);
    cell = board.links[cell * 4 + heading];
  }
  const speed = speedOf(monster);
  if (steps !== monster.steps || speed !== monster.speed) reportLeg(arena, monster);
  monster.steps = steps;
  monster.speed = speed;
  monster.slow = slowSteps(arena, monster, kept);
  schedule(board, monster);
}

export function changeStatus(arena: Arena, monster: Monster, status: Status): void {
  monster.status = status;
  reportLook(arena, monster);
  planLeg(arena, monster, true);
}

/** The first `kept` steps keep their pace, or the walker would jump. */
function slowSteps({ board, chill }: Arena, monster: Monster, kept: number): number {
  let slow = monster.slow & kept;
  if (monster.status === Status.eyes) return slow;
  for (let { cell, steps } = monster, index = 0; steps > NO_STEPS; steps >>= 2, index++) {
    if (index >= kept && chill[cell] !== 0) slow |= 1 << index;
    cell = board.links[cell * 4 + (steps & 3)];
  }
  return slow;
}

/** Mirrors the step under way, if the way back is open. Plan a new leg after it. */
export function turnRound(arena: Arena, monster: Monster): void {
  const { board, crowd, world } = arena;
  if (isStanding(monster)) return;
  const ahead = neighbour(board, monster.cell, monster.heading);
  const back = reverse(monster.heading);
  if (board.toHearth[board.links[ahead * 4 + back]] === UNREACHABLE) return;
  rebase(monster, world.tick);
  crowd.move(monster, ahead);
  monster.cell = ahead;
  monster.offset = firstStepEffort(monster.slow) - monster.offset;
  monster.steps = withStep(NO_STEPS, back);
  reportLeg(arena, monster);
  schedule(board, monster);
}

/** After an edit: brings the field up to date, and gives a new leg to each monster whose steps it spoiled. */
export function reroute(arena: Arena): boolean {
  const { board, world } = arena;
  if (!reflow(board)) return false;
  for (const monster of world.monsters) {
    if (!followsField(monster)) continue;
    const routeChanged = monster.straysUntil !== 0 && board.toHearth[monster.to] !== board.spare[monster.to];
    if (routeChanged || !stepsHold(arena, monster)) planLeg(arena, monster, routeChanged);
  }
  return true;
}

function stepsHold({ board }: Arena, monster: Monster): boolean {
  if (monster.leaving || isStanding(monster)) return false;
  const wanders = monster.status === Status.frightened || (monster.straysUntil !== 0 && monster.status !== Status.eyes);
  const field = monster.status === Status.eyes ? fieldToNest(board, monster.nest) : board.toHearth;
  for (let cell = monster.to, steps = monster.steps >> 2; steps > NO_STEPS; steps >>= 2) {
    const next = board.links[cell * 4 + (steps & 3)];
    if (wanders ? field[next] === UNREACHABLE : field[next] !== field[cell] - 1) return false;
    cell = next;
  }
  return true;
}

/** After a Snowman starts or stops: lays the chill again, and retimes each leg that crosses the difference. */
export function rechill(arena: Arena, snowman?: Friend): void {
  const { world, board, crowd } = arena;
  paintChill(world, arena.chill);
  const retime = (monster: Monster) => {
    if (!followsField(monster) || isStanding(monster)) return;
    const slow = slowSteps(arena, monster, 1);
    if (slow === monster.slow) return;
    rebase(monster, world.tick);
    monster.slow = slow;
    reportLeg(arena, monster);
  };
  // Without warps, no leg that starts further off can reach the one Snowman that changed.
  const reach = (MAX_STEPS + FRIENDS.snowman.range) * CELL;
  if (snowman && !board.hasWarps) crowd.near(middleX(world, snowman.post), middleY(world, snowman.post), reach, retime);
  else world.monsters.forEach(retime);
}

/** The first cell outside a nest on the way from its middle, or `NO_CELL` if that is the hearth itself. */
export function doorOf(arena: Arena, nest: number): { cell: number; heading: number } {
  const { board } = arena;
  let cell = board.nests[nest].middle;
  let heading = doorHeading(board, cell);
  while (board.grid[cell] === Tile.nest) {
    heading = descend(arena, board.toHearth, cell, heading);
    cell = board.links[cell * 4 + heading];
  }
  return { cell: board.toHearth[cell] === 0 ? NO_CELL : cell, heading };
}
