import { NO_CELL } from "../../core/grid.ts";
import { CELL, createSpot, locate } from "../../core/legs.ts";
import { below } from "../../core/random.ts";
import { seconds } from "../../core/time.ts";
import { foremost } from "../aiming.ts";
import type { Arena } from "../arena.ts";
import { FRIENDS, FRIGHT } from "../content/friends.ts";
import { hit } from "../damage.ts";
import type { DefenceEvent } from "../events.ts";
import { canBeFrightened, openFright, startFright, swallow } from "../fright.ts";
import { Tile } from "../tiles.ts";
import { isStanding, middleX, middleY, squareApart } from "../walker.ts";
import { changeTile } from "../walls.ts";
import { type Friend, type Monster, Status, type World } from "../world.ts";
import { attack, type Behaviour, creditFor, looksNow, showShot, strengthNow } from "./behaviour.ts";
import { findPath, goToPost, roamStep, setOff } from "./roaming.ts";

/** Cells from its centre to a monster's. */
const BITE_REACH = 1.2;
const SWALLOW_REACH = 0.8;
/** Steps that it will run for a pellet, and after a frightened monster. */
const PELLET_DEPTH = 30;
const CHASE_DEPTH = 9;
/** Cells a second. */
const SPRINT = 6;
const STROLL = 2;
const THINKING_TICKS = 6;
const STROLL_TICKS = THINKING_TICKS * seconds(0.5);

export const muncher: Behaviour = (arena, friend, out) => {
  const { world } = arena;
  if (world.frights.length > 0) gulp(arena, friend, out);
  if (looksNow(world, friend)) bite(arena, friend);
  const justArrived = friend.tick === world.tick;
  if (isStanding(friend) && (justArrived || (world.tick + friend.id) % THINKING_TICKS === 0)) think(arena, friend, out);
};

function bite(arena: Arena, friend: Friend): void {
  const { world, board } = arena;
  const spot = locate(board, friend, world.tick, createSpot());
  const prey = foremost(arena, spot.x, spot.y, BITE_REACH);
  if (!prey) return;
  locate(board, prey, world.tick, spot);
  hit(arena, prey, strengthNow(world, friend), attack(world, friend));
  showShot(world, friend, spot.x, spot.y);
}

function gulp(arena: Arena, friend: Friend, out: DefenceEvent[]): void {
  const { world, board, crowd } = arena;
  const { x, y } = locate(board, friend, world.tick, createSpot());
  let prey: Monster | undefined;
  crowd.within(board, x, y, SWALLOW_REACH * CELL, (monster) => {
    if (openFright(world, monster) && (!prey || monster.id < prey.id)) prey = monster;
  });
  if (prey) swallow(arena, friend, prey, creditFor(world, friend), out);
}

/** A pellet is worth eating once a monster that it would frighten is within `range` cells of it. */
function isRipe({ world, board, crowd }: Arena, pellet: number, range: number): boolean {
  let ripe = false;
  crowd.within(board, middleX(world, pellet), middleY(world, pellet), range * CELL, (monster) => {
    ripe ||= monster.status !== Status.frightened && canBeFrightened(monster);
  });
  return ripe;
}

function think(arena: Arena, friend: Friend, out: DefenceEvent[]): void {
  const { world, board } = arena;
  if (world.monsters.length === 0) goToPost(arena, friend, FRIENDS.muncher.speed);
  else if (board.pellets.has(friend.cell) && isRipe(arena, friend.cell, FRIGHT.radius - 1)) {
    changeTile(world, board, friend.cell, Tile.floor);
    startFright(arena, friend, out);
  } else if (!chase(arena, friend) && !runForPellet(arena, friend)) patrol(arena, friend);
}

function chase(arena: Arena, friend: Friend): boolean {
  const { world, board, crowd } = arena;
  if (!world.frights.some(({ swallows }) => swallows > 0)) return false;
  const isPrey = (monster: Monster) => monster.health > 0 && openFright(world, monster) !== undefined;
  const path = findPath(board, friend.cell, CHASE_DEPTH, (cell) => crowd.countAt(cell, isPrey) > 0);
  if (path) setOff(arena, friend, path.slice(0, 3), SPRINT);
  return path !== undefined;
}

function runForPellet(arena: Arena, friend: Friend): boolean {
  const { world, board } = arena;
  const ripe = new Set<number>();
  for (const pellet of board.pellets) {
    const near = squareApart(world, pellet, friend.cell) <= PELLET_DEPTH ** 2;
    if (near && isRipe(arena, pellet, FRIGHT.radius)) ripe.add(pellet);
  }
  const path = ripe.size > 0 ? findPath(board, friend.cell, PELLET_DEPTH, (cell) => ripe.has(cell)) : undefined;
  if (path) setOff(arena, friend, path, SPRINT);
  return path !== undefined;
}

const isOnBeat = (world: World, { post }: Friend, cell: number): boolean =>
  squareApart(world, cell, post) <= FRIENDS.muncher.range ** 2;

function patrol(arena: Arena, friend: Friend): void {
  const { world, board, crowd } = arena;
  const { range, speed } = FRIENDS.muncher;
  if (!isOnBeat(world, friend, friend.cell)) {
    goToPost(arena, friend, speed);
    return;
  }
  // It stays where it is for as long as it has something to bite.
  if (world.tick < friend.readyAt) return;
  if (foremost(arena, middleX(world, friend.post), middleY(world, friend.post), range)) {
    const path = findPath(
      board,
      friend.cell,
      2 * range,
      (cell) => isOnBeat(world, friend, cell) && crowd.countAt(cell) > 0,
    );
    if (path) setOff(arena, friend, path, speed);
  } else if ((world.tick + friend.id) % STROLL_TICKS === 0) {
    const heading = below(world.random, 4);
    if (friend.cell !== friend.post) goToPost(arena, friend, STROLL);
    else if (roamStep(board, friend.cell, heading) !== NO_CELL) setOff(arena, friend, [heading], STROLL);
  }
}
