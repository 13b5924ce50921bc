// One whole match of Defence between bots, with no room and no clock.
import type { Hands } from "../../shared/bots/bot.ts";
import { createDefenders } from "../../shared/bots/defence/defenders.ts";
import { PLAYER_IDS, type PlayerId } from "../../shared/core/players.ts";
import { DEFAULT_SETTINGS, type Difficulty } from "../../shared/core/settings.ts";
import { seconds, TICKS_PER_SECOND } from "../../shared/core/time.ts";
import type { DefenceCommand } from "../../shared/defence/commands.ts";
import { LIVES } from "../../shared/defence/content/waves.ts";
import type { DefenceEvent } from "../../shared/defence/events.ts";
import type { MapName } from "../../shared/defence/maps/built-in.ts";
import { defence } from "../../shared/defence/mode.ts";
import { buildSeconds, startWave } from "../../shared/defence/waves.ts";
import { STYLES, type StyleName } from "./styles.ts";
import { createLedger, type Work } from "./work.ts";

export interface Trial {
  style: StyleName;
  difficulty: Difficulty;
  size: number;
  map: MapName;
  seed: number;
}

export interface Verdict extends Trial {
  won: boolean;
  /** Lives lost in each wave that was played. */
  losses: number[];
  /** At 1×, with every build phase at its full length. */
  minutes: number;
  work: Work;
}

/** A build phase is cut short once no bot has found anything to do for this long: nothing more would happen in it. */
const DONE_BUILDING = seconds(2);

export function runTrial(trial: Trial): Verdict {
  const { style, difficulty, size, map, seed } = trial;
  const world = defence.create({ ...DEFAULT_SETTINGS, map, difficulty }, seed);
  const seats = PLAYER_IDS.slice(0, size);
  const events: DefenceEvent[] = [];
  const hands = new Map<PlayerId, Hands<DefenceCommand>>();
  for (const seat of seats) {
    defence.apply(world, seat, { type: "joined" }, events);
    hands.set(seat, { send: (command) => defence.apply(world, seat, command, events), point() {} });
  }
  const handsOf = (seat: PlayerId) => hands.get(seat) as Hands<DefenceCommand>;
  const bots = createDefenders(world, seed, STYLES[style]);
  const ledger = createLedger(world);
  const losses: number[] = [];
  let ticks = 0;

  function playWhile(goesOn: (elapsed: number) => boolean): number {
    const start = world.tick;
    while (goesOn(world.tick - start)) {
      bots.act(seats, handsOf);
      defence.step(world, events);
    }
    events.length = 0;
    return world.tick - start;
  }

  const isGliding = () => world.friends.some(({ kind, rushing }) => kind === "nurikabe" && rushing);
  for (let lives = LIVES; !defence.result(world); lives = world.lives) {
    const buildTicks = seconds(buildSeconds(world));
    playWhile(
      (elapsed) => elapsed < buildTicks && (Math.min(elapsed, bots.idleTicks()) < DONE_BUILDING || isGliding()),
    );
    startWave(world);
    ticks += buildTicks + playWhile(() => world.stage === "wave");
    losses.push(lives - world.lives);
    ledger.closeWave();
  }
  return { ...trial, won: world.stage === "won", losses, minutes: ticks / TICKS_PER_SECOND / 60, work: ledger.work() };
}
