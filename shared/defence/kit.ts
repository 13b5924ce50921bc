import { FRIEND_KINDS } from "./content/friends.ts";
import { STARTING_KIT } from "./content/kit.ts";
import type { Item, Kit } from "./world.ts";

export const ITEMS: readonly Item[] = ["wall", ...FRIEND_KINDS, "pellet"];

const tableOf = <Key extends string>(keys: readonly Key[], value: number) =>
  Object.fromEntries(keys.map((key) => [key, value])) as Record<Key, number>;

export function createKit(): Kit {
  return {
    owned: { ...STARTING_KIT },
    levels: tableOf(FRIEND_KINDS, 1),
    pelletsLaid: 0,
    hasPlaced: false,
    presents: 0,
    opened: 0,
    cards: [],
    lastCard: null,
    tossAt: 0,
    rests: [],
    damage: tableOf([...FRIEND_KINDS, "toss"], 0),
    enabled: tableOf(FRIEND_KINDS, 0),
  };
}
