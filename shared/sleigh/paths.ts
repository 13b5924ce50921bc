// Everything but a Santa follows a path fixed at its start, so it is sent once and found from the tick alone.
import { circlesHit } from "../core/circles.ts";
import type { Point } from "../core/grid.ts";
import { columnAt, exactScrollAt, GROUND_Y, type Holes, isSolid, TILE } from "./ground.ts";

export const MONSTER_SIZE = 30;
export const PRESENT_SIZE = 16;
export const BOMB_SIZE = 14;

/** Where in the view something was at `tick`. */
export interface Launch extends Point {
  tick: number;
}

export const MONSTER_KINDS = ["hopper", "flyer"] as const;
export type MonsterKind = (typeof MONSTER_KINDS)[number];

export interface MonsterPath extends Launch {
  kind: MonsterKind;
  /** Pixels a tick to the left: over the ground for a hopper, across the view for a flyer. */
  speed: number;
  /** Shifts its hops or its bombs, so that no two keep time. */
  phase: number;
}

const COLUMNS_PER_HOP = 4;
const BOB_TICKS = 40;

export function monsterAt(monster: MonsterPath, holes: Holes, tick: number): Point {
  const age = tick - monster.tick;
  const x = monster.x - monster.speed * age;
  if (monster.kind === "flyer") {
    const swing = (2 * ((age + monster.phase) % BOB_TICKS)) / BOB_TICKS - 1;
    return { x, y: monster.y + 40 * swing * (1 - Math.abs(swing)) };
  }
  const distance = exactScrollAt(monster.tick) + x;
  return { x: distance - exactScrollAt(tick), y: monster.y - hopHeight(monster.phase, holes, distance) };
}

/** A hopper is in the air over every gap and hole, and over one column in four for the joy of it. */
function hopHeight(phase: number, holes: Holes, distance: number): number {
  const isHopped = (column: number) => !isSolid(holes, column) || (column + phase) % COLUMNS_PER_HOP === 0;
  let first = columnAt(distance);
  if (!isHopped(first)) return 0;
  let end = first + 1;
  while (isHopped(first - 1)) first--;
  while (isHopped(end)) end++;
  const along = (distance / TILE - first) / (end - first);
  return 4 * along * (1 - along) * (16 + 5 * (end - first));
}

export function presentAt(present: Launch, tick: number): Point {
  const age = tick - present.tick;
  return { x: present.x + 9 * age, y: present.y - 3 * age + (age * age) / 6 };
}

export function bombAt(bomb: Launch, tick: number): Point {
  const age = tick - bomb.tick;
  return { x: bomb.x - age, y: bomb.y + (age * age) / 8 };
}

/** A present or a bomb ends level with the ground. */
export const hasLanded = (at: Point): boolean => at.y >= GROUND_Y;

export const presentHits = (present: Point, monster: Point): boolean =>
  circlesHit(present.x - monster.x, present.y - monster.y, PRESENT_SIZE / 2, MONSTER_SIZE / 2);
