import { type FriendKind, TOP_LEVEL } from "../../defence/content/friends.ts";
import { WAVE_COUNT } from "../../defence/content/waves.ts";
import type { Card, Kit } from "../../defence/world.ts";
import { isHelper } from "./posts.ts";
import type { Style } from "./style.ts";

/** What one friend is worth at each level, in first-level Santas, and how much of that each further one keeps. */
const WORTH: Record<FriendKind, { levels: number[]; further: number }> = {
  santa: { levels: [1, 1.55, 3], further: 1 },
  snowman: { levels: [1.3, 1.6, 2], further: 0.7 },
  cracker: { levels: [1.2, 1.8, 2.7], further: 1 },
  elf: { levels: [1, 1.45, 2], further: 0.4 },
  reindeer: { levels: [1.25, 1.9, 2.9], further: 0.97 },
  muncher: { levels: [0.55, 0.8, 1.1], further: 0.85 },
  nurikabe: { levels: [1.4, 1.9, 2.4], further: 0.65 },
};
const WALLS_WORTH = 0.9;
const PELLET_WORTH = 0.6;
/** Friends of its own that a player needs before one that only helps others is at its best. */
const FULL_COMPANY = 7;
/** At the start of a match: the share of a kind's missing levels, and how many more of it, that are still to come. */
const TO_COME = { levels: 0.3, friends: 1.2 };

/** Levels multiply friends, so a card is valued by what its kind is likely to grow into. */
function worthOf({ gives, item }: Card, kit: Kit, canBuild: boolean): number {
  if (item === "wall") return canBuild ? WALLS_WORTH : 0;
  if (item === "pellet") return (PELLET_WORTH * (1 + kit.opened / 10)) / kit.owned.pellet;
  if (item === "nurikabe" && !canBuild) return 0;
  const { levels, further } = WORTH[item];
  const owned = kit.owned[item];
  const level = kit.levels[item];
  const now = levels[level - 1];
  const missing = levels[TOP_LEVEL - 1] - now;
  const timeLeft = Math.max(0, 1 - kit.opened / WAVE_COUNT);
  const company = isHelper(item) ? Math.min(1.2, (kit.opened + 3) / FULL_COMPANY) : 1;
  if (gives === "friend") return company * further ** owned * (now + missing * TO_COME.levels * timeLeft);
  return (company * (owned + TO_COME.friends * timeLeft * further ** 2) * missing) / (TOP_LEVEL - level);
}

/** The index of the card to take. `canBuild` says whether more wall would lengthen the maze. */
export function choosePresent(kit: Kit, style: Style, canBuild: boolean): number {
  const worths = kit.cards.map((card) => worthOf(card, kit, canBuild) + (card.item === style.favourite ? 100 : 0));
  return worths.indexOf(Math.max(...worths));
}
