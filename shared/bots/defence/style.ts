import type { FriendKind } from "../../defence/content/friends.ts";

/** How a bot plays. Rooms use `BEST`; the others exist to measure what each part of play is worth. */
export interface Style {
  buildsMaze: boolean;
  playsWaves: boolean;
  /** It picks this kind whenever a card offers it. */
  favourite?: FriendKind;
}

export const BEST: Style = { buildsMaze: true, playsWaves: true };
