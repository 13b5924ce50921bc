import type { Card, Item } from "../world.ts";

export const STARTING_KIT: Record<Item, number> = {
  santa: 2,
  snowman: 0,
  cracker: 0,
  elf: 0,
  reindeer: 0,
  muncher: 1,
  nurikabe: 0,
  wall: 0,
  pellet: 1,
};

/** The team's walls: `base`, one for every `cellsPerWall` of the map, and more for each further player and wave. */
export const WALL_BUDGET = { base: 15, cellsPerWall: 30, perPlayer: 6, perWave: 2 };

export const WALLS_PER_CARD = 4;

/** How often each sort of card is drawn, against the others. */
export const CARD_WEIGHTS: Record<Card["gives"], number> = { friend: 2, level: 3, walls: 1, pellet: 1 };

/** Counting the starting present as 0, this one offers a Nurikabe to a player who has none. */
export const NURIKABE_PRESENT = 2;
