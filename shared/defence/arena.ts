import { type Board, createBoard } from "./board.ts";
import type { MonsterChanges } from "./changes.ts";
import { paintChill } from "./chill.ts";
import { Crowd } from "./crowd.ts";
import type { Monster, World } from "./world.ts";

/** A world with the indexes that make stepping it cheap. All of them follow from the world, so none is saved. */
export interface Arena {
  world: World;
  board: Board;
  crowd: Crowd;
  /** For each cell, see `paintChill`. */
  chill: Uint8Array;
  /** Monsters that were defeated or reached the hearth in this tick. */
  gone: Monster[];
  /** Kept only once a sync has asked. */
  changes: MonsterChanges | undefined;
}

// A cache only: losing an entry changes nothing, and no world can see another's.
const arenas = new WeakMap<World, Arena>();

export function arenaOf(world: World): Arena {
  let arena = arenas.get(world);
  if (!arena) {
    const chill = paintChill(world, new Uint8Array(world.grid.length));
    arena = { world, board: createBoard(world), crowd: new Crowd(world), chill, gone: [], changes: undefined };
    arenas.set(world, arena);
  }
  return arena;
}

export const boardOf = (world: World): Board => arenaOf(world).board;
