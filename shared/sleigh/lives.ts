import { COUNTDOWN_TICKS, createQueue } from "../core/inputs.ts";
import { bySeat, PLAYER_IDS, type PlayerId } from "../core/players.ts";
import { seconds } from "../core/time.ts";
import { GROUND_Y, type Holes, scrollAt, TILE } from "./ground.ts";
import { centreOf, hasFooting, LEFTMOST, RUN_SPEED } from "./santa.ts";
import { LIVES, type Santa, type SleighEvent, type SleighWorld } from "./world.ts";

const RETURN_TICKS = seconds(2);
const SAFE_TICKS = seconds(2);
/** He returns no further right than this, to leave room for a running jump. */
const RETURN_RIGHTMOST = 10 * TILE;

export function addSanta(world: SleighWorld, player: PlayerId): void {
  const santa: Santa = {
    x: 130 - 15 * PLAYER_IDS.indexOf(player),
    height: 0,
    rise: 0,
    held: 0,
    threwAt: 0,
    downAt: 0,
    safeUntil: 0,
    lives: LIVES,
    score: 0,
    inputs: createQueue(),
  };
  if (world.tick > COUNTDOWN_TICKS) setDown(world, santa);
  world.santas[player] = santa;
}

type Cause = Extract<SleighEvent, { type: "santa-burst" }>["cause"];

export function loseLife(world: SleighWorld, player: PlayerId, santa: Santa, cause: Cause, out: SleighEvent[]): void {
  santa.lives--;
  santa.downAt = world.tick;
  const { x, y } = centreOf(santa);
  out.push({ type: "santa-burst", player, cause, x, y: cause === "hole" ? GROUND_Y + TILE : y });
}

export function returnSantas(world: SleighWorld): void {
  const santas = bySeat(world.santas).map(([, santa]) => santa);
  for (const santa of santas) {
    if (santa.downAt === 0 || santa.lives === 0 || world.tick < santa.downAt + RETURN_TICKS) continue;
    if (santas.every((other) => other.downAt > 0)) {
      Object.assign(world, { monsters: [], bombs: [], presents: [], holes: [] });
    }
    setDown(world, santa);
  }
}

/** On solid ground, where the most of it lies ahead both now and when his safety ends. */
function setDown(world: SleighWorld, santa: Santa): void {
  const safeUntil = world.tick + SAFE_TICKS;
  let best = 0;
  for (let x = LEFTMOST; x <= RETURN_RIGHTMOST; x += RUN_SPEED) {
    const now = groundAhead(world.holes, scrollAt(world.tick) + x);
    const worth = now > 0 ? now + 2 * groundAhead(world.holes, scrollAt(safeUntil) + x) : 0;
    if (worth <= best) continue;
    best = worth;
    santa.x = x;
  }
  Object.assign(santa, { height: 0, rise: 0, downAt: 0, safeUntil });
}

/** Pixels of footing, up to four tiles. */
function groundAhead(holes: Holes, distance: number): number {
  let ahead = 0;
  while (ahead < 4 * TILE && hasFooting(holes, distance + ahead)) ahead += RUN_SPEED;
  return ahead;
}
