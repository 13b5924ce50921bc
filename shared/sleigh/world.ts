import type { Point } from "../core/grid.ts";
import type { InputQueue } from "../core/inputs.ts";
import type { ByPlayer, PlayerId } from "../core/players.ts";
import type { Random } from "../core/random.ts";
import type { Launch, MonsterPath } from "./paths.ts";
import type { Key, KeysInput, Runner } from "./santa.ts";

export const LIVES = 3;
export const POINTS_PER_MONSTER = 50;

export interface Santa extends Runner {
  lives: number;
  score: number;
  inputs: InputQueue<KeysInput>;
}

export interface Monster extends MonsterPath {
  id: number;
}

interface Bomb extends Launch {
  id: number;
}

interface Present extends Launch {
  id: number;
  owner: PlayerId;
}

export interface SleighWorld {
  tick: number;
  random: Random;
  nextId: number;
  santas: ByPlayer<Santa>;
  monsters: Monster[];
  bombs: Bomb[];
  presents: Present[];
  holes: number[];
  monsterDue: number;
  holeDue: number;
  /** The team's, which keeps the points of those who left. */
  score: number;
  /** The last tick at which anyone had a life. */
  aliveAt: number;
}

export interface SleighCommand {
  type: "keys";
  tick: number;
  held: Key[];
}

/** Points are in the view, in whole pixels. */
export type SleighEvent =
  /** `by` scored for it. Without `by`, it ran into a Santa. */
  | ({ type: "monster-burst"; id: number; by?: PlayerId } & Point)
  | ({ type: "bomb-burst" } & Point)
  | ({ type: "santa-burst"; player: PlayerId; cause: "monster" | "bomb" | "hole" } & Point);
