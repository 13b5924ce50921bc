import { columnOf, NO_CELL, rowOf } from "../core/grid.ts";
import { CELL, createSpot, locate } from "../core/legs.ts";
import { seconds } from "../core/time.ts";
import type { Arena } from "./arena.ts";
import { fieldToNest } from "./board.ts";
import { reportLook } from "./changes.ts";
import { FRIGHT, TOP_LEVEL } from "./content/friends.ts";
import { MONSTERS } from "./content/monsters.ts";
import { wound } from "./damage.ts";
import type { DefenceEvent } from "./events.ts";
import { changeStatus, turnRound } from "./planning.ts";
import { UNREACHABLE } from "./terrain.ts";
import { Tile } from "./tiles.ts";
import { cancelOmens } from "./tricks/trick.ts";
import { isStanding, middleX, middleY } from "./walker.ts";
import { type Credit, type Friend, type Fright, type Monster, Status, type World } from "./world.ts";

export function canBeFrightened({ kind, status, health, frights }: Monster): boolean {
  const away = status === Status.eyes || status === Status.tunnelling;
  return health > 0 && !away && !MONSTERS[kind].boss && frights < FRIGHT.mostPerMonster;
}

/** A Muncher has eaten the pellet on its cell. */
export function startFright(arena: Arena, { owner, cell }: Pick<Friend, "owner" | "cell">, out: DefenceEvent[]): void {
  const { world, board } = arena;
  const fright = { id: world.nextId++, owner, until: world.tick + seconds(FRIGHT.seconds), swallows: FRIGHT.swallows };
  world.frights.push(fright);
  out.push({ type: "fright", tick: world.tick, x: columnOf(world, cell) + 0.5, y: rowOf(world, cell) + 0.5 });
  const x = middleX(world, cell);
  const y = middleY(world, cell);
  const spot = createSpot();
  for (const monster of world.monsters) {
    if (!canBeFrightened(monster)) continue;
    locate(board, monster, world.tick, spot);
    if ((spot.x - x) ** 2 + (spot.y - y) ** 2 <= (FRIGHT.radius * CELL) ** 2) frighten(arena, monster, fright);
  }
}

function frighten(arena: Arena, monster: Monster, fright: Fright): void {
  const { world } = arena;
  monster.fright = fright.id;
  monster.until = fright.until;
  monster.frights++;
  reportLook(arena, monster);
  if (monster.status === Status.waiting) return;
  if (monster.status === Status.digging) {
    cancelOmens(world, monster);
    monster.exit = NO_CELL;
  }
  const inNest = world.grid[monster.cell] === Tile.nest;
  const hearthBehind = arena.board.toHearth[monster.cell] === 0;
  if (!inNest && !hearthBehind) turnRound(arena, monster);
  changeStatus(arena, monster, Status.frightened);
}

export function endFrights(arena: Arena): void {
  const { world } = arena;
  if (!world.frights.some(({ until }) => until <= world.tick)) return;
  world.frights = world.frights.filter(({ until }) => until > world.tick);
  for (const monster of world.monsters) {
    if (monster.fright !== 0 && monster.until <= world.tick) calm(arena, monster, Status.walking);
  }
}

function calm(arena: Arena, monster: Monster, status: Status): void {
  monster.fright = monster.until = 0;
  reportLook(arena, monster);
  if (monster.status !== Status.frightened) return;
  changeStatus(arena, monster, status);
  // It is where it was going: on the hearth's edge, or in the middle of its nest.
  if (isStanding(monster)) monster.due = arena.world.tick + 1;
}

/** The monster's fright, while that has swallows left. */
export function openFright(world: World, monster: Monster): Fright | undefined {
  if (monster.status !== Status.frightened) return undefined;
  return world.frights.find(({ id, swallows }) => id === monster.fright && swallows > 0);
}

export function swallow(arena: Arena, muncher: Friend, monster: Monster, credit: Credit, out: DefenceEvent[]): void {
  const { world, board } = arena;
  const fright = openFright(world, monster);
  if (!fright) return;
  fright.swallows--;
  out.push({ type: "swallow", tick: world.tick, id: monster.id, friend: muncher.id });
  wound(arena, monster, Math.ceil(monster.fullHealth / 2), credit);
  if (monster.health > 0) {
    monster.leaving = false;
    // Only on a map with separate hearths can walls have cut it off from its nest.
    const cutOff = fieldToNest(board, monster.nest)[monster.to] === UNREACHABLE;
    calm(arena, monster, cutOff ? Status.walking : Status.eyes);
  }
  if (world.kits[muncher.owner]?.levels.muncher === TOP_LEVEL) lengthen(arena, fright);
}

function lengthen(arena: Arena, fright: Fright): void {
  fright.until += seconds(FRIGHT.secondsPerSwallow);
  for (const monster of arena.world.monsters) {
    if (monster.fright !== fright.id) continue;
    monster.until = fright.until;
    reportLook(arena, monster);
  }
}
