import type { Mode, Outcome, Result, SeatChange } from "../core/mode.ts";
import { type ByPlayer, bySeat, type PlayerId } from "../core/players.ts";
import type { ModeName, Settings } from "../core/settings.ts";
import { defence } from "../defence/mode.ts";
import type { World } from "../defence/world.ts";
import { paint, paintScore, paintTarget } from "../paint/mode.ts";
import { sleigh, sleighScore, sleighTarget } from "../sleigh/mode.ts";
import type { GameEvent } from "./protocol.ts";

export const MODES = { defence, sleigh, paint };
type Modes = typeof MODES;

/** A world, and the mode that runs it. */
export type Game = { [Name in ModeName]: { mode: Name; world: ReturnType<Modes[Name]["create"]> } }[ModeName];
export type GameCommand = ReturnType<Modes[ModeName]["commands"]["parse"]>;

// A game's world always goes back to the mode that made it, which the compiler cannot follow.
const rulesOf = (mode: ModeName) => MODES[mode] as unknown as Mode<Game["world"], GameCommand, GameEvent>;

export function createGame(settings: Settings, seed: number, seats: ByPlayer<unknown>): Game {
  const game = { mode: settings.mode, world: rulesOf(settings.mode).create(settings, seed) } as Game;
  for (const [id] of bySeat(seats)) applyToGame(game, id, { type: "joined" }, []);
  return game;
}

export const applyToGame = (game: Game, by: PlayerId, command: GameCommand | SeatChange, out: GameEvent[]): Outcome =>
  rulesOf(game.mode).apply(game.world, by, command, out);

export const stepGame = (game: Game, out: GameEvent[]): void => rulesOf(game.mode).step(game.world, out);

export const resultOf = (game: Game): Result | undefined => rulesOf(game.mode).result(game.world);

/** The team's points so far. Defence counts waves instead. */
export function scoreOf({ mode, world }: Game): number {
  return mode === "sleigh" ? sleighScore(world) : mode === "paint" ? paintScore(world) : 0;
}

/** The points that win a side game as the bonus round. */
export function targetOf({ mode, world }: Game): number {
  return mode === "sleigh" ? sleighTarget(world) : mode === "paint" ? paintTarget(world) : 0;
}

/** The mode that a command belongs to. No two modes share a name for one. */
export function modeOf({ type }: GameCommand): ModeName {
  return type === "keys" ? "sleigh" : type === "steer" ? "paint" : "defence";
}

/** For the phases that only Defence has. */
export function defenceWorld(game: Game): World {
  if (game.mode !== "defence") throw new Error(`Expected Defence, but the game is ${game.mode}`);
  return game.world;
}
