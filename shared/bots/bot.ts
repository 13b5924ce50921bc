import type { Point } from "../core/grid.ts";
import type { Outcome } from "../core/mode.ts";
import type { PlayerId } from "../core/players.ts";

/** All that a bot can do, which is what a person can. */
export interface Hands<Command> {
  /** The command meets the same checks as a person's, and applies at once. */
  send(command: Command): Outcome;
  /** Moves the cursor that everyone sees. In cells, where the middle of the first cell is 0.5. */
  point(at: Point): void;
}

/** One seat's player in one world. Its memory is never saved, so it must be able to start at any moment of a match. */
export interface Bot<World, Command> {
  /** Called once a beat. It only reads the world, and times itself by `world.tick`. */
  act(world: World, hands: Hands<Command>): void;
}

export type BotMaker<World, Command> = (me: PlayerId, seed: number) => Bot<World, Command>;
