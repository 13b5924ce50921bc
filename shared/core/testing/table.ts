import { COUNTDOWN_TICKS } from "../inputs.ts";
import type { Mode } from "../mode.ts";
import { PLAYER_IDS } from "../players.ts";
import { DEFAULT_SETTINGS } from "../settings.ts";

/** A side game with its first `players` seats taken. */
export function seat<World extends { tick: number }, Command extends { type: string }, Event extends { type: string }>(
  mode: Mode<World, Command, Event>,
  players = 1,
  seed = 1,
) {
  const world = mode.create(DEFAULT_SETTINGS, seed);
  const events: Event[] = [];
  const send = (command: Parameters<typeof mode.apply>[2], by: (typeof PLAYER_IDS)[number] = "star") =>
    mode.apply(world, by, command, events);
  const step = (ticks = 1) => {
    for (let done = 0; done < ticks; done++) mode.step(world, events);
  };
  for (const player of PLAYER_IDS.slice(0, players)) send({ type: "joined" }, player);
  return { world, events, send, step, skipCountdown: () => step(COUNTDOWN_TICKS - world.tick) };
}
