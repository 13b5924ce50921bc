import { between, oneOf, type Random } from "../core/random.ts";
import { columnAt, GROUND_Y, nextHoleColumn, scrollAt, VIEW_WIDTH } from "./ground.ts";
import { bombAt, hasLanded, MONSTER_KINDS, MONSTER_SIZE, monsterAt, presentAt } from "./paths.ts";
import type { SleighEvent, SleighWorld } from "./world.ts";

/** Far enough out that a predicting player has heard of a monster before it shows. */
const ENTRY_X = VIEW_WIDTH + 70;
const BOMB_TICKS = 60;
/** A hole is kept a while after it has passed, for replays that start behind it. */
const KEPT_COLUMNS = 8;

export const ticksToNextMonster = (random: Random): number => between(random, 21, 70);
export const ticksToNextHole = (random: Random): number => between(random, 201, 300);

export function bringArrivals(world: SleighWorld): void {
  const { tick, random } = world;
  if (tick >= world.monsterDue) {
    world.monsterDue = tick + ticksToNextMonster(random);
    const kind = oneOf(random, MONSTER_KINDS);
    const y = kind === "flyer" ? between(random, 60, 110) : GROUND_Y - MONSTER_SIZE / 2;
    const speed = between(random, 1, 2) + (kind === "flyer" ? 1 : 0);
    const phase = between(random, 0, BOMB_TICKS - 1);
    world.monsters.push({ id: world.nextId++, kind, tick, x: ENTRY_X, y, speed, phase });
  }
  if (tick >= world.holeDue) {
    world.holeDue = tick + ticksToNextHole(random);
    world.holes.push(nextHoleColumn(world.holes, tick));
  }
}

export function dropBombs(world: SleighWorld): void {
  const { tick } = world;
  for (const monster of world.monsters) {
    if (monster.kind !== "flyer" || (tick + monster.phase) % BOMB_TICKS !== 0) continue;
    const { x, y } = monsterAt(monster, world.holes, tick);
    if (x > 0 && x < VIEW_WIDTH) world.bombs.push({ id: world.nextId++, tick, x, y: Math.round(y) + MONSTER_SIZE / 3 });
  }
}

/** Forgets what has landed or left the view. */
export function seeOff(world: SleighWorld, out: SleighEvent[]): void {
  const { tick, holes } = world;
  world.monsters = world.monsters.filter((monster) => monsterAt(monster, holes, tick).x > -MONSTER_SIZE);
  world.presents = world.presents.filter((present) => {
    const at = presentAt(present, tick);
    return !hasLanded(at) && at.x < VIEW_WIDTH;
  });
  world.bombs = world.bombs.filter((bomb) => {
    const at = bombAt(bomb, tick);
    if (hasLanded(at)) out.push({ type: "bomb-burst", x: at.x, y: GROUND_Y });
    return !hasLanded(at);
  });
  if (holes[0] < columnAt(scrollAt(tick)) - KEPT_COLUMNS) holes.shift();
}
