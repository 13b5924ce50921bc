import { COUNTDOWN_TICKS } from "../core/inputs.ts";
import { between, createRandom } from "../core/random.ts";
import { scrollAt, TILE } from "../sleigh/ground.ts";
import { monsterAt, presentAt, presentHits } from "../sleigh/paths.ts";
import {
  centreOf,
  hasFooting,
  JUMP_SPEED,
  type Key,
  KeyBit,
  keyBits,
  LEFTMOST,
  RIGHTMOST,
  RUN_SPEED,
  THROW_TICKS,
} from "../sleigh/santa.ts";
import type { Santa, SleighCommand, SleighWorld } from "../sleigh/world.ts";
import type { BotMaker } from "./bot.ts";

const JUMP_TICKS = 2 * JUMP_SPEED + 1;
/** Pixels of ground that it keeps between its edge and a drop. */
const MARGIN = 6;
/** Half of a present's flight: it leaves the long shots to people. */
const AIM_TICKS = 10;

/** Jumps at the last safe moment, steers for ground in the air, and throws only what will hit. */
export const createSleighBot: BotMaker<SleighWorld, SleighCommand> = (me, seed) => {
  const home = between(createRandom(seed), 40, 130);
  return {
    act(world, hands) {
      const santa = world.santas[me];
      if (!santa || santa.downAt > 0 || world.tick < COUNTDOWN_TICKS || santa.inputs.waiting.length > 0) return;
      const held = santa.height > 0 ? steer(world, santa, ticksToLand(santa)) : run(world, santa, home);
      if (wouldHit(world, santa)) held.push("throw");
      if (keyBits(held) !== santa.held) hands.send({ type: "keys", tick: world.tick + 1, held });
    },
  };
};

function isRoomy(world: SleighWorld, distance: number): boolean {
  return hasFooting(world.holes, distance - MARGIN) && hasFooting(world.holes, distance + MARGIN);
}

function run(world: SleighWorld, santa: Santa, home: number): Key[] {
  const distance = scrollAt(world.tick) + santa.x;
  const isClear = (from: number, to: number) => {
    for (let at = from; at < to; at += TILE) if (!hasFooting(world.holes, distance + at)) return false;
    return hasFooting(world.holes, distance + to);
  };
  if (!isClear(0, MARGIN)) return ["jump", ...steer(world, santa, JUMP_TICKS)];
  if (isFlyerInReach(world, santa) && isClear(0, 4 * TILE)) return ["jump"];
  // Each long jump carries it to the right, so it backs up wherever it can, in strides and not in shuffles.
  const stride = santa.held & KeyBit.left ? 0 : TILE;
  return santa.x > home + stride && isClear(-MARGIN - stride, 0) ? ["left"] : [];
}

function ticksToLand({ height, rise }: Santa): number {
  let ticks = 0;
  for (; height > 0; ticks++) height += rise--;
  return ticks;
}

/** Towards the nearest ground that it can reach, ahead if possible. */
function steer(world: SleighWorld, santa: Santa, ticks: number): Key[] {
  const landing = scrollAt(world.tick + ticks);
  const canLand = (direction: number) => {
    for (let steps = 1; steps <= ticks; steps++) {
      const x = santa.x + direction * steps * RUN_SPEED;
      if (x >= LEFTMOST && x <= RIGHTMOST && isRoomy(world, landing + x)) return true;
    }
    return false;
  };
  if (isRoomy(world, landing + santa.x)) return [];
  return !canLand(1) && canLand(-1) ? ["left"] : ["right"];
}

function isFlyerInReach(world: SleighWorld, santa: Santa): boolean {
  return world.monsters.some((monster) => {
    const ahead = monsterAt(monster, world.holes, world.tick).x - santa.x;
    return monster.kind === "flyer" && ahead > 5 * TILE && ahead < 8 * TILE;
  });
}

function wouldHit(world: SleighWorld, santa: Santa): boolean {
  const present = { tick: world.tick + 1, ...centreOf({ x: santa.x, height: santa.height + santa.rise }) };
  if (present.tick < santa.threwAt + THROW_TICKS) return false;
  return world.monsters.some((monster) => {
    for (let tick = present.tick; tick <= present.tick + AIM_TICKS; tick++) {
      if (presentHits(presentAt(present, tick), monsterAt(monster, world.holes, tick))) return true;
    }
    return false;
  });
}
