import { cellAt, columnOf, NO_CELL, rowOf } from "../core/grid.ts";
import { PLAYER_IDS, type PlayerId } from "../core/players.ts";
import { FRIENDS, TOP_LEVEL } from "./content/friends.ts";
import type { World } from "./world.ts";

const STRIPS_ARMOUR = 16;

/** Marks each cell near a working Snowman with its owner's seat + 1, and whether it strips armour. Others are 0. */
export function paintChill(world: World, chill: Uint8Array): Uint8Array {
  const { range } = FRIENDS.snowman;
  const reach = Math.floor(range);
  chill.fill(0);
  for (const { chilling, owner, post } of world.friends) {
    if (!chilling) continue;
    const strips = world.kits[owner]?.levels.snowman === TOP_LEVEL;
    const value = (PLAYER_IDS.indexOf(owner) + 1) | (strips ? STRIPS_ARMOUR : 0);
    for (let dy = -reach; dy <= reach; dy++) {
      for (let dx = -reach; dx <= reach; dx++) {
        const cell = cellAt(world, columnOf(world, post) + dx, rowOf(world, post) + dy);
        if (cell !== NO_CELL && dx * dx + dy * dy <= range * range) chill[cell] = Math.max(chill[cell], value);
      }
    }
  }
  return chill;
}

export const stripsArmour = (value: number): boolean => value >= STRIPS_ARMOUR;
export const chilledBy = (value: number): PlayerId => PLAYER_IDS[(value & ~STRIPS_ARMOUR) - 1];
