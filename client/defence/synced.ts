import type { DefenceState, KitState } from "../../shared/state/defence.ts";
import type { MatchState } from "../../shared/state/match.ts";
import type { MatchLink } from "../net/link.ts";

/** Defence's screen is mounted only on a match of Defence. */
export const defenceOf = (state: MatchState): DefenceState => state.defence as DefenceState;

/** A spectator has none. */
export const ownKit = (link: MatchLink): KitState | undefined =>
  defenceOf(link.state).quotas.get(link.me.value.player ?? "");

export const nameOf = (state: MatchState, player: string): string => state.players.get(player)?.name ?? "";
