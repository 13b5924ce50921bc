import type { PlayerId } from "../core/players.ts";
import type { MonsterKind } from "./content/monsters.ts";

/** `x` and `y` are in cells, where the middle of the first cell is 0.5. */
export type DefenceEvent = { tick: number } & (
  | { type: "defeat"; id: number } // Not sent: an enemy that leaves the state with no `leak` was defeated.
  | { type: "leak"; id: number; kind: MonsterKind }
  | { type: "toss"; by: PlayerId; x: number; y: number }
  | { type: "bounce"; fromX: number; fromY: number; x: number; y: number; lands: number }
  | { type: "ping"; by: PlayerId; x: number; y: number }
  | { type: "fright"; x: number; y: number }
  | { type: "swallow"; id: number; friend: number }
  | { type: "erased"; by: PlayerId; owner: PlayerId; count: number }
);
