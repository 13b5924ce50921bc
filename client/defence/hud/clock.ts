import { TICKS_PER_SECOND } from "../../../shared/core/time.ts";
import type { MatchState } from "../../../shared/state/match.ts";

/** Whole seconds of game time until the next wave, where a clock runs. */
export const secondsToWave = ({ phase, deadline, tick }: MatchState): number | undefined =>
  phase === "build" && deadline > 0 ? Math.max(0, Math.ceil((deadline - tick) / TICKS_PER_SECOND)) : undefined;
