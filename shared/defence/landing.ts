// What thrown things do where they come down.
import { CELL } from "../core/legs.ts";
import { seconds } from "../core/time.ts";
import { foremost, lead } from "./aiming.ts";
import type { Arena } from "./arena.ts";
import { BOUNCE_RANGE, CONFETTI, SPLASH_RADIUS, TOSS } from "./content/friends.ts";
import { hit } from "./damage.ts";
import type { DefenceEvent } from "./events.ts";
import type { Monster, Shot } from "./world.ts";

const PRESENT_RADIUS = 0.25 * CELL;

export function landShots(arena: Arena, out: DefenceEvent[]): void {
  const { shots, tick } = arena.world;
  let kept = 0;
  // A landing may add shots at the end.
  for (const shot of shots) {
    if (shot.lands > tick) shots[kept++] = shot;
    else if (shot.kind === "present") landPresent(arena, shot, out);
    else burst(arena, shot);
  }
  if (kept < shots.length) shots.length = kept;
}

/** A present hits one monster: the one that it was meant for if that is under it, or else the oldest that is. */
function landPresent(arena: Arena, shot: Shot, out: DefenceEvent[]): void {
  let struck: Monster | undefined;
  arena.crowd.hitBy(arena.board, shot.x, shot.y, PRESENT_RADIUS, (monster) => {
    if (!struck || monster.id === shot.target || (struck.id !== shot.target && monster.id < struck.id))
      struck = monster;
  });
  if (!struck) return;
  hit(arena, struck, shot.damage, shot.credit);
  const next = shot.more > 0 && foremost(arena, shot.x, shot.y, BOUNCE_RANGE, struck);
  if (!next) return;
  const { x, y, lands } = lead(arena, "santa", shot.x, shot.y, next);
  const { tick, shots } = arena.world;
  shots.push({ ...shot, x, y, lands, more: shot.more - 1, target: next.id });
  out.push({
    type: "bounce",
    tick,
    fromX: inCells(shot.x),
    fromY: inCells(shot.y),
    x: inCells(x),
    y: inCells(y),
    lands,
  });
}

const inCells = (units: number): number => units / CELL;

function burst(arena: Arena, shot: Shot): void {
  const { world, board, crowd } = arena;
  const radius = (shot.kind === "toss" ? TOSS.radius : SPLASH_RADIUS) * CELL;
  crowd.hitBy(board, shot.x, shot.y, radius, (monster) => hit(arena, monster, shot.damage, shot.credit));
  if (shot.more === 0) return;
  const lands = world.tick + seconds(CONFETTI.period);
  world.shots.push({ ...shot, damage: CONFETTI.damage, lands, more: shot.more - 1 });
}
