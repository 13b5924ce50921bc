import type { ZodType } from "zod";
import type { PlayerId } from "./players.ts";
import type { Refusal, RefusalCode } from "./refusals.ts";
import type { Settings } from "./settings.ts";

/** A seat was taken or freed. A dropped connection is neither. */
export type SeatChange = { type: "joined" } | { type: "left" };

export interface Reply {
  id?: string;
  refused?: { x: number; y: number; code: RefusalCode }[];
}

export type Outcome = Reply | Refusal;

export interface Result {
  won: boolean;
  /** The team's points, or in Defence the waves that it cleared. */
  score: number;
}

/** A game that a match can run. Its world is plain data that survives JSON, and counts its own ticks from 0. */
export interface Mode<
  World extends { tick: number },
  Command extends { type: string },
  Event extends { type: string },
> {
  /** The shape of `{ type: messageName, ...payload }`; `apply` checks the rules. */
  commands: ZodType<Command>;
  create(settings: Settings, seed: number): World;
  /** A refusal changes nothing. */
  apply(world: World, by: PlayerId, command: Command | SeatChange, out: Event[]): Outcome;
  step(world: World, out: Event[]): void;
  result(world: World): Result | undefined;
}
