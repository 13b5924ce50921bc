// What happens to a monster each time it reaches the middle of a cell.
import { NO_CELL } from "../core/grid.ts";
import type { Arena } from "./arena.ts";
import { MONSTERS } from "./content/monsters.ts";
import { LEAKED } from "./damage.ts";
import type { DefenceEvent } from "./events.ts";
import { countBob, waitInNest } from "./nest.ts";
import { changeStatus, planLeg } from "./planning.ts";
import { TRICKS } from "./tricks/index.ts";
import { finishStep, isStanding, NEVER } from "./walker.ts";
import { type Monster, Status } from "./world.ts";

/** A leg with one step, or none, is below this. */
const TWO_STEPS = 16;
const BOBS_AT_HOME = 3;

export function marchMonsters(arena: Arena, out: DefenceEvent[]): void {
  const { monsters, tick } = arena.world;
  for (let index = 0; index < monsters.length; index++) {
    const monster = monsters[index];
    if (monster.due > tick) continue;
    if (monster.status === Status.waiting) countBob(arena, monster);
    else reachCell(arena, monster, out);
  }
}

function reachCell(arena: Arena, monster: Monster, out: DefenceEvent[]): void {
  const { board, crowd, world } = arena;
  if (!isStanding(monster)) {
    crowd.move(monster, monster.to);
    finishStep(board, monster, world.tick);
  }
  if (monster.leaving && board.toMiddle[monster.cell] === 0) monster.leaving = false;
  if (monster.status === Status.walking) {
    // A leg never goes past the hearth.
    if (isStanding(monster) && board.toHearth[monster.cell] === 0) leak(arena, monster, out);
    else walkOn(arena, monster);
  } else if (monster.status === Status.tunnelling) {
    if (!isStanding(monster)) return;
    monster.exit = NO_CELL;
    changeStatus(arena, monster, Status.walking);
  } else if (monster.status === Status.eyes && monster.cell === board.nests[monster.nest].middle) {
    waitInNest(arena, monster, BOBS_AT_HOME);
  } else if (monster.steps < TWO_STEPS) planLeg(arena, monster);
}

function walkOn(arena: Arena, monster: Monster): void {
  const { tick } = arena.world;
  if (monster.straysUntil !== 0 && tick >= monster.straysUntil) {
    monster.straysUntil = 0;
    planLeg(arena, monster);
  } else if (monster.steps < TWO_STEPS) {
    // One step early, so that a viewer who is a moment behind never runs out of leg.
    planLeg(arena, monster);
  }
  if (tick < monster.trickAt) return;
  const trick = TRICKS[monster.kind];
  if (trick) trick.consider(arena, monster);
  else monster.trickAt = NEVER;
}

function leak(arena: Arena, monster: Monster, out: DefenceEvent[]): void {
  const { world } = arena;
  monster.health = LEAKED;
  arena.gone.push(monster);
  if (!world.sandbox) world.lives = Math.max(0, world.lives - MONSTERS[monster.kind].cost);
  out.push({ type: "leak", tick: world.tick, id: monster.id, kind: monster.kind });
}
