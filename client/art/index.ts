import type { PlayerId } from "../../shared/core/players.ts";
import type { FriendKind } from "../../shared/defence/content/friends.ts";
import type { MonsterKind } from "../../shared/defence/content/monsters.ts";

type Thing = "bomb" | "footprint" | "hearth" | "nest" | "pellet" | "present" | "rock" | "spark" | "wall" | "warp";

/** A file in `sprites/`. */
export type SpriteName = FriendKind | MonsterKind | Thing | `emblem-${PlayerId}` | "eyes" | "ghost-frightened";

export const OUTLINE = "#221a3b";

/** Safe for colour-blind eyes, and always shown with the emblem. */
export const PLAYER_COLOURS: Record<PlayerId, string> = {
  star: "#e69f00",
  moon: "#56b4e9",
  tree: "#009e73",
  heart: "#cc79a7",
  bell: "#f0e442",
  mitten: "#0072b2",
  cane: "#d55e00",
  flake: "#ffffff",
};

/** By a Ghost's `variant`. */
export const GHOST_COLOURS = ["#f2545f", "#ff9ad5", "#4fe0e6", "#ffa23e"] as const;

const SOURCES = import.meta.glob<string>("./sprites/*.svg", { query: "?raw", import: "default", eager: true });

/** Sets the colour of whatever a drawing leaves to `currentColor`. */
export const tinted = (svg: string, tint: string): string => svg.replace(/ color="[^"]*"/, ` color="${tint}"`);

/** A sprite's SVG text. `tint` colours a Ghost, a footprint or an emblem; an emblem has its player's colour without it. */
export function spriteSource(name: SpriteName, tint?: string): string {
  const svg = SOURCES[`./sprites/${name}.svg`];
  return tint ? tinted(svg, tint) : svg;
}

export const svgUrl = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** For the `src` of an image. */
export const spriteUrl = (name: SpriteName): string => svgUrl(spriteSource(name));
