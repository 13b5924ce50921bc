import { signal } from "@preact/signals";
import { PLAYER_IDS, type PlayerId } from "../../../shared/core/players.ts";
import type { MatchState } from "../../../shared/state/match.ts";
import { t } from "../../i18n/index.ts";

/** Everyone seated, in seat order, without what changes on every patch. */
export const rosterOf = (state: MatchState) =>
  PLAYER_IDS.flatMap((id) => {
    const player = state.players.get(id);
    if (!player) return [];
    const { name, connected, ready, bot } = player;
    return [{ id, name, connected, ready, bot, host: state.host === id }];
  });

export type Seated = ReturnType<typeof rosterOf>[number];

/** What is worth saying under a player's name, if anything. */
export function roleOf({ id, host, bot, connected }: Seated, me: PlayerId | undefined): string | undefined {
  if (id === me) return t(host ? "people.youHost" : "you");
  if (bot) return t("people.bot");
  if (!connected) return t("people.away");
  return host ? t("people.host") : undefined;
}

/** The player whom this spectator follows. */
export const followed = signal<PlayerId | undefined>();
