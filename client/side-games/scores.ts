import type { PlayerId } from "../../shared/core/players.ts";
import type { MatchState } from "../../shared/state/match.ts";
import { recall, remembered } from "../ui/kit/remembered.ts";

export type SideMode = "sleigh" | "paint";

export const personalBests = { sleigh: remembered("best.sleigh", 0), paint: remembered("best.paint", 0) };

/** Keeps a score if it is this browser's best, and says whether it is. Another tab may have raised the best meanwhile. */
export function keepIfBest(mode: SideMode, score: number): boolean {
  const best = personalBests[mode];
  const before = Math.max(best.peek(), recall(`best.${mode}`, 0));
  best.value = Math.max(before, score);
  return score > before;
}

export const scoreOf = (state: MatchState, mode: SideMode, player: PlayerId): number =>
  (mode === "sleigh" ? state.sleigh?.santas : state.paint?.painters)?.get(player)?.score ?? 0;

export const teamScoreOf = (state: MatchState, mode: SideMode): number => state[mode]?.score ?? 0;
