import { z } from "zod";
import { COUNTDOWN_TICKS, enqueue } from "../core/inputs.ts";
import type { Mode } from "../core/mode.ts";
import { bySeat } from "../core/players.ts";
import { createRandom } from "../core/random.ts";
import { refuse } from "../core/refusals.ts";
import { seconds } from "../core/time.ts";
import { bringArrivals, dropBombs, seeOff, ticksToNextHole, ticksToNextMonster } from "./arrivals.ts";
import { hitMonsters, hitSantas } from "./hits.ts";
import { addSanta, loseLife, returnSantas } from "./lives.ts";
import { centreOf, KEYS, keyBits, stepRunner } from "./santa.ts";
import { POINTS_PER_MONSTER, type SleighCommand, type SleighEvent, type SleighWorld } from "./world.ts";

const GAME_OVER_TICKS = seconds(2);

const sleighCommands = z.object({
  type: z.literal("keys"),
  tick: z.int(),
  held: z.array(z.enum(KEYS)).max(2 * KEYS.length),
});

export const sleigh: Mode<SleighWorld, SleighCommand, SleighEvent> = {
  commands: sleighCommands,

  create(_settings, seed) {
    const random = createRandom(seed);
    const monsterDue = COUNTDOWN_TICKS + ticksToNextMonster(random);
    const holeDue = COUNTDOWN_TICKS + ticksToNextHole(random);
    const field = { monsters: [], bombs: [], presents: [], holes: [] };
    return { tick: 0, random, nextId: 1, santas: {}, ...field, monsterDue, holeDue, score: 0, aliveAt: 0 };
  },

  apply(world, by, command) {
    const santa = world.santas[by];
    if (command.type === "joined") {
      if (!santa) addSanta(world, by);
    } else if (command.type === "left") {
      delete world.santas[by];
    } else if (!santa) {
      return refuse("not-found");
    } else if (!enqueue(santa.inputs, { tick: command.tick, held: keyBits(command.held) }, world.tick)) {
      return refuse("too-fast");
    }
    return {};
  },

  step(world, out) {
    world.tick++;
    moveSantas(world, out);
    bringArrivals(world);
    dropBombs(world);
    hitMonsters(world, out);
    hitSantas(world, out);
    seeOff(world, out);
    returnSantas(world);
  },

  result: (world) => (world.tick >= world.aliveAt + GAME_OVER_TICKS ? { won: false, score: world.score } : undefined),
};

function moveSantas(world: SleighWorld, out: SleighEvent[]): void {
  const { tick } = world;
  for (const [player, santa] of bySeat(world.santas)) {
    if (santa.lives > 0) world.aliveAt = tick;
    stepRunner(santa, santa.inputs, world.holes, tick);
    if (santa.threwAt === tick) world.presents.push({ id: world.nextId++, owner: player, tick, ...centreOf(santa) });
    if (santa.downAt === tick) loseLife(world, player, santa, "hole", out);
  }
}

export const sleighScore = (world: SleighWorld): number => world.score;

/** About 23 monsters come in a bonus round, however many play. */
export const sleighTarget = (world: SleighWorld): number => (6 + bySeat(world.santas).length) * POINTS_PER_MONSTER;
