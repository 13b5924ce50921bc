import type { StateCallbackStrategy } from "@colyseus/schema";
import type { ReadonlySignal } from "@preact/signals";
import type { Outcome } from "../../shared/core/mode.ts";
import type { GameEvent, Identity, Request, Signal } from "../../shared/match/protocol.ts";
import type { MatchState } from "../../shared/state/match.ts";

/** One connection to a match. Coming back after a drop makes a new link, and the screens mount afresh on it. */
export interface MatchLink {
  readonly roomId: string;
  /** The decoder overwrites it in place. */
  readonly state: MatchState;
  readonly me: ReadonlySignal<Identity>;
  /** Colyseus's own listeners on `state`, for what was added, changed or removed. */
  readonly callbacks: StateCallbackStrategy<MatchState>;
  /** Milliseconds, smoothed. */
  readonly roundTrip: number;
  /** Never throws: a refusal resolves as `{ code }`, and so does a lost connection. */
  request(command: Request): Promise<Outcome>;
  /** Cursors are thinned to the allowed rate here. */
  send(signal: Signal): void;
  /** Called after each patch is applied, with the events that came with it. Returns how to stop. */
  onPatch(listener: (events: readonly GameEvent[]) => void): () => void;
}
