import type { GameEvent } from "../../shared/match/protocol.ts";

/** Projects one world onto its part of the Colyseus state. A new world gets a new one. */
export interface ModeSync<State> {
  readonly state: State;
  /** Called before each patch with the events since the last one. Returns those that viewers are sent. */
  update(events: readonly GameEvent[]): GameEvent[];
}
