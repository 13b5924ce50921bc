import { FRIEND_KINDS, type FriendKind } from "./content/friends.ts";
import { STARTING_KIT } from "./content/kit.ts";
import type { Item, Kit } from "./world.ts";

export const ITEMS: readonly Item[] = ["wall", ...FRIEND_KINDS, "pellet"];

const eachFriend = (value: number) =>
  Object.fromEntries(FRIEND_KINDS.map((kind) => [kind, value])) as Record<FriendKind, number>;

export function createKit(): Kit {
  return {
    owned: { ...STARTING_KIT },
    levels: eachFriend(1),
    pelletsLaid: 0,
    hasPlaced: false,
    presents: 0,
    opened: 0,
    cards: [],
    lastCard: null,
    tossAt: 0,
    rests: [],
    damage: { ...eachFriend(0), toss: 0 },
    enabled: eachFriend(0),
  };
}
