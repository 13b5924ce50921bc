import type { Client } from "@colyseus/core";
import { LIMITS } from "../../shared/core/limits.ts";
import type { PlayerId } from "../../shared/core/players.ts";
import type { Identity, JoinOptions } from "../../shared/match/protocol.ts";
import { Allowance, WorkAllowance } from "./allowance.ts";

/** One connection to a match. */
export interface Visitor {
  client: Client;
  /** What it came with, kept up to date so that it can come in again after a drop. */
  options: JoinOptions;
  player?: PlayerId;
  /** Its key in `state.spectators`, while it has no seat. */
  spectator?: string;
  reason?: Identity["reason"];
  arrivedAt: number;
  hasGone: boolean;
  allowed: ReturnType<typeof createAllowances>;
}

const createAllowances = () => ({
  frames: new Allowance(LIMITS.framesPerSecond, 2 * LIMITS.framesPerSecond),
  bytes: new Allowance(LIMITS.bytesPerSecond, 2 * LIMITS.bytesPerSecond),
  requests: new Allowance(LIMITS.messagesPerSecond, 2 * LIMITS.messagesPerSecond),
  pings: new Allowance(LIMITS.pingsPerSecond, 4 * LIMITS.pingsPerSecond),
  chats: new Allowance(LIMITS.chatsPerSecond, 4 * LIMITS.chatsPerSecond),
  work: new WorkAllowance(LIMITS.connectionWorkPerSecond),
});

export const createVisitor = (client: Client, options: JoinOptions): Visitor => ({
  client,
  options,
  player: undefined,
  arrivedAt: performance.now(),
  hasGone: false,
  allowed: createAllowances(),
});

/** Colyseus hands a dropped client's `userData` on to the one that resumes it, which is nobody until it is let in. */
export function visitorOf(client: Client): Visitor | undefined {
  const visitor: Visitor | undefined = client.userData;
  return visitor?.client === client && !visitor.hasGone ? visitor : undefined;
}
