import type { FriendKind } from "../../defence/content/friends.ts";
import type { Card, Kit } from "../../defence/world.ts";
import { isHelper } from "./posts.ts";
import type { Style } from "./style.ts";

/** What a first friend of each kind is worth, in Santas, and how much of that each further one keeps. */
const WORTH: Record<FriendKind, { first: number; further: number }> = {
  santa: { first: 1, further: 1 },
  snowman: { first: 1, further: 0.6 },
  cracker: { first: 1.15, further: 0.95 },
  elf: { first: 1, further: 0.4 },
  reindeer: { first: 1.35, further: 0.95 },
  muncher: { first: 0.75, further: 0.85 },
  nurikabe: { first: 1.3, further: 0.65 },
};
const WALLS_WORTH = 0.8;
const PELLET_WORTH = 0.6;
/** Friends of its own that a player needs before one that only helps others is at its best. */
const FULL_COMPANY = 7;

function worthOf({ gives, item }: Card, kit: Kit, canBuild: boolean): number {
  if (item === "wall") return canBuild ? WALLS_WORTH : 0;
  if (item === "pellet") return (PELLET_WORTH * (1 + kit.opened / 10)) / kit.owned.pellet;
  if (item === "nurikabe" && !canBuild) return 0;
  const { first, further } = WORTH[item];
  const owned = kit.owned[item];
  const each = first * (isHelper(item) ? Math.min(1.2, (kit.opened + 3) / FULL_COMPANY) : 1);
  const level = kit.levels[item];
  if (gives === "friend") return (each * further ** owned * (level + 1)) / 2;
  // A level adds half a friend for each one held, and the top level an ability as well.
  return each * owned * (level === 2 ? 0.7 : 0.55);
}

/** The index of the card to take. `canBuild` says whether more wall would lengthen the maze. */
export function choosePresent(kit: Kit, style: Style, canBuild: boolean): number {
  const worths = kit.cards.map((card) => worthOf(card, kit, canBuild) + (card.item === style.favourite ? 100 : 0));
  return worths.indexOf(Math.max(...worths));
}
