import type { PlayerId } from "../../shared/core/players.ts";
import type { MatchState } from "../../shared/state/match.ts";
import { remembered } from "../ui/kit/index.ts";

export type SideMode = "sleigh" | "paint";

export const personalBests = { sleigh: remembered("best.sleigh", 0), paint: remembered("best.paint", 0) };

export const scoreOf = (state: MatchState, mode: SideMode, player: PlayerId): number =>
  (mode === "sleigh" ? state.sleigh?.santas : state.paint?.painters)?.get(player)?.score ?? 0;

export const teamScoreOf = (state: MatchState, mode: SideMode): number => state[mode]?.score ?? 0;
