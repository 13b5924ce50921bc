import { type Heading, NO_CELL, turnLeft, turnRight } from "../../core/grid.ts";
import { CELL, createSpot, locate, MAX_STEPS } from "../../core/legs.ts";
import type { Arena } from "../arena.ts";
import { touch } from "../changes.ts";
import { FRIENDS, TOP_LEVEL } from "../content/friends.ts";
import { wound } from "../damage.ts";
import { isStanding } from "../walker.ts";
import type { Friend, Monster } from "../world.ts";
import { attack, type Behaviour, creditFor, levelOf, looksNow, strengthNow } from "./behaviour.ts";
import { goToPost, roamStep, setOff } from "./roaming.ts";

const ANTLERS_RADIUS = 0.45 * CELL;
/** Cells a second on the way back. */
const TROT = 6;

export const reindeer: Behaviour = (arena, friend) => {
  const { world } = arena;
  if (friend.rushing) trample(arena, friend);
  if (!isStanding(friend)) return;
  if (friend.rushing) {
    friend.rushing = false;
    friend.marks = [];
    touch(world, friend);
  }
  if (friend.cell !== friend.post) goToPost(arena, friend, TROT);
  else if (looksNow(world, friend)) charge(arena, friend);
};

function trample(arena: Arena, friend: Friend): void {
  const { world, board, crowd } = arena;
  const { x, y } = locate(board, friend, world.tick, createSpot());
  const struck: Monster[] = [];
  crowd.hitBy(board, x, y, ANTLERS_RADIUS, (monster) => {
    if (!friend.marks.includes(monster.id)) struck.push(monster);
  });
  if (struck.length === 0) return;
  const credit = creditFor(world, friend);
  for (const monster of struck.sort((a, b) => a.id - b.id)) {
    friend.marks.push(monster.id);
    wound(arena, monster, strengthNow(world, friend), credit);
  }
}

interface Run {
  path: Heading[];
  end: number;
  monsters: number;
}

/** `run` carried straight on, as far as the corridor goes. */
function extend(arena: Arena, run: Run, heading: Heading): Run {
  const most = Math.min(MAX_STEPS, run.path.length + FRIENDS.reindeer.range);
  const path = [...run.path];
  let { end, monsters } = run;
  while (path.length < most) {
    const next = roamStep(arena.board, end, heading);
    if (next === NO_CELL) break;
    end = next;
    monsters += arena.crowd.countAt(end);
    path.push(heading);
  }
  return { path, end, monsters };
}

function charge(arena: Arena, friend: Friend): void {
  const { world } = arena;
  if (world.monsters.length === 0) return;
  const start: Run = { path: [], end: friend.cell, monsters: 0 };
  let best = start;
  for (let heading = 0; heading < 4; heading++) {
    const straight = extend(arena, start, heading);
    const turns = straight.path.length > 0 && levelOf(world, friend) === TOP_LEVEL;
    const bends = turns ? [turnLeft(heading), turnRight(heading)].map((way) => extend(arena, straight, way)) : [];
    for (const run of [straight, ...bends]) if (run.monsters > best.monsters) best = run;
  }
  if (best === start) return;
  attack(world, friend);
  friend.rushing = true;
  setOff(arena, friend, best.path, FRIENDS.reindeer.speed);
}
