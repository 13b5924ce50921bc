import { CELL } from "../core/legs.ts";
import { TICKS_PER_SECOND } from "../core/time.ts";
import { FRIENDS, type FriendKind } from "./content/friends.ts";

const LEAST_FLIGHT = 4;

/** How long a sentry's throw is in the air. `distance` is in units of `CELL`, from its post to the point aimed at. */
export function flightTicks(kind: FriendKind, distance: number): number {
  return Math.max(LEAST_FLIGHT, Math.round((distance * TICKS_PER_SECOND) / (FRIENDS[kind].speed * CELL)));
}
