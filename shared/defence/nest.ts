// How monsters come into the world, wait in the nest and leave it.

import { EAST, NO_CELL } from "../core/grid.ts";
import { NO_STEPS } from "../core/legs.ts";
import { below, oneOf } from "../core/random.ts";
import { seconds } from "../core/time.ts";
import type { Arena } from "./arena.ts";
import { reportLeg } from "./changes.ts";
import { BOB_SECONDS, GHOSTS, type MonsterKind, STRAYING } from "./content/monsters.ts";
import { changeStatus, doorOf } from "./planning.ts";
import { NEVER, standAt } from "./walker.ts";
import { type Monster, Status } from "./world.ts";

const BOB_TICKS = seconds(BOB_SECONDS);
const RED = 0;

/** Every monster is made here, revived ones too, so that all have one hidden class and the same order of fields. */
export function createMonster(
  id: number,
  tick: number,
  kind: MonsterKind,
  health: number,
  nest: number,
  cell: number,
): Monster {
  return {
    id,
    tick,
    cell,
    offset: 0,
    speed: 0,
    steps: NO_STEPS,
    slow: 0,
    to: cell,
    heading: EAST,
    due: NEVER,
    kind,
    variant: 0,
    status: Status.waiting,
    until: 0,
    health,
    fullHealth: health,
    nest,
    bobs: 0,
    leaving: false,
    straysUntil: 0,
    fright: 0,
    frights: 0,
    trickAt: 0,
    tricks: 0,
    exit: NO_CELL,
  };
}

export function addMonster(arena: Arena, kind: MonsterKind, health: number, nest: number, cell: number): Monster {
  const { world, crowd } = arena;
  const monster = createMonster(world.nextId++, world.tick, kind, health, nest, cell);
  world.monsters.push(monster);
  crowd.add(monster);
  reportLeg(arena, monster);
  return monster;
}

/** A new monster that sets out after `delay` ticks. Ghosts take their colours in turn, by `index`. */
export function hatch(arena: Arena, kind: MonsterKind, health: number, nest: number, delay: number, index: number) {
  const { world, board } = arena;
  const variant = kind === "ghost" ? index % GHOSTS.length : 0;
  if (kind === "ghost" && variant === RED) {
    world.arrivals.push({ tick: world.tick + delay, nest, health });
    return;
  }
  const monster = addMonster(arena, kind, health, nest, oneOf(world.random, board.nests[nest].cells));
  monster.variant = variant;
  waitInNest(arena, monster, Math.floor(delay / BOB_TICKS) + 1);
}

export function waitInNest(arena: Arena, monster: Monster, bobs: number): void {
  const { world } = arena;
  standAt(monster, monster.cell, world.tick);
  reportLeg(arena, monster);
  monster.status = Status.waiting;
  monster.bobs = bobs;
  // Each bobs to its own beat, so that a pack files out rather than leaving as one.
  monster.due = world.tick + 1 + below(world.random, BOB_TICKS);
}

export function countBob(arena: Arena, monster: Monster): void {
  monster.due += BOB_TICKS;
  if (--monster.bobs > 0) return;
  monster.leaving = true;
  setOut(arena, monster);
  if (arena.board.toMiddle[monster.cell] === 0) monster.leaving = false;
}

function setOut(arena: Arena, monster: Monster): void {
  const { world } = arena;
  if (monster.kind === "ghost" && (world.arcade || GHOSTS[monster.variant].stray > 0)) {
    monster.straysUntil = world.tick + seconds(world.arcade ? STRAYING.arcadeSeconds : STRAYING.seconds);
  }
  changeStatus(arena, monster, monster.fright === 0 ? Status.walking : Status.frightened);
}

/** Red Ghosts start outside the door. */
export function admitArrivals(arena: Arena): void {
  const { world, board } = arena;
  if (!world.arrivals.some(({ tick }) => tick <= world.tick)) return;
  for (const { tick, nest, health } of world.arrivals) {
    if (tick > world.tick) continue;
    const { cell, heading } = doorOf(arena, nest);
    const ghost = addMonster(arena, "ghost", health, nest, cell === NO_CELL ? board.nests[nest].middle : cell);
    ghost.heading = heading;
    setOut(arena, ghost);
  }
  world.arrivals = world.arrivals.filter(({ tick }) => tick > world.tick);
}
