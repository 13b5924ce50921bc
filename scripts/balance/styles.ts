import { BEST, type Style } from "../../shared/bots/defence/style.ts";
import { FRIEND_KINDS, type FriendKind } from "../../shared/defence/content/friends.ts";

export type StyleName = "best" | "no-maze" | "idle-in-waves" | `only-${FriendKind}`;

export const ONE_KIND_STYLES = FRIEND_KINDS.map((kind) => `only-${kind}` as const);

/** Each differs from the best bot in one way only. Where no card offers its kind, a one-kind bot picks as the best does. */
export const STYLES = {
  best: BEST,
  "no-maze": { ...BEST, buildsMaze: false },
  "idle-in-waves": { ...BEST, playsWaves: false },
  ...Object.fromEntries(FRIEND_KINDS.map((favourite) => [`only-${favourite}`, { ...BEST, favourite }])),
} as Record<StyleName, Style>;

export const STYLE_NAMES = Object.keys(STYLES) as StyleName[];
